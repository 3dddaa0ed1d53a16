/** Sixel graphics: rectangles of pixels, each with a palette of the colours that it uses. */
import type { Frame, Rect } from '../drawing/frame';
import type { Rgb } from '../drawing/themes';
import type { Size } from '../terminal/terminal';
import { opaque } from './bitmap';
import type { Encoder } from './composed';
import { moveTo } from './output';
import { borrow, loops } from './run-loops';

/** The second number leaves the pixels below a rectangle's last band as they are. */
const BEGIN = '\x1bP0;1;q';
const END = '\x1b\\';
/** In words: a pixel takes at most a gap of six characters and its own, and each band may name every colour. */
const mostText = (width: number, height: number): number => 2 * width * height + 60 * (height + 30);

export class SixelEncoder implements Encoder {
  /** `largest` gives the size of the largest sixel that the terminal takes, where it has told that. */
  constructor(
    background: Rgb,
    private readonly largest: () => Size | undefined = () => undefined,
  ) {
    loops().forgetColors(opaque(background));
  }

  encode(draw: (area: Rect) => Int32Array, area: Rect, frame: Frame): string {
    const { cell } = frame.graphics;
    const [width, height] = [area.width * cell.width, area.height * cell.height];
    const largest = this.largest() ?? { width, height };
    const inHalves = (side: 'width' | 'height', start: 'x' | 'y'): string => {
      const half = area[side] >> 1;
      const rest = { ...area, [start]: area[start] + half, [side]: area[side] - half };
      return this.encode(draw, { ...area, [side]: half }, frame) + this.encode(draw, rest, frame);
    };
    if (width > largest.width && area.width > 1) return inHalves('width', 'x');
    if (height > largest.height && area.height > 1) return inHalves('height', 'y');
    const [pixels, text] = borrow(draw(area).length, mostText(width, height));
    const length = loops().encodeSixel(pixels.byteOffset, width, height, text.byteOffset, Number(area.height > 1));
    // It has too many colours for one palette.
    if (length < 0) return inHalves('height', 'y');
    const body = Buffer.from(text.buffer, text.byteOffset, length).toString('latin1');
    return `${moveTo(area.x, area.y)}${BEGIN}"1;1;${width};${height}${body}${END}`;
  }

  finish(): string {
    return '';
  }
}
