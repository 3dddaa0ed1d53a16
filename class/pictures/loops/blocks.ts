/** Finds the block character and two colours that are nearest to each cell of 4×8 pixels. */
import { channel } from './bitmaps';

/** The sums of a cell's 8 rows, 4 columns, 4 quadrants and 6 sextants. Each has 16 bits for each of three channels. */
const SUM_COUNT = 22;
const SUMS = memory.data(SUM_COUNT * 8);
const COLUMNS = 8;
const QUADRANTS = 12;
const SEXTANTS = 16;
/** In the order of BLOCK_CHARACTERS in ../blocks.ts: a bit for each sum that is in the character's ink. */
const GLYPHS = memory.data<u16>([
  0x80, 0xc0, 0xe0, 0xf0, 0xf8, 0xfc, 0xfe, 0x100, 0x300, 0x700, 0x1000, 0x2000, 0x4000, 0x8000, 0x9000,
]);
/** Sextants come after those, by their six bits. Those with the last bit are the others with the colours swapped. */
const GLYPH_COUNT = 15;
const SEXTANT_COUNT = 32;
/** A cell whose squared error falls by less than this with any character is one colour. */
const EVEN = 1500;

/** The cell's first colour and another. `isFlat` says that it has no third. */
let first: i32 = 0;
let second: i32 = 0;
let isFlat = true;

function addTo(sum: i32, value: u64): void {
  store<u64>(SUMS + 8 * sum, load<u64>(SUMS + 8 * sum) + value);
}

function totalOf(sums: i32): u64 {
  let total: u64 = 0;
  for (; sums !== 0; sums &= sums - 1) total += load<u64>(SUMS + 8 * ctz(sums));
  return total;
}

/** The sextants are 3, 2 and 3 pixels tall. */
function pixelsIn(sums: i32): i32 {
  return 4 * popcnt(sums & 0xc00ff) + 8 * popcnt(sums & 0xff00) + 6 * popcnt(sums & 0x330000);
}

function level(total: u64, index: i32): i32 {
  return ((total >> (16 * index)) as i32) & 0xffff;
}

function mean(total: u64, count: i32): i32 {
  return (level(total, 0) / count) | ((level(total, 1) / count) << 8) | ((level(total, 2) / count) << 16);
}

function distance(a: i32, b: i32): i32 {
  return abs(channel(a, 0) - channel(b, 0)) + abs(channel(a, 1) - channel(b, 1)) + abs(channel(a, 2) - channel(b, 2));
}

function sumUp(pixels: usize, stride: i32): void {
  memory.fill(SUMS, 0, SUM_COUNT * 8);
  first = second = load<i32>(pixels) & 0xffffff;
  isFlat = true;
  for (let y = 0; y < 8; y++) {
    for (let x = 0; x < 4; x++) {
      const pixel = load<i32>(pixels + 4 * (y * stride + x)) & 0xffffff;
      if (second === first) second = pixel;
      else if (pixel !== first && pixel !== second) isFlat = false;
      const spread =
        (channel(pixel, 0) as u64) | ((channel(pixel, 1) as u64) << 16) | ((channel(pixel, 2) as u64) << 32);
      addTo(y, spread);
      addTo(COLUMNS + x, spread);
      addTo(QUADRANTS + 2 * (y >> 2) + (x >> 1), spread);
      addTo(SEXTANTS + (y < 3 ? 0 : y < 5 ? 2 : 4) + (x >> 1), spread);
    }
  }
}

/** Gives 0 for a character that is not to be used. Beside sextants, ▃ and ▅ would be thirds that do not line up. */
function inkOf(glyph: i32, sextants: bool): i32 {
  if (glyph >= GLYPH_COUNT) return (glyph - GLYPH_COUNT) << SEXTANTS;
  return sextants && (glyph === 2 || glyph === 4) ? 0 : (load<u16>(GLYPHS + 2 * glyph) as i32);
}

/** The split that leaves the least error is the one whose two mean colours, weighed by their sizes, differ most. */
function fit(result: usize, sextants: bool): void {
  const all = totalOf(0xf000);
  const glyphs = first === second ? 0 : GLYPH_COUNT + (sextants ? SEXTANT_COUNT : 0);
  let most = EVEN;
  let best = -1;
  let ink = mean(all, 32);
  let paper = ink;
  for (let glyph = 0; glyph < glyphs; glyph++) {
    const sums = inkOf(glyph, sextants);
    if (sums === 0) continue;
    const count = pixelsIn(sums);
    const inked = totalOf(sums);
    let gain = 0;
    for (let index = 0; index < 3; index++) {
      const apart = level(inked, index) - ((level(all, index) * count) >> 5);
      gain += apart * apart;
    }
    gain = (gain * 32) / (count * (32 - count));
    if (gain <= most) continue;
    most = gain;
    best = glyph;
    ink = mean(inked, count);
    paper = mean(all - inked, 32 - count);
  }
  // Pixel art keeps its exact colours: a blend of the two would blur its edge.
  if (isFlat && best >= 0) {
    ink = distance(ink, first) < distance(ink, second) ? first : second;
    paper = distance(paper, first) < distance(paper, second) ? first : second;
    if (ink === paper) best = -1;
  }
  store<i32>(result, best);
  store<i32>(result + 4, ink);
  store<i32>(result + 8, paper);
}

/** Gives three words for each cell: its character, or -1 for a space, then its ink and its paper. */
export function fitCells(pixels: usize, columns: i32, rows: i32, results: usize, sextants: bool): void {
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++, results += 12) {
      sumUp(pixels + 16 * (8 * y * columns + x), 4 * columns);
      fit(results, sextants);
    }
  }
}
