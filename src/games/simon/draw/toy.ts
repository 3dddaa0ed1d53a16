/** Draws the four pads and the hub between them. */
import type { Canvas } from '../../../../class/drawing/canvas';
import { display } from '../../../../class/display/display';
import type { Span } from '../../../../class/drawing/text';
import { PADS, type Pad } from '../../../../class/simon';
import Screen from '../../../../class/screen';

export interface PadLook {
  readonly lit: boolean;
  readonly out: boolean;
  readonly underCursor: boolean;
  /** A few words under its name: its owner, or its part in a mistake. */
  readonly caption?: Span;
}

export const PADS_ACROSS = 2;
const GAP = { x: 2, y: 1 };
const HUB = { width: 24, height: 3 };
/** Cells are twice as tall as wide, so this keeps a pad from becoming a strip in a wide window. */
const WIDEST_SHAPE = 4.6;
const BIG_LETTER_NEEDS_ROWS = 12;

const BIG_LETTERS: Record<Pad, readonly string[]> = {
  green: ['▄█▀▀▀▀▀ ', '██  ▄▄▄▄', '██    ██', ' ▀▀▀▀▀▀ '],
  red: ['██▀▀▀▀█▄', '██▄▄▄▄█▀', '██  ▀█▄ ', '▀▀    ▀▀'],
  yellow: ['██    ██', ' ▀█▄▄█▀ ', '   ██   ', '   ▀▀   '],
  blue: ['██▀▀▀▀█▄', '██▄▄▄▄█▀', '██    ██', '▀▀▀▀▀▀▀ '],
};

export function padAt(row: number, col: number): Pad {
  return PADS[row * PADS_ACROSS + col];
}

function labelOf(pad: Pad, { lit, out, underCursor }: PadLook): string {
  const name = out ? `${pad} is out` : `${pad[0].toUpperCase()}  ${pad}`;
  return lit ? `▶ ${name} ◀` : underCursor ? `[ ${name} ]` : name;
}

function decorate(cell: Canvas, pad: Pad, { lit, out, caption }: PadLook): void {
  const { colors, ascii } = display.appearance;
  if (lit) cell.frame('text', 'double');
  else if (out || colors === 0) cell.frame(out ? 'line' : 'text');
  const labelRow = (cell.height - 1) >> 1;
  if (caption) cell.centered(labelRow + 1, [caption]);
  if (out) return;
  const index = PADS.indexOf(pad);
  cell.text(index % PADS_ACROSS === 0 ? 2 : cell.width - 3, index < PADS_ACROSS ? 1 : cell.height - 2, `${index + 1}`);
  if (cell.height < BIG_LETTER_NEEDS_ROWS || ascii) return;
  BIG_LETTERS[pad].forEach((line, row, lines) => cell.centered(labelRow - lines.length + row, line));
}

/** Fills `canvas` with the pads, and returns the hub, blank. */
export function paintPads(canvas: Canvas, lookOf: (pad: Pad) => PadLook, onClick: (pad: Pad) => void): Canvas {
  const cellHeight = (canvas.height - GAP.y) >> 1;
  const cellWidth = Math.min((canvas.width - GAP.x) >> 1, Math.round(cellHeight * WIDEST_SHAPE));
  const area = canvas.middle(2 * cellWidth + GAP.x, 2 * cellHeight + GAP.y);
  const looks = PADS.map(lookOf);
  PADS.forEach((pad, index) => {
    const [row, col] = [Math.floor(index / PADS_ACROSS), index % PADS_ACROSS];
    const { lit, out } = looks[index];
    Screen.setGrid(row, col, labelOf(pad, looks[index]));
    Screen.setBackgroundColor(row, col, out && !lit ? 'muted' : `${pad}-${lit ? 'on' : 'off'}`);
  });
  const layout = { cellWidth, cellHeight, gapX: GAP.x, gapY: GAP.y, lines: false };
  Screen.paintGrid(area, { ...layout, onClick: (row, col) => onClick(padAt(row, col)) })
    .flat()
    .forEach((cell, index) => decorate(cell, PADS[index], looks[index]));

  const hub = area.middle(HUB.width, HUB.height);
  hub.fill();
  hub.onClick(() => undefined);
  return hub;
}

export function paintEmblem(canvas: Canvas): void {
  const area = canvas.middle(23, 3);
  PADS.forEach((pad, index) => {
    const lit = pad === 'yellow';
    const cell = area.region(index * 6, 0, 5, 3);
    cell.fill(`${pad}-${lit ? 'on' : 'off'}`);
    if (display.appearance.colors === 0 && !lit) cell.frame();
    const letter = pad[0].toUpperCase();
    cell.centered(1, lit ? `▶${letter}◀` : letter);
  });
}
