/** Sixel graphics: rectangles of pixels, each with a palette of the colours that it uses. */

import type { Frame, Rect } from '../drawing/frame';
import type { Rgb } from '../drawing/themes';
import { opaque } from './bitmap';
import { encodeBands } from './sixel-bands';
import type { Encoder } from './composed';
import { moveTo } from './output';

const REGISTERS = 255;
/** Colours nearer than this, squared, are drawn as one. Dark ones must be nearer, or their gradients would band. */
const SAME = { dark: 40, bright: 320 };
const MOST_COLORS = 4000;
/** The second number leaves the pixels below a rectangle's last band as they are. */
const BEGIN = '\x1bP0;1;q';
const END = '\x1b\\';

/** Six bits of each channel, or five of a bright colour, where the eye is less particular. */
function bucketOf(pixel: number): number {
  const bits = pixel & 0x808080 ? pixel & 0xf8f8f8 : pixel;
  return ((bits >> 2) & 0x3f) | ((bits >> 4) & 0xfc0) | ((bits >> 6) & 0x3f000);
}

/**
 * Colours join the palette as they are first met, and a pixel is always drawn in the same one. So any art looks right,
 * and no seam shows between rectangles that were sent at different times.
 */
export class SixelEncoder implements Encoder {
  private readonly colors: number[] = [];
  /** For each bucket, 1 more than its place in `colors`. */
  private readonly nearest = new Uint16Array(1 << 18);
  private readonly registers = new Int16Array(MOST_COLORS + 1);
  private indices = new Uint8Array(0);

  constructor(background: Rgb) {
    // First, so that it is exact and the picture's edge does not show.
    this.match(opaque(background));
  }

  encode(pixels: Int32Array, area: Rect, frame: Frame): string {
    const { cell } = frame.graphics;
    const width = area.width * cell.width;
    const palette = this.index(pixels, area.height > 1);
    if (palette) {
      const percent = (level: number): number => Math.round(((level & 255) * 100) / 255);
      const colors = palette.map(
        (color, at) => `#${at};2;${percent(color)};${percent(color >> 8)};${percent(color >> 16)}`,
      );
      const height = area.height * cell.height;
      const bands = encodeBands(this.indices, width, height, palette.length);
      return `${moveTo(area.x, area.y)}${BEGIN}"1;1;${width};${height}${colors.join('')}${bands}${END}`;
    }
    const rows = area.height >> 1;
    const split = rows * cell.height * width;
    return (
      this.encode(pixels.subarray(0, split), { ...area, height: rows }, frame) +
      this.encode(pixels.subarray(split), { ...area, y: area.y + rows, height: area.height - rows }, frame)
    );
  }

  finish(): string {
    return '';
  }

  /** Fills `indices` and gives their palette, or nothing if there are too many colours and the rectangle can be split. */
  private index(pixels: Int32Array, canSplit: boolean): number[] | undefined {
    if (this.indices.length < pixels.length) this.indices = new Uint8Array(pixels.length);
    const { nearest, indices, colors } = this;
    const registers = this.registers.fill(-1);
    const palette: number[] = [];
    for (let at = 0; (at = indexKnown(pixels, at, nearest, registers, indices)) < pixels.length;) {
      const color = nearest[bucketOf(pixels[at])] || this.match(pixels[at]);
      if (registers[color] >= 0) continue;
      if (palette.length < REGISTERS) registers[color] = palette.push(colors[color - 1]) - 1;
      else if (canSplit) return undefined;
      else registers[color] = closest(palette, pixels[at]).index;
    }
    return palette;
  }

  private match(pixel: number): number {
    const { colors } = this;
    const { index, distance } = closest(colors, pixel);
    const lightness = Math.max(pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255) / 255;
    const isNew = distance > SAME.dark + (SAME.bright - SAME.dark) * lightness ** 1.5 && colors.length < MOST_COLORS;
    return (this.nearest[bucketOf(pixel)] = isNew ? colors.push(pixel | (255 << 24)) : index + 1);
  }
}

/** Goes on until a colour has no register, and says where. It stands apart so that V8 can compile it soon and quickly. */
function indexKnown(
  pixels: Int32Array,
  from: number,
  nearest: Uint16Array,
  registers: Int16Array,
  indices: Uint8Array,
): number {
  let at = from;
  for (const { length } = pixels; at < length; at++) {
    const register = registers[nearest[bucketOf(pixels[at])]];
    if (register < 0) break;
    indices[at] = register;
  }
  return at;
}

function closest(colors: readonly number[], pixel: number): { index: number; distance: number } {
  let index = 0;
  let distance = 1 << 20;
  for (let at = 0; at < colors.length; at++) {
    const red = (colors[at] & 255) - (pixel & 255);
    const green = ((colors[at] >> 8) & 255) - ((pixel >> 8) & 255);
    const blue = ((colors[at] >> 16) & 255) - ((pixel >> 16) & 255);
    const apart = red * red + green * green + blue * blue;
    if (apart >= distance) continue;
    index = at;
    distance = apart;
  }
  return { index, distance };
}
