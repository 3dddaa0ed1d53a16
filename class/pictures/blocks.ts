/** Pictures as text: each cell of 4×8 pixels becomes the block character and two colours that are nearest to it. */
import type { Frame, Rect } from '../drawing/frame';
import { nearestInPalette, type Rgb } from '../drawing/themes';
import { opaque } from './bitmap';
import type { Encoder } from './composed';
import { moveTo } from './output';
import { borrow, loops } from './run-loops';

/** The terminal's own background, which may be an image or see-through. */
const CLEAR = -1;

/** Colours nearer than this, squared, look the same. */
const NEAR = 40;

/** Their opposites are these with the colours swapped. */
const BLOCK_CHARACTERS = [...'▁▂▃▄▅▆▇▎▌▊▘▝▖▗▚', ...Array.from({ length: 32 }, (_, bits) => sextant(bits))];
const WATERMARK = { glyph: 1000, ink: 0xb0a0a0 };

/** Unicode has them in order, but for the left half, which it had already. */
function sextant(bits: number): string {
  return bits === 0b10101 ? '▌' : String.fromCodePoint(0x1faff + bits - Number(bits > 0b10101));
}

function apart(a: number, b: number): number {
  const red = (a & 255) - (b & 255);
  const green = ((a >> 8) & 255) - ((b >> 8) & 255);
  const blue = ((a >> 16) & 255) - ((b >> 16) & 255);
  return red * red + green * green + blue * blue;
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
  private readonly paletteIndexes = new Uint8Array(1 << 15);

  constructor(
    background: Rgb,
    private readonly trueColor: boolean,
  ) {
    this.background = opaque(background);
  }

  encode(draw: (area: Rect) => Int32Array, area: Rect, frame: Frame, isNew: (index: number) => boolean): string {
    if (this.sent.length === 0) this.sent = new Int32Array(3 * frame.styles.length);
    const { sent } = this;
    const [pixels, fitted] = borrow(draw(area).length, 3 * area.width * area.height);
    loops().fitCells(pixels.byteOffset, area.width, area.height, fitted.byteOffset, Number(frame.graphics.sextants));
    let bytes = '';
    for (let y = 0; y < area.height; y++) {
      for (let x = 0; x < area.width; x++) {
        const cell = 3 * (y * area.width + x);
        const index = (area.y + y) * frame.width + area.x + x;
        const mark = fitted[cell] < 0 ? frame.watermarks.get(index) : undefined;
        const ink = this.sendable(mark ? WATERMARK.ink : fitted[cell + 1]);
        const paper = this.sendable(fitted[cell + 2]);
        const glyph = ink === paper ? -1 : mark ? WATERMARK.glyph : fitted[cell];
        const at = 3 * index;
        if (!isNew(index) && sent[at] === glyph && sent[at + 1] === ink && sent[at + 2] === paper) continue;
        sent[at] = glyph;
        sent[at + 1] = ink;
        sent[at + 2] = paper;
        if (this.cursor !== index) bytes += moveTo(area.x + x, area.y + y);
        bytes += this.cell(glyph < 0 ? undefined : (mark ?? BLOCK_CHARACTERS[glyph]), ink, paper);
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
    return (this.paletteIndexes[bucket] ||= nearestInPalette([0, 8, 16].map((shift) => ((color >> shift) & 0xf8) | 4)));
  }

  private cell(char: string | undefined, ink: number, paper: number): string {
    // Only the paper can be the terminal's own background, so ink of that colour is drawn in reverse.
    const reversed = char !== undefined && ink === CLEAR;
    if (reversed) [ink, paper] = [paper, ink];
    let codes = reversed === this.reversed ? '' : reversed ? ';7' : ';27';
    this.reversed = reversed;
    if (char && !this.isInForce(ink, this.ink)) codes += `;38;${this.code((this.ink = ink))}`;
    if (!this.isInForce(paper, this.paper)) codes += (this.paper = paper) === CLEAR ? ';49' : `;48;${this.code(paper)}`;
    return (codes && `\x1b[${codes.slice(1)}m`) + (char ?? ' ');
  }

  private isInForce(color: number, current: number): boolean {
    return color === current || (this.trueColor && color >= 0 && current >= 0 && apart(color, current) < NEAR / 4);
  }

  private code(color: number): string {
    return this.trueColor ? `2;${color & 255};${(color >> 8) & 255};${color >> 16}` : `5;${color}`;
  }
}
