/** Finds the block character and two colours that are nearest to each cell of 4×8 pixels. */
import { channel } from './bitmaps';

/** The sums of a cell's 8 rows, 4 columns and 4 quadrants, in that order. Each has 16 bits for each of three channels. */
const SUMS = memory.data(16 * 8);
const COLUMNS = 8;
const QUADRANTS = 12;
/** In the order of BLOCK_CHARACTERS in ../blocks.ts: a bit for each sum that is in the character's ink. */
const GLYPHS = memory.data<u16>([
  0x80, 0xc0, 0xe0, 0xf0, 0xf8, 0xfc, 0xfe, 0x100, 0x300, 0x700, 0x1000, 0x2000, 0x4000, 0x8000, 0x9000,
]);
const GLYPH_COUNT = 15;
/** A cell whose squared error falls by less than this with any character is one colour. */
const EVEN = 1500;

function addTo(sum: i32, value: u64): void {
  store<u64>(SUMS + 8 * sum, load<u64>(SUMS + 8 * sum) + value);
}

function totalOf(sums: i32): u64 {
  let total: u64 = 0;
  for (; sums !== 0; sums &= sums - 1) total += load<u64>(SUMS + 8 * ctz(sums));
  return total;
}

function level(total: u64, index: i32): i32 {
  return ((total >> (16 * index)) as i32) & 0xffff;
}

function mean(total: u64, count: i32): i32 {
  return (level(total, 0) / count) | ((level(total, 1) / count) << 8) | ((level(total, 2) / count) << 16);
}

function sumUp(pixels: usize, stride: i32): void {
  memory.fill(SUMS, 0, 16 * 8);
  for (let y = 0; y < 8; y++) {
    for (let x = 0; x < 4; x++) {
      const pixel = load<u32>(pixels + 4 * (y * stride + x));
      const spread =
        (channel(pixel, 0) as u64) | ((channel(pixel, 1) as u64) << 16) | ((channel(pixel, 2) as u64) << 32);
      addTo(y, spread);
      addTo(COLUMNS + x, spread);
      addTo(QUADRANTS + 2 * (y >> 2) + (x >> 1), spread);
    }
  }
}

/** The split that leaves the least error is the one whose two mean colours, weighed by their sizes, differ most. */
function fit(result: usize): void {
  const all = totalOf(0xf000);
  let most = EVEN;
  store<i32>(result, -1);
  store<i32>(result + 4, mean(all, 32));
  store<i32>(result + 8, mean(all, 32));
  for (let glyph = 0; glyph < GLYPH_COUNT; glyph++) {
    const sums: i32 = load<u16>(GLYPHS + 2 * glyph);
    const count = popcnt(sums) * (sums < 1 << COLUMNS ? 4 : 8);
    const ink = totalOf(sums);
    let gain = 0;
    for (let index = 0; index < 3; index++) {
      const apart = level(ink, index) - ((level(all, index) * count) >> 5);
      gain += apart * apart;
    }
    gain = (gain * 32) / (count * (32 - count));
    if (gain <= most) continue;
    most = gain;
    store<i32>(result, glyph);
    store<i32>(result + 4, mean(ink, count));
    store<i32>(result + 8, mean(all - ink, 32 - count));
  }
}

/** Gives three words for each cell: its character, or -1 for a space, then its ink and its paper. */
export function fitCells(pixels: usize, columns: i32, rows: i32, results: usize): void {
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++, results += 12) {
      sumUp(pixels + 16 * (8 * y * columns + x), 4 * columns);
      fit(results);
    }
  }
}
