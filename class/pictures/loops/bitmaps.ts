/**
 * A pixel is one word: red in the lowest byte, then green, blue and alpha, with the colours already multiplied by alpha.
 * Masking out every other byte lets one multiplication serve two channels. A `part` is from 0 to 256.
 */
const PAIR: u32 = 0x00ff00ff;

export function channel(pixel: u32, index: i32): i32 {
  return (pixel >> (8 * index)) & 255;
}

function between(from: u32, to: u32, part: u32): u32 {
  const even = ((from & PAIR) * (256 - part) + (to & PAIR) * part) >> 8;
  const odd = ((from >> 8) & PAIR) * (256 - part) + ((to >> 8) & PAIR) * part;
  return (even & PAIR) | (odd & ~PAIR);
}

/** Where a new pixel lies among the old ones along one side, in 256ths. */
function samplePoint(at: i32, from: i32, to: i32): i32 {
  return max(0, min(256 * (from - 1), ((2 * at + 1) * from * 128) / to - 128));
}

/** Bilinear, which is enough because the art is never more than halved. */
export function resize(source: usize, oldWidth: i32, oldHeight: i32, target: usize, width: i32, height: i32): void {
  for (let y = 0; y < height; y++) {
    const row = samplePoint(y, oldHeight, height);
    const upper = source + 4 * oldWidth * (row >> 8);
    const lower = row & 255 ? upper + 4 * oldWidth : upper;
    for (let x = 0; x < width; x++, target += 4) {
      const column = samplePoint(x, oldWidth, width);
      const left = 4 * (column >> 8);
      const right = column & 255 ? left + 4 : left;
      const above = between(load<u32>(upper + left), load<u32>(upper + right), column & 255);
      const below = between(load<u32>(lower + left), load<u32>(lower + right), column & 255);
      store<u32>(target, between(above, below, row & 255));
    }
  }
}

function shade(level: i32, grey: i32): u32 {
  return grey < 128 ? (level * grey) >> 7 : level + (((255 - level) * (grey - 128)) >> 7);
}

/** Turns grey art into shades of one colour. */
export function tint(pixels: usize, count: i32, red: i32, green: i32, blue: i32): void {
  for (const end = pixels + 4 * count; pixels < end; pixels += 4) {
    const pixel = load<u32>(pixels);
    const alpha = channel(pixel, 3);
    if (alpha === 0) continue;
    const grey = min(255, (channel(pixel, 0) * 255) / alpha);
    store<u32>(
      pixels,
      between(0, shade(red, grey) | (shade(green, grey) << 8) | (shade(blue, grey) << 16) | 0xff000000, alpha + 1),
    );
  }
}

/** Divides the colours by alpha again, and then fades them. */
export function straighten(pixels: usize, count: i32, part: i32): void {
  for (const end = pixels + 4 * count; pixels < end; pixels += 4) {
    const alpha: i32 = load<u8>(pixels + 3);
    if (alpha > 0 && alpha < 255)
      for (let at = pixels; at < pixels + 3; at++) store<u8>(at, min(255, ((load<u8>(at) as i32) * 255) / alpha));
    store<u8>(pixels + 3, (alpha * part) >> 8);
  }
}

/** Lays a rectangle of one bitmap over another. A stride is the pixels from one row to the next. */
export function over(
  source: usize,
  sourceStride: i32,
  target: usize,
  targetStride: i32,
  width: i32,
  height: i32,
  part: i32,
): void {
  for (let y = 0; y < height; y++, source += 4 * sourceStride, target += 4 * targetStride) {
    for (let at = 0; at < 4 * width; at += 4) {
      const pixel = part === 256 ? load<u32>(source + at) : between(0, load<u32>(source + at), part);
      const alpha = pixel >> 24;
      if (alpha === 255) store<u32>(target + at, pixel);
      else if (alpha > 0) store<u32>(target + at, pixel + between(load<u32>(target + at), 0, alpha));
    }
  }
}
