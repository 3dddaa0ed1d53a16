/** Draws a board: for the game, its replay, its review and the menu alike. */
import type { Canvas } from '../../../../class/drawing/canvas';
import { Picture } from '../../../../class/drawing/picture';
import type { Color, HexColor, Rgb } from '../../../../class/drawing/themes';
import { colOf, firstCell, rowOf, secondCell, type Swap } from '../../../../class/match3/board/cells';
import { drawAura, drawGem, drawTile, type Brackets, type Piece } from './gems';
import { flat, PIXEL_BRACKETS, PIXEL_SHADE } from './pixel-gems';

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

const BRACKETS: Partial<Record<Color, Brackets>> = {
  selected: { signs: '[]', color: 'bracket' },
  held: { signs: '«»', color: 'title' },
  right: { signs: '()', color: 'hint' },
  wrong: { signs: '()', color: 'wrong' },
};
/** In the smallest picture: what lies behind a highlighted gem, and the colour of its corners. No fruit is as dull. */
const COARSE_HIGHLIGHTS: Partial<Record<Color, readonly [shade: Rgb, corners: Color]>> = {
  selected: [[92, 92, 124], '#ffffff'],
  held: [[150, 140, 170], '#ffffff'],
  right: [[52, 84, 84], '#7dffb0'],
  wrong: [[84, 52, 60], '#ff6060'],
};
/** A landscape would blur the gems there, so it leaves only its hue. */
const COARSE_BACKDROPS: Record<string, HexColor> = {
  dusk: '#1c1638',
  lagoon: '#0a2236',
  desert: '#2c1820',
  aurora: '#0a1c2c',
  volcano: '#280e14',
  forest: '#0a221c',
  nebula: '#180e34',
  harbour: '#121a38',
  storm: '#141a2c',
};

/** `arrived` is how far a new backdrop has come down over the last. */
export function drawBackdrop(picture: Picture, rows: number, cols: number, name: string, arrived = 1): void {
  const side = Math.max(rows, cols) + 0.5;
  const spot = { x: (cols - side) / 2, y: (rows - side) / 2 - (1 - arrived) * side, width: side };
  if (!picture.showsScenery) picture.draw({ art: 'backdrop/plain' }, spot);
  else picture.draw({ art: picture.isCoarse ? flat(COARSE_BACKDROPS[name]) : `backdrop/${name}` }, spot);
}

export function drawSquares(picture: Picture, rows: number, cols: number): void {
  for (let row = 0; row < rows; row++)
    for (let col = row % 2; col < cols; col += 2) picture.draw({ art: 'square' }, { x: col, y: row });
}

/** Reddens the board's edge, as time runs out. */
export function drawAlarm(picture: Picture, rows: number, cols: number): void {
  const spot = { x: 0, y: 0, width: cols, height: rows };
  if (picture.isCoarse) picture.draw({ art: flat('#a01020') }, { ...spot, opacity: 0.4 });
  else picture.draw({ art: 'vignette', tint: 'wrong' }, spot);
}

export function drawPointer(picture: Picture, { swap, kind }: Pointer): void {
  const [first, second] = [firstCell(swap), secondCell(swap)];
  const isAcross = rowOf(first) === rowOf(second);
  const signs = kind === 'bad' ? '××' : isAcross ? '→←' : '↓↑';
  const art = kind === 'bad' ? 'cross' : isAcross ? 'arrows-across' : 'arrows-down';
  const text = (cells: Canvas): void =>
    cells.centered((cells.height - 1) >> 1, signs, kind === 'bad' ? 'wrong' : 'hint');
  const spot = { x: (colOf(first) + colOf(second)) / 2, y: (rowOf(first) + rowOf(second)) / 2 };
  if (picture.isCoarse) text(picture.cells({ ...spot, y: spot.y + (isAcross ? 0 : 1 / 6) }));
  else picture.draw({ art, tint: kind === 'bad' ? 'wrong' : 'right', text }, spot);
}

/** Where no gem is, as text, there are only the brackets. */
function drawHighlight(picture: Picture, { row, col, color }: Highlight, isEmpty: boolean): void {
  const spot = { x: col, y: row };
  const [shade, corners] = COARSE_HIGHLIGHTS[color] ?? [];
  const text = (cells: Canvas): void => cells.centered((cells.height - 1) >> 1, '[  ]', color);
  const art = color === 'held' ? 'highlight-full' : 'highlight';
  if (!picture.isCoarse) return picture.draw({ art, tint: color, text: isEmpty ? text : undefined }, spot);
  picture.draw({ blocks: PIXEL_SHADE, tint: shade }, { ...spot, opacity: 0.6 });
  picture.draw({ blocks: PIXEL_BRACKETS, tint: corners }, spot);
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
  const isAt = (a: Highlight | Piece, b: Highlight | Piece): boolean => a.row === b.row && a.col === b.col;
  // In the smallest picture an aura fills its square, so a highlight has to go over it.
  if (picture.isCoarse) for (const piece of pieces) drawAura(picture, piece);
  for (const highlight of highlights)
    drawHighlight(picture, highlight, !pieces.some((piece) => isAt(piece, highlight)));
  for (const piece of pieces) {
    const color = highlights.findLast((highlight) => isAt(highlight, piece))?.color;
    const shown = color === 'held' && !picture.isCoarse ? { ...piece, scale: 1.125 } : piece;
    if (!picture.isCoarse) drawAura(picture, shown);
    drawGem(picture, shown, color && BRACKETS[color]);
  }
  for (const pointer of pointers) drawPointer(picture, pointer);
}
