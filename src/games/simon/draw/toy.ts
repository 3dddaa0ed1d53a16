/** Draws the toy: four pads around a hub. The Screen's grid holds each pad's key, and the Cursor highlights one. */
import type { Canvas } from '../../../../class/drawing/canvas';
import { Picture } from '../../../../class/drawing/picture';
import { fitPicture, type Shape } from '../../../../class/drawing/picture-fit';
import { textOf, widthOf, wrap, type Span } from '../../../../class/drawing/text';
import type { Color } from '../../../../class/drawing/themes';
import Screen from '../../../../class/screen';
import { PADS, type Pad } from '../../../../class/simon';
import { BODY, CURSOR, HALO, padSprite } from './sprites';

export interface PadLook {
  /** From 0, dark, to 1, lit. */
  readonly glow: number;
  readonly out: boolean;
  readonly underCursor: boolean;
  /** A few words by its key: its owner, or its part in a mistake. */
  readonly caption?: Span;
}

export interface Hub {
  readonly words: readonly [text: string, color: Color];
  readonly level: number;
  /** It is the player's turn. */
  readonly alert: boolean;
}

export const PADS_ACROSS = 2;

/** From the middle, where the toy is 1 across. They match sprites.ts. */
const RADIUS = { hub: 0.2, pads: 0.47, key: 0.335 };
const KEY_SIZE = 0.2;
const TEXT_HUB = { width: 24, height: 3 };
/** As text the pads are rectangles. Cells are twice as tall as wide, and this keeps one from becoming a strip. */
const WIDEST_SHAPE = 4.6;

export function padAt(row: number, col: number): Pad {
  return PADS[row * PADS_ACROSS + col];
}

function paintPadAsText(quarter: Canvas, index: number, { glow, out, underCursor, caption }: PadLook): void {
  const [row, col, pad, lit] = [Math.floor(index / PADS_ACROSS), index % PADS_ACROSS, PADS[index], glow === 1];
  const cell = quarter.region(col, 0, quarter.width - 1);
  const name = out ? `${pad} is out` : `${Screen.grid[row][col]}  ${pad}`;
  const labelRow = (cell.height - 1) >> 1;
  cell.fill(out && !lit ? 'muted' : `${pad}-${lit ? 'on' : 'off'}`);
  if (lit) cell.frame('text', 'double');
  else if (out || !cell.hasColor) cell.frame(out ? 'line' : 'text');
  cell.centered(labelRow, lit ? `▶ ${name} ◀` : underCursor ? `[ ${name} ]` : name);
  if (caption) cell.centered(labelRow + 1, [caption]);
  if (!out) cell.text(col === 0 ? 2 : cell.width - 3, row === 0 ? 1 : cell.height - 2, `${index + 1}`);
}

function drawPad(picture: Picture, index: number, { glow, out, underCursor, caption }: PadLook): void {
  const [row, col, pad] = [Math.floor(index / PADS_ACROSS), index % PADS_ACROSS, PADS[index]];
  const quarter = { x: col / 2, y: row / 2, width: 0.5 };
  const [x, y] = [col, row].map((side) => 0.5 + (side - 0.5) * RADIUS.key * Math.SQRT2 - KEY_SIZE / 2);
  const color: Color = `${pad}-${glow >= 0.5 ? 'on' : 'off'}`;
  if (glow < 1)
    picture.draw({ ...padSprite(index, false), tint: `${pad}-off` }, { ...quarter, opacity: out ? 0.2 : 1 });
  picture.draw({ ...padSprite(index, true), tint: `${pad}-on` }, { ...quarter, opacity: glow });
  if (out) return;
  const key = picture.onWholeCells({ x, y, width: KEY_SIZE });
  if (underCursor) picture.draw(CURSOR, key);
  picture.letter(Screen.grid[row][col], key, color);
  if (!caption) return;
  const line = picture.cells({
    x: x - KEY_SIZE,
    y: y + (row === 0 ? -0.05 : 1.05) * KEY_SIZE - 0.02,
    width: 3 * KEY_SIZE,
    height: 0.04,
  });
  line.centered(0, [typeof caption === 'string' ? [` ${caption} `, 'hub'] : caption]);
}

function drawHub(picture: Picture, { words, level, alert }: Hub): void {
  const width = 2 * RADIUS.hub;
  const space = picture.cells({ x: 0.5 - 0.15, y: 0.53, width: 0.3, height: 0.1 });
  const lines = wrap(words[0], space.width + 1).map((line) => textOf(line).trim());
  if (alert) picture.draw({ ...HALO, tint: 'title' }, { x: 0.5 - RADIUS.hub, y: 0.5 - RADIUS.hub, width });
  picture.write(`${level}`, { x: 0.5, y: 0.44, height: 0.19, hasPlate: false }, alert ? 'title' : 'tile');
  lines.forEach((line, y) =>
    picture.canvas.text(
      (picture.canvas.width - widthOf(line)) >> 1,
      space.area.y - picture.canvas.area.y + y,
      line,
      'hub',
    ),
  );
}

/** Fills `canvas` with the toy. */
export function paintToy(canvas: Canvas, lookOf: (pad: Pad) => PadLook, hub: Hub, onPress: (pad: Pad) => void): void {
  const rows = canvas.height - 2 - ((canvas.height + 1) % 2);
  const columns = 2 * Math.min(canvas.width >> 1, Math.round((rows >> 1) * WIDEST_SHAPE));
  const shape: Shape = { across: 1, down: 1, blockRows: 12, textUnits: [[columns, rows]] };
  const fit = fitPicture(canvas, shape);
  const picture = new Picture(canvas, shape, fit);
  picture.draw(BODY, { x: 0, y: 0 });
  PADS.forEach((pad, index) => {
    const [row, col] = [Math.floor(index / PADS_ACROSS), index % PADS_ACROSS];
    const quarter = picture.canvas.region((col * columns) / 2, row * ((rows + 1) / 2), columns / 2, rows >> 1);
    if (!fit.asText) return drawPad(picture, index, lookOf(pad));
    paintPadAsText(quarter, index, lookOf(pad));
    quarter.onClick(() => onPress(pad));
  });
  if (fit.asText) {
    const box = picture.canvas.middle(TEXT_HUB.width, TEXT_HUB.height);
    box.fill();
    box.blockMouse();
    return box.frame(hub.words[1], hub.alert ? 'heavy' : 'round').centered(0, [hub.words]);
  }
  drawHub(picture, hub);
  picture.onMouse('click', (x, y) => {
    const radius = Math.hypot(x - 0.5, y - 0.5);
    if (radius > RADIUS.hub && radius < RADIUS.pads) onPress(padAt(Number(y > 0.5), Number(x > 0.5)));
  });
}
