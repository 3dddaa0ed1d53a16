/** Pictures as text: each cell of 4×8 pixels becomes the block character and two colours that are nearest to it. */
import type { Frame, Rect } from '../drawing/frame';
import { CUBE_LEVELS, rgbOf, type Rgb } from '../drawing/themes';
import { opaque } from './bitmap';
import type { Encoder } from './composed';
import { moveTo } from './output';

export const BLOCK_CELL = { width: 4, height: 8 };

/** The terminal's own background, which may be an image or see-through. */
const CLEAR = -1;
/** A cell that gains less than this from any split is one colour. */
const EVEN = 48_000;
/** Colours nearer than this, squared, look the same. */
const NEAR = 40;

/** The sums of a cell's 8 rows, 4 columns and 4 quadrants, in that order. */
const [ROWS, COLUMNS, QUADRANTS] = [0, 8, 12];
const packed = new Int32Array(16 * 2);

/** Each character with the sums that make up its ink, and the pixels in them. Their opposites swap the colours. */
const GLYPHS = [
  ...[...'▁▂▃▄▅▆▇'].map((char, index) => ({
    char,
    parts: Array.from({ length: index + 1 }, (_, row) => ROWS + 7 - row),
    pixels: 4 * (index + 1),
  })),
  ...[...'▎▌▊'].map((char, index) => ({
    char,
    parts: Array.from({ length: index + 1 }, (_, column) => COLUMNS + column),
    pixels: 8 * (index + 1),
  })),
  ...[...'▘▝▖▗'].map((char, index) => ({ char, parts: [QUADRANTS + index], pixels: 8 })),
  { char: '▚', parts: [QUADRANTS, QUADRANTS + 3], pixels: 16 },
].map((glyph) => ({ ...glyph, weight: Math.round(16_384 / (glyph.pixels * (32 - glyph.pixels))) }));

function apart(a: number, b: number): number {
  const red = (a & 255) - (b & 255);
  const green = ((a >> 8) & 255) - ((b >> 8) & 255);
  const blue = ((a >> 16) & 255) - ((b >> 16) & 255);
  return red * red + green * green + blue * blue;
}

function mean(red: number, green: number, blue: number, count: number): number {
  return (red / count) | ((green / count) << 8) | ((blue / count) << 16);
}

/** Red and blue are added up together, in the two halves of one word. */
function sumUp(pixels: Int32Array, start: number, stride: number): void {
  packed.fill(0);
  for (let y = 0; y < 8; y++) {
    for (let x = 0; x < 4; x++) {
      const pixel = pixels[start + y * stride + x];
      const quadrant = 2 * (QUADRANTS + 2 * (y >> 2) + (x >> 1));
      packed[2 * y] += pixel & 0xff00ff;
      packed[2 * y + 1] += pixel & 0xff00;
      packed[2 * (COLUMNS + x)] += pixel & 0xff00ff;
      packed[2 * (COLUMNS + x) + 1] += pixel & 0xff00;
      packed[quadrant] += pixel & 0xff00ff;
      packed[quadrant + 1] += pixel & 0xff00;
    }
  }
}

/** The last cell fitted. A `glyph` of -1 is a space. */
const fitted = { glyph: 0, ink: 0, paper: 0 };

/** The split that leaves the least error is the one whose two mean colours, weighed by their sizes, differ most. */
function fit(): void {
  const allPairs = packed[24] + packed[26] + packed[28] + packed[30];
  const red = allPairs & 0xffff;
  const green = (packed[25] + packed[27] + packed[29] + packed[31]) >> 8;
  const blue = allPairs >> 16;
  let most = EVEN;
  fitted.glyph = -1;
  fitted.ink = fitted.paper = mean(red, green, blue, 32);
  for (let glyph = 0; glyph < GLYPHS.length; glyph++) {
    const { parts, pixels, weight } = GLYPHS[glyph];
    let pairs = 0;
    let greens = 0;
    for (let at = 0; at < parts.length; at++) {
      pairs += packed[2 * parts[at]];
      greens += packed[2 * parts[at] + 1];
    }
    const r = pairs & 0xffff;
    const g = greens >> 8;
    const b = pairs >> 16;
    // Whole numbers, because fractions would each be allocated until this has been compiled.
    const redApart = (32 * r - red * pixels) >> 5;
    const greenApart = (32 * g - green * pixels) >> 5;
    const blueApart = (32 * b - blue * pixels) >> 5;
    const gain = (redApart * redApart + greenApart * greenApart + blueApart * blueApart) >> 4;
    const weighed = Math.imul(gain, weight);
    if (weighed <= most) continue;
    most = weighed;
    fitted.glyph = glyph;
    fitted.ink = mean(r, g, b, pixels);
    fitted.paper = mean(red - r, green - g, blue - b, 32 - pixels);
  }
}

/** The nearest of the 256 colours, leaving out the first 16, which each terminal sets for itself. */
function paletteIndex(color: number): number {
  const levels = [color & 255, (color >> 8) & 255, (color >> 16) & 255];
  const [red, green, blue] = levels.map((level) =>
    CUBE_LEVELS.findIndex((step, at) => level <= (step + (CUBE_LEVELS[at + 1] ?? 255)) / 2),
  );
  const inCube = 16 + 36 * red + 6 * green + blue;
  const grey = 232 + Math.max(0, Math.min(23, Math.round(((levels[0] + levels[1] + levels[2]) / 3 - 8) / 10)));
  return apart(opaque(rgbOf(inCube)), color) <= apart(opaque(rgbOf(grey)), color) ? inCube : grey;
}

export class BlockEncoder implements Encoder {
  private readonly background: number;
  /** The glyph, ink and paper that each cell was last sent. */
  private sent = new Int32Array(0);
  /** The terminal's state in the middle of an update. */
  private ink = NaN;
  private paper = CLEAR;
  private reversed = false;
  private cursor = -1;
  private readonly nearestInPalette = new Uint8Array(1 << 15);

  constructor(
    background: Rgb,
    private readonly trueColor: boolean,
  ) {
    this.background = opaque(background);
  }

  encode(pixels: Int32Array, area: Rect, frame: Frame, isNew: (index: number) => boolean): string {
    if (this.sent.length === 0) this.sent = new Int32Array(3 * frame.styles.length);
    const { sent } = this;
    const stride = area.width * BLOCK_CELL.width;
    let bytes = '';
    for (let y = 0; y < area.height; y++) {
      for (let x = 0; x < area.width; x++) {
        sumUp(pixels, y * BLOCK_CELL.height * stride + x * BLOCK_CELL.width, stride);
        fit();
        const ink = this.sendable(fitted.ink);
        const paper = this.sendable(fitted.paper);
        const glyph = ink === paper ? -1 : fitted.glyph;
        const index = (area.y + y) * frame.width + area.x + x;
        const at = 3 * index;
        if (!isNew(index) && sent[at] === glyph && sent[at + 1] === ink && sent[at + 2] === paper) continue;
        sent[at] = glyph;
        sent[at + 1] = ink;
        sent[at + 2] = paper;
        if (this.cursor !== index) bytes += moveTo(area.x + x, area.y + y);
        bytes += this.cell(glyph, ink, paper);
        this.cursor = area.x + x + 1 < frame.width ? index + 1 : -1;
      }
    }
    return bytes;
  }

  finish(): string {
    Object.assign(this, { ink: NaN, paper: CLEAR, reversed: false, cursor: -1 });
    return '\x1b[m';
  }

  /** A colour as the terminal is told it: its three bytes, or its place in the palette. */
  private sendable(color: number): number {
    if (apart(color, this.background) < NEAR) return CLEAR;
    if (this.trueColor) return color;
    const bucket = ((color >> 3) & 31) | ((color >> 6) & 0x3e0) | ((color >> 9) & 0x7c00);
    return (this.nearestInPalette[bucket] ||= paletteIndex((color & 0xf8f8f8) | 0x040404));
  }

  private cell(glyph: number, ink: number, paper: number): string {
    // Only the paper can be the terminal's own background, so ink of that colour is drawn in reverse.
    const reversed = glyph >= 0 && ink === CLEAR;
    if (reversed) [ink, paper] = [paper, ink];
    let codes = reversed === this.reversed ? '' : reversed ? ';7' : ';27';
    this.reversed = reversed;
    if (glyph >= 0 && !this.isInForce(ink, this.ink)) codes += `;38;${this.code((this.ink = ink))}`;
    if (!this.isInForce(paper, this.paper)) codes += (this.paper = paper) === CLEAR ? ';49' : `;48;${this.code(paper)}`;
    return (codes && `\x1b[${codes.slice(1)}m`) + (glyph < 0 ? ' ' : GLYPHS[glyph].char);
  }

  private isInForce(color: number, current: number): boolean {
    return color === current || (this.trueColor && color >= 0 && current >= 0 && apart(color, current) < NEAR / 4);
  }

  private code(color: number): string {
    return this.trueColor ? `2;${color & 255};${(color >> 8) & 255};${color >> 16}` : `5;${color}`;
  }
}
