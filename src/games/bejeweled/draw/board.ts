/** Draws a board: for the game, its replay, its review and the menu alike. */
import type { Canvas } from '../../../../class/drawing/canvas';
import { Picture } from '../../../../class/drawing/picture';
import type { Color } from '../../../../class/drawing/themes';
import { colOf, firstCell, rowOf, secondCell, type Swap } from '../../../../class/match3/board/cells';
import { drawGem, drawTile, type Piece } from './gems';
import { piecesOnGrid } from './grid';

/** A swap that is pointed out. A `faint` one has only its arrows. */
export interface Pointer {
  readonly swap: Swap;
  readonly kind: 'good' | 'bad' | 'faint';
}

export interface Highlight {
  readonly row: number;
  readonly col: number;
  readonly color: Color;
}

const BRACKETS: Partial<Record<Color, string>> = { selected: '[]', held: '«»' };

/** `arrived` is how far a new backdrop has come down over the last. */
export function drawBackdrop(picture: Picture, rows: number, cols: number, art: string, arrived = 1): void {
  const side = Math.max(rows, cols) + 0.5;
  const spot = { x: (cols - side) / 2, y: (rows - side) / 2 - (1 - arrived) * side, width: side };
  picture.draw({ art: picture.showsScenery ? art : 'backdrop/plain' }, spot);
}

export function drawSquares(picture: Picture, rows: number, cols: number): void {
  for (let row = 0; row < rows; row++)
    for (let col = row % 2; col < cols; col += 2) picture.draw({ art: 'square' }, { x: col, y: row });
}

function drawPointer(picture: Picture, { swap, kind }: Pointer): void {
  const [first, second] = [firstCell(swap), secondCell(swap)];
  const isAcross = rowOf(first) === rowOf(second);
  const signs = kind === 'bad' ? '××' : isAcross ? '→←' : '↓↑';
  const art = kind === 'bad' ? 'cross' : isAcross ? 'arrows-across' : 'arrows-down';
  const text = (cells: Canvas): void =>
    cells.centered((cells.height - 1) >> 1, signs, kind === 'bad' ? 'wrong' : 'hint');
  const spot = { x: (colOf(first) + colOf(second)) / 2, y: (rowOf(first) + rowOf(second)) / 2 };
  picture.draw({ art, tint: kind === 'bad' ? 'wrong' : 'right', text }, spot);
}

/** `drawBehind` goes over the tiles and under the gems. */
export function drawPieces(
  picture: Picture,
  pieces: readonly Piece[],
  cursor?: Highlight,
  pointers: readonly Pointer[] = [],
  drawBehind?: () => void,
): void {
  const highlights: Highlight[] = pointers
    .filter(({ kind }) => kind !== 'faint')
    .flatMap(({ swap, kind }) =>
      [firstCell(swap), secondCell(swap)].map((cell) => ({
        row: rowOf(cell),
        col: colOf(cell),
        color: kind === 'bad' ? 'wrong' : 'right',
      })),
    );
  if (cursor) highlights.push(cursor);
  for (const piece of pieces) drawTile(picture, piece);
  drawBehind?.();
  for (const { row, col, color } of highlights) {
    // The free Cursor lights only its gem's row, so that moving it sends little down a slow line.
    const text = (cells: Canvas): void => cells.region(0, (cells.height - 1) >> 1, cells.width, 1).fill(color);
    const asText = color === 'selected' ? { text } : { fill: color };
    picture.draw(
      { art: color === 'held' ? 'highlight-full' : 'highlight', tint: color, ...asText },
      { x: col, y: row },
    );
  }
  for (const piece of pieces) {
    const color = highlights.findLast(({ row, col }) => row === piece.row && col === piece.col)?.color;
    if (!color) drawGem(picture, piece);
    else drawGem(picture, color === 'held' ? { ...piece, scale: 1.125 } : piece, BRACKETS[color], true);
  }
  for (const pointer of pointers) drawPointer(picture, pointer);
}

/** For the menu: a line of fruit, with a star and a cube. */
export function paintEmblem(canvas: Canvas): void {
  const row = ['S', 'L+', 'G', '*'];
  const picture = new Picture(canvas, { across: row.length, down: 1, blockRows: 3, textUnits: [[6, 3]] });
  drawPieces(picture, piecesOnGrid([row]));
}
