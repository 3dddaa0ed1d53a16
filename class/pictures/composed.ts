/** For the looks that are composed in memory: finds the cells that have changed, and has only those sent. */
import { overlap, type Frame, type Rect } from '../drawing/frame';
import type { Rgb } from '../drawing/themes';
import { compose, nameOfBitmap } from './bitmap';
import { inPixels, rectanglesOf, type PictureOutput } from './output';

/** Turns composed pixels into bytes. */
export interface Encoder {
  /** `area` is in cells. `isNew` says of a cell's index in the frame whether the terminal has none of the picture there. */
  encode(pixels: Int32Array, area: Rect, frame: Frame, isNew: (index: number) => boolean): string;
  /** The bytes that end an update. */
  finish(): string;
}

const enum Cell {
  Uncovered,
  Sent,
  /** Changed in an earlier frame, which had no room for it. */
  Late,
  Changed,
  New,
}

/** A rectangle is sent whole, so it must be small beside a slow link's budget. */
const BYTES_A_PIXEL = 0.6;

export class ComposedOutput implements PictureOutput {
  behind = false;
  private cells = new Uint8Array(0);
  private placed = new Map<string, Rect>();

  constructor(
    private readonly encoder: Encoder,
    private readonly background: Rgb,
  ) {}

  update(frame: Frame, budget: number): string {
    this.markCovered(frame);
    this.markChanged(frame);
    const { cells } = this;
    const { width, styles, graphics } = frame;
    let bytes = '';
    this.behind = false;
    // What has just changed goes first, since it may be the answer to a key.
    for (const isDue of [(cell: Cell) => cell === Cell.Changed, (cell: Cell) => cell > Cell.Sent]) {
      for (const { area, style, placements } of frame.pictures) {
        const rowBytes = area.width * graphics.cell.width * graphics.cell.height * BYTES_A_PIXEL;
        const isChosen = (x: number, y: number): boolean =>
          isDue(cells[y * width + x]) && styles[y * width + x] === style;
        const rectangles = rectanglesOf(area, isChosen, Math.min(8, Math.ceil(budget / rowBytes / 2)));
        for (const rectangle of rectangles) {
          const fits = bytes.length <= budget;
          const pixels = fits && compose(placements, inPixels(rectangle, frame), this.background);
          if (pixels) bytes += this.encoder.encode(pixels, rectangle, frame, (index) => cells[index] === Cell.New);
          else this.behind = true;
          this.change(rectangle, width, (cell) => (fits ? Cell.Sent : cell === Cell.New ? cell : Cell.Late));
        }
      }
    }
    return bytes && bytes + this.encoder.finish();
  }

  dispose(): string {
    return '';
  }

  private markCovered({ pictures, styles, width }: Frame): void {
    const before = this.cells;
    const cells = (this.cells = new Uint8Array(styles.length));
    for (const { area, style } of pictures) {
      for (let y = area.y; y < area.y + area.height; y++)
        for (let at = y * width + area.x; at < y * width + area.x + area.width; at++)
          if (styles[at] === style) cells[at] = before[at] || Cell.New;
    }
  }

  /** Marks the cells under each sprite that has come or gone. One that moves has done both. */
  private markChanged(frame: Frame): void {
    const { cell } = frame.graphics;
    const before = this.placed;
    const mark = ({ x, y, width, height }: Rect): void => {
      const [left, top] = [Math.floor(x / cell.width), Math.floor(y / cell.height)];
      const [right, bottom] = [Math.ceil((x + width) / cell.width), Math.ceil((y + height) / cell.height)];
      const area = { x: left, y: top, width: right - left, height: bottom - top };
      this.change(area, frame.width, (state) => (state === Cell.Sent || state === Cell.Late ? Cell.Changed : state));
    };
    this.placed = new Map();
    for (const { area, placements } of frame.pictures) {
      const bounds = inPixels(area, frame);
      for (const placement of placements) {
        const seen = overlap(placement, bounds);
        const name = `${nameOfBitmap(placement)} ${placement.opacity} ${placement.x} ${placement.y} ${seen.width} ${seen.height}`;
        if (seen.width <= 0 || seen.height <= 0) continue;
        this.placed.set(name, seen);
        if (!before.delete(name)) mark(seen);
      }
    }
    before.forEach(mark);
  }

  private change({ x, y, width, height }: Rect, stride: number, to: (cell: Cell) => Cell): void {
    const { cells } = this;
    for (let row = y; row < y + height; row++)
      for (let at = row * stride + x; at < row * stride + x + width; at++) cells[at] = to(cells[at]);
  }
}
