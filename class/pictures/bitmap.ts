/**
 * Pixels in memory. Each is one word: red in the lowest byte, then green, blue and alpha, with the colours already
 * multiplied by alpha. Masking out every other byte lets one multiplication serve two channels.
 */
import { overlap, touches, type Placement, type Rect } from '../drawing/frame';
import type { Rgb } from '../drawing/themes';
import { loadArt } from './art';

export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Int32Array;
  /** Nothing shows through it. */
  readonly isOpaque: boolean;
}

const NEARLY = 32;
const PAIR = 0x00ff00ff;
/** Twelve megabytes, or one frame's worth where that is more. */
const MOST_KEPT_PIXELS = 3_000_000;

/** `part` is from 0 to 256. */
function scaled(pixel: number, part: number): number {
  return ((Math.imul(pixel & PAIR, part) >>> 8) & PAIR) | (Math.imul((pixel >>> 8) & PAIR, part) & ~PAIR);
}

function between(from: number, to: number, part: number): number {
  const rest = 256 - part;
  const even = (Math.imul(from & PAIR, rest) + Math.imul(to & PAIR, part)) >>> 8;
  return (even & PAIR) | ((Math.imul((from >>> 8) & PAIR, rest) + Math.imul((to >>> 8) & PAIR, part)) & ~PAIR);
}

export function opaque([red, green, blue]: Rgb): number {
  return red | (green << 8) | (blue << 16) | (255 << 24);
}

/** For each new pixel along one side, where it lies among the old ones, in 256ths. */
function samplePoints(from: number, to: number): Int32Array {
  const points = new Int32Array(to);
  for (let at = 0; at < to; at++) points[at] = 256 * Math.max(0, Math.min(from - 1, ((at + 0.5) * from) / to - 0.5));
  return points;
}

function stretchRow(source: Int32Array, start: number, columns: Int32Array, row: Int32Array): void {
  for (let x = 0; x < columns.length; x++) {
    const at = start + (columns[x] >> 8);
    const part = columns[x] & 255;
    row[x] = part === 0 || source[at] === source[at + 1] ? source[at] : between(source[at], source[at + 1], part);
  }
}

function blendRows(upper: Int32Array, lower: Int32Array, part: number, pixels: Int32Array, start: number): void {
  for (let x = 0; x < upper.length; x++)
    pixels[start + x] = upper[x] === lower[x] ? upper[x] : between(upper[x], lower[x], part);
}

/** Bilinear, which is enough because the art is never more than halved. */
export function resized(source: Bitmap, width: number, height: number): Bitmap {
  if (source.width === width && source.height === height) return source;
  const pixels = new Int32Array(width * height);
  const columns = samplePoints(source.width, width);
  let [upper, lower] = [new Int32Array(width), new Int32Array(width)];
  let stretched = -2;
  samplePoints(source.height, height).forEach((point, y) => {
    const row = point >> 8;
    if (row === stretched + 1) [upper, lower] = [lower, upper];
    else if (row !== stretched) stretchRow(source.pixels, row * source.width, columns, upper);
    if (row !== stretched)
      stretchRow(source.pixels, Math.min(row + 1, source.height - 1) * source.width, columns, lower);
    stretched = row;
    // A row that is nearly one of the old ones is as good as that.
    const part = point & 255;
    if (part < NEARLY || part > 256 - NEARLY) pixels.set(part < NEARLY ? upper : lower, y * width);
    else blendRows(upper, lower, part, pixels, y * width);
  });
  return { width, height, pixels, isOpaque: source.isOpaque };
}

/** Turns grey art into shades of one colour, in place. */
function tint({ pixels }: Bitmap, color: Rgb): void {
  const shades = new Int32Array(256).fill(255 << 24);
  color.forEach((level, channel) => {
    for (let grey = 0; grey < 256; grey++)
      shades[grey] |=
        (grey < 128 ? (level * grey) >> 7 : level + (((255 - level) * (grey - 128)) >> 7)) << (8 * channel);
  });
  for (let at = 0; at < pixels.length; at++) {
    const alpha = pixels[at] >>> 24;
    if (alpha > 0) pixels[at] = scaled(shades[Math.min(255, ((pixels[at] & 255) * 255) / alpha) | 0], alpha + 1);
  }
}

/** Names the pixels of a placement, wherever it is and however faint. */
export function nameOfBitmap({ art, tint, width, height }: Placement): string {
  return `${art} ${width} ${height} ${tint ? opaque(tint) : ''}`;
}

/** Makes a placement's pixels afresh. */
export function drawBitmap(placement: Placement): Bitmap {
  const { art, width, height } = placement;
  const bitmap = resized(loadArt(art, width, height), width, height);
  if (placement.tint) tint(bitmap, placement.tint);
  return bitmap;
}

/** In order of use, the latest last. */
const kept = new Map<string, Bitmap>();
let keptPixels = 0;

function keptBitmap(placement: Placement): Bitmap {
  const name = nameOfBitmap(placement);
  const bitmap = kept.get(name) ?? drawBitmap(placement);
  if (!kept.delete(name)) keptPixels += bitmap.pixels.length;
  kept.set(name, bitmap);
  const most = Math.max(MOST_KEPT_PIXELS, 5 * bitmap.pixels.length);
  for (const [oldest, { pixels }] of keptPixels > most ? kept : []) {
    if (keptPixels <= most || pixels.length > most / 5) break;
    keptPixels -= pixels.length;
    kept.delete(oldest);
  }
  return bitmap;
}

function overRow(source: Int32Array, from: number, pixels: Int32Array, to: number, count: number, part: number): void {
  for (const end = from + count; from < end; from++, to++) {
    const pixel = part === 256 ? source[from] : scaled(source[from], part);
    const alpha = pixel >>> 24;
    if (alpha === 255) pixels[to] = pixel;
    else if (alpha > 0) pixels[to] = pixel + scaled(pixels[to], 256 - alpha);
  }
}

let scratch = new Int32Array(0);

/** What a rectangle of the window shows. The pixels are good until the next call. */
export function compose(placements: readonly Placement[], area: Rect, background: Rgb): Int32Array {
  if (scratch.length < area.width * area.height) scratch = new Int32Array(area.width * area.height);
  const pixels = scratch.subarray(0, area.width * area.height).fill(opaque(background));
  for (const placement of placements) {
    if (!touches(placement, area)) continue;
    const { x, y, width, height } = overlap(placement, area);
    const source = keptBitmap(placement);
    const part = Math.round(placement.opacity * 256);
    for (let row = y; row < y + height; row++) {
      const from = (row - placement.y) * source.width + x - placement.x;
      const to = (row - area.y) * area.width + x - area.x;
      if (source.isOpaque && part === 256) pixels.set(source.pixels.subarray(from, from + width), to);
      else overRow(source.pixels, from, pixels, to, width, part);
    }
  }
  return pixels;
}
