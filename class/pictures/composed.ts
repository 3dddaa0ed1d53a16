/** For the looks that are composed in memory: finds the cells that have changed, and has only those sent. */
import { overlap, type Frame, type Rect } from '../drawing/frame';
import type { Rgb } from '../drawing/themes';
import { compose, nameOfBitmap } from './bitmap';
import { inPixels, rectanglesOf, type PictureOutput } from './output';

/** Turns composed pixels into bytes. */
export interface Encoder {
  /** `area` is in cells, and `draw` composes it. `isNew` says of a cell's index whether the terminal has none of the picture there. */
  encode(draw: (area: Rect) => Int32Array, area: Rect, frame: Frame, isNew: (index: number) => boolean): string;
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
const BYTES_A_PIXEL = 0.7;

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
    for (const latest of cells.includes(Cell.Changed) ? [true, false] : [false]) {
      for (const { area, style, placements } of frame.pictures) {
        const rowBytes = area.width * graphics.cell.width * graphics.cell.height * BYTES_A_PIXEL;
        const isChosen = (x: number, y: number): boolean => {
          const cell = cells[y * width + x];
          return (latest ? cell === Cell.Changed : cell > Cell.Sent) && styles[y * width + x] === style;
        };
        const rectangles = rectanglesOf(area, isChosen, Math.min(8, Math.ceil(budget / rowBytes / 2)));
        const draw = (part: Rect): Int32Array => compose(placements, inPixels(part, frame), this.background);
        for (const rectangle of rectangles) {
          const fits = bytes.length <= budget;
          if (fits) bytes += this.encoder.encode(draw, rectangle, frame, (index) => cells[index] === Cell.New);
          else this.behind = true;
          if (fits) this.change(rectangle, width, Cell.Late, Cell.New, Cell.Sent);
          else this.change(rectangle, width, Cell.Changed, Cell.Changed, Cell.Late);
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
    // The first frame's cells are all new as it is.
    const isFirst = before.size === 0 && !this.cells.includes(Cell.Sent);
    const mark = ({ x, y, width, height }: Rect): void => {
      const [left, top] = [Math.floor(x / cell.width), Math.floor(y / cell.height)];
      const [right, bottom] = [Math.ceil((x + width) / cell.width), Math.ceil((y + height) / cell.height)];
      const area = { x: left, y: top, width: right - left, height: bottom - top };
      this.change(area, frame.width, Cell.Sent, Cell.Late, Cell.Changed);
    };
    this.placed = new Map();
    for (const { area, placements } of frame.pictures) {
      const bounds = inPixels(area, frame);
      for (const placement of placements) {
        const seen = overlap(placement, bounds);
        const name = `${nameOfBitmap(placement)} ${placement.opacity} ${placement.x} ${placement.y} ${seen.width} ${seen.height}`;
        if (seen.width <= 0 || seen.height <= 0 || this.placed.has(name)) continue;
        this.placed.set(name, seen);
        if (!isFirst && !before.delete(name)) mark(seen);
      }
    }
    before.forEach(mark);
  }

  /** Gives the state `to` to those cells of a rectangle whose states lie from `least` to `most`. */
  private change({ x, y, width, height }: Rect, stride: number, least: Cell, most: Cell, to: Cell): void {
    const { cells } = this;
    for (let row = y; row < y + height; row++)
      for (let at = row * stride + x; at < row * stride + x + width; at++)
        if (cells[at] >= least && cells[at] <= most) cells[at] = to;
  }
}
