/** Draws the rack and the answer's slots, as large as the window allows. */
import { lettersOf } from '../../../../class/anagram/letters';
import type { Canvas } from '../../../../class/drawing/canvas';
import { display } from '../../../../class/display/display';
import type { Color } from '../../../../class/drawing/themes';
import type Cursor from '../../../../class/cursor';
import Screen from '../../../../class/screen';
import { bigLetter, hasBigForm } from '../big-letters';
import type { Slot } from '../typed-word';

export interface TileSize {
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly gapX: number;
  /** The scale of the big letters, if it has them. */
  readonly scale?: 1 | 2;
}

const LABEL_WIDTH = 3;
const SIZES: readonly TileSize[] = [
  { cellWidth: 14, cellHeight: 7, gapX: 2, scale: 2 },
  { cellWidth: 11, cellHeight: 5, gapX: 1, scale: 1 },
  { cellWidth: 11, cellHeight: 5, gapX: 1 },
  { cellWidth: 7, cellHeight: 3, gapX: 1 },
  { cellWidth: 5, cellHeight: 3, gapX: 1 },
  { cellWidth: 4, cellHeight: 3, gapX: 0 },
  { cellWidth: 3, cellHeight: 1, gapX: 0 },
  { cellWidth: 2, cellHeight: 1, gapX: 0 },
];

/** The largest size at which `count` tiles fit in a row of `width`, and `height` cells high. */
export function tileSize(letters: string, count: number, width: number, height: number): TileSize {
  const big = hasBigForm(letters) && !display.appearance.ascii;
  const fits = ({ cellWidth, cellHeight, gapX, scale }: TileSize): boolean =>
    count * (cellWidth + gapX) - gapX <= width && cellHeight <= height && (big || !scale);
  return SIZES.find(fits) ?? SIZES[SIZES.length - 1];
}

function paintLetter(cell: Canvas, letter: string, { scale }: TileSize, color?: Color): void {
  const rows = scale && hasBigForm(letter) ? bigLetter(letter, scale) : [letter];
  rows.forEach((row, y) => cell.centered(((cell.height - rows.length) >> 1) + y, row, color));
}

/** The lower case of İ is i and a separate dot. */
function lowerCase(letter: string): string {
  return letter.replace('İ', 'i').toLowerCase();
}

export interface RackPicture {
  readonly letters: string;
  readonly isSpent: (tile: number) => boolean;
  /** Missing while the player types rather than steers. */
  readonly cursor?: Cursor;
  readonly onClick: (tile: number) => void;
}

/**
 * `canvas` has one row more than a tile, for the mark under the Cursor. A used tile turns to lower case as it dims.
 * The Screen's grid is only the label on each tile, so that a move of the Cursor repaints a few cells and no more.
 */
export function paintRack(canvas: Canvas, { letters, isSpent, cursor, onClick }: RackPicture, size: TileSize): void {
  const tiles = lettersOf(letters);
  const cells = cellsAcross(canvas, tiles.length, size);
  tiles.forEach((letter, tile) => {
    const color = isSpent(tile) ? 'spent' : 'tile';
    cells[tile].fill(color);
    cells[tile].onClick(() => onClick(tile));
    if (size.scale && !isSpent(tile)) paintLetter(cells[tile], letter, size);
    Screen.setGrid(0, tile, isSpent(tile) ? lowerCase(letter) : letter);
    Screen.setBackgroundColor(0, tile, color);
  });
  cursor?.setBackgroundColor();
  const margin = Math.max(0, (size.cellWidth - LABEL_WIDTH) >> 1);
  const layout = { cellWidth: size.cellWidth - 2 * margin, gapX: size.gapX + 2 * margin, lines: false };
  // A big letter is only a picture, so its tile has the label below it.
  Screen.paintGrid(canvas.region(0, size.scale ? size.cellHeight - 1 : size.cellHeight >> 1, canvas.width, 1), layout);
  if (cursor) cellsAcross(canvas.region(0, size.cellHeight), tiles.length, size)[cursor.col].centered(0, '▲', 'info');
}

function cellsAcross(canvas: Canvas, count: number, { cellWidth, cellHeight, gapX }: TileSize): Canvas[] {
  const row = canvas.middle(count * (cellWidth + gapX) - gapX, canvas.height);
  return Array.from({ length: count }, (_, index) => row.region(index * (cellWidth + gapX), 0, cellWidth, cellHeight));
}

export interface SlotsPicture {
  readonly count: number;
  readonly slots: readonly Slot[];
  /** Fills the first slots, to show how a word went. */
  readonly lit?: { readonly count: number; readonly color: Color };
  readonly onClick: (index: number) => void;
}

export function paintSlots(canvas: Canvas, { count, slots, lit, onClick }: SlotsPicture, size: TileSize): void {
  cellsAcross(canvas, count, size).forEach((cell, index) => {
    const slot: Slot | undefined = slots[index];
    const isStray = slot !== undefined && slot.tile === undefined && !lit;
    const isNext = index === slots.length && !lit;
    const fill = lit && index < lit.count ? lit.color : undefined;
    const color = isStray ? 'bad' : isNext ? 'accent' : slot?.placed ? 'info' : undefined;
    if (fill) cell.fill(fill);
    else if (size.cellHeight > 1) cell.frame(color, isStray ? 'double' : isNext ? 'heavy' : 'round');
    else if (!slot) cell.centered(0, '_', color ?? 'line');
    if (isStray && size.cellHeight > 1) cell.centered(0, '✗', color);
    if (slot) paintLetter(cell, slot.letter, size, fill ? undefined : (color ?? 'strong'));
    cell.onClick(() => onClick(index));
  });
}
