/** Art at the size and in the colour that a scene wants, and sprites laid over each other. loops/bitmaps.ts has the pixels' form. */
import { overlap, touches, type Placement, type Rect } from '../drawing/frame';
import { rgbOfHex, type Rgb } from '../drawing/themes';
import { charAt, pixelArtNamed, type PixelArt } from '../drawing/pixel-art';
import { loadArt } from './art';
import { borrow, loops } from './run-loops';

export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Int32Array;
}

/** Twelve megabytes, or a few of the largest where that is more. */
const MOST_KEPT_PIXELS = 3_000_000;

export function opaque([red, green, blue]: Rgb): number {
  return red | (green << 8) | (blue << 16) | (255 << 24);
}

/** Names the pixels of a placement, wherever it is and however faint. */
export function nameOfBitmap({ art, tint, width, height }: Placement): string {
  return `${art} ${width} ${height} ${tint ? opaque(tint) : ''}`;
}

/** Makes a placement's pixels afresh, in borrowed memory. */
export function drawPixels({ art, tint, width, height }: Placement): Int32Array {
  const spelt = pixelArtNamed(art);
  const original = spelt ? bitmapOf(spelt, width, height) : loadArt(art, width, height);
  const [source, pixels] = borrow(original.pixels.length, width * height);
  source.set(original.pixels);
  loops().resize(source.byteOffset, original.width, original.height, pixels.byteOffset, width, height);
  if (tint) loops().tint(pixels.byteOffset, pixels.length, ...tint);
  return pixels;
}

/** In order of use, the latest last. */
const kept = new Map<string, Int32Array>();
let keptPixels = 0;

function keptPixelsOf(placement: Placement): Int32Array {
  const name = nameOfBitmap(placement);
  const pixels = kept.get(name) ?? drawPixels(placement).slice();
  if (!kept.delete(name)) keptPixels += pixels.length;
  kept.set(name, pixels);
  const most = Math.max(MOST_KEPT_PIXELS, 5 * pixels.length);
  for (const [oldest, { length }] of keptPixels > most ? kept : []) {
    // A backdrop that is next in line is still in use, and the small sprites after it cost little.
    if (keptPixels <= most || (length > most / 5 && keptPixels < 3 * most)) break;
    keptPixels -= length;
    kept.delete(oldest);
  }
  return pixels;
}

/** What a rectangle of the window shows. It is the first array in borrowed memory, where the encoders expect it. */
export function compose(placements: readonly Placement[], area: Rect, background: Rgb): Int32Array {
  const parts = placements
    .filter((placement) => touches(placement, area))
    .map((placement) => ({ placement, pixels: keptPixelsOf(placement), seen: overlap(placement, area) }));
  const longest = parts.reduce((most, { placement, seen }) => Math.max(most, placement.width * seen.height), 0);
  const [result, rows] = borrow(area.width * area.height, longest);
  result.fill(opaque(background));
  for (const { placement, pixels, seen } of parts) {
    const start = (seen.y - placement.y) * placement.width;
    rows.set(pixels.subarray(start, start + seen.height * placement.width));
    const from = rows.byteOffset + 4 * (seen.x - placement.x);
    const to = result.byteOffset + 4 * ((seen.y - area.y) * area.width + seen.x - area.x);
    loops().over(from, placement.width, to, area.width, seen.width, seen.height, Math.round(placement.opacity * 256));
  }
  return result;
}

/** Its pixels grow into sharp squares. */
function bitmapOf(art: PixelArt, width: number, height: number): Bitmap {
  const palette = new Map(Object.entries(art.colors).map(([char, color]) => [char, opaque(rgbOfHex(color))]));
  const pixels = new Int32Array(width * height);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) pixels[y * width + x] = palette.get(charAt(art, x, y, width, height)) ?? 0;
  return { width, height, pixels };
}
