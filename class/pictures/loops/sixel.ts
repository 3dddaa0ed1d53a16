/**
 * The body of a sixel image: its palette, and then bands of six rows. Each band is drawn once for each of its colours,
 * with a character for each column.
 *
 * Colours join a list as they are first met, and a pixel is always drawn in the same one. So any art looks right, and no
 * seam shows between rectangles that were sent at different times.
 */
import { channel } from './bitmaps';

const REGISTERS = 255;
const MOST_COLORS = 4000;
/** Colours nearer than this, squared, are drawn as one. Dark ones must be nearer, or their gradients would band. */
const SAME_DARK = 40;
const SAME_BRIGHT = 520;
const BUCKETS = 1 << 18;
/** For a band twice as wide as the widest picture. */
const MOST_MARKS = 6 * 4800 + REGISTERS;

const COLORS = memory.data(4 * MOST_COLORS);
/** For each bucket of six bits a channel, 1 more than its place in COLORS. */
const NEAREST = memory.data(2 * BUCKETS);
/** For each colour, 1 more than its register in the image at hand. */
const REGISTER_OF = memory.data(MOST_COLORS);
const PALETTE = memory.data(4 * REGISTERS);
// Each register's marks in a band are a linked list, so that no time goes on the columns that lack it. The first
// entries are no marks, but the heads of the lists.
const LAST_MARK = memory.data(2 * REGISTERS);
const NEXT_MARK = memory.data(2 * MOST_MARKS);
const MARK_COLUMN = memory.data(2 * MOST_MARKS);
const MARK_BITS = memory.data(MOST_MARKS);

let colorCount = 0;
let output: usize = 0;

function apart(a: u32, b: u32): i32 {
  const red = channel(a, 0) - channel(b, 0);
  const green = channel(a, 1) - channel(b, 1);
  const blue = channel(a, 2) - channel(b, 2);
  return red * red + green * green + blue * blue;
}

function closest(list: usize, count: i32, pixel: u32): i32 {
  let best = 0;
  for (let at = 0, least = i32.MAX_VALUE; at < count; at++) {
    const distance = apart(load<u32>(list + 4 * at), pixel);
    if (distance >= least) continue;
    best = at;
    least = distance;
  }
  return best;
}

function colorOf(pixel: u32): i32 {
  // The eye is less particular about bright colours, and fewer buckets mean fewer searches.
  const bits = pixel & 0x808080 ? pixel & 0xf8f8f8 : pixel;
  const bucket = NEAREST + 2 * (((bits >> 2) & 0x3f) | ((bits >> 4) & 0xfc0) | ((bits >> 6) & 0x3f000));
  if (load<u16>(bucket) === 0) {
    let color = closest(COLORS, colorCount, pixel);
    const light = max(channel(pixel, 0), max(channel(pixel, 1), channel(pixel, 2)));
    const same = SAME_DARK + (((SAME_BRIGHT - SAME_DARK) * light * light) >> 16);
    if (colorCount === 0 || (apart(load<u32>(COLORS + 4 * color), pixel) > same && colorCount < MOST_COLORS))
      store<u32>(COLORS + 4 * (color = colorCount++), pixel);
    store<u16>(bucket, color + 1);
  }
  return load<u16>(bucket) - 1;
}

/** Starts again with only the background, which is then exact, so that the picture's edge does not show. */
export function forgetColors(background: u32): void {
  memory.fill(NEAREST, 0, 2 * BUCKETS);
  colorCount = 0;
  colorOf(background);
}

function put(char: i32): void {
  store<u8>(output++, char);
}

function putNumber(before: i32, value: i32): void {
  put(before);
  for (let unit = value > 999 ? 1000 : value > 99 ? 100 : value > 9 ? 10 : 1; unit > 0; unit /= 10)
    put(48 + ((value / unit) % 10));
}

function putRun(bits: i32, count: i32): void {
  if (count > 3) putNumber(33 /* ! */, count);
  for (let left = count > 3 ? 1 : count; left > 0; left--) put(63 + bits);
}

/** Replaces each pixel by its register. Returns how many there are, or -1 if too few and `mayFail`. */
function index(pixels: usize, count: i32, mayFail: bool): i32 {
  let used = 0;
  memory.fill(REGISTER_OF, 0, MOST_COLORS);
  for (const end = pixels + 4 * count; pixels < end; pixels += 4) {
    const color = colorOf(load<u32>(pixels));
    if (load<u8>(REGISTER_OF + color) === 0) {
      const pixel = load<u32>(COLORS + 4 * color);
      if (used === REGISTERS && mayFail) return -1;
      store<u8>(REGISTER_OF + color, 1 + (used < REGISTERS ? used : closest(PALETTE, used, pixel)));
      if (used < REGISTERS) store<u32>(PALETTE + 4 * used++, pixel);
    }
    store<u32>(pixels, load<u8>(REGISTER_OF + color) - 1);
  }
  return used;
}

function listMarks(band: usize, width: i32, rows: i32): void {
  for (let register = 0; register < REGISTERS; register++) store<u16>(LAST_MARK + 2 * register, register);
  memory.fill(NEXT_MARK, 0, 2 * REGISTERS);
  memory.fill(MARK_COLUMN, 255, 2 * REGISTERS);
  for (let x = 0, marks = REGISTERS; x < width; x++) {
    for (let row = 0; row < rows; row++) {
      const last = LAST_MARK + 2 * load<u32>(band + 4 * (row * width + x));
      let mark: i32 = load<u16>(last);
      if ((load<u16>(MARK_COLUMN + 2 * mark) as i32) !== x) {
        store<u16>(NEXT_MARK + 2 * mark, marks);
        store<u16>(last, (mark = marks++));
        store<u16>(NEXT_MARK + 2 * mark, 0);
        store<u16>(MARK_COLUMN + 2 * mark, x);
        store<u8>(MARK_BITS + mark, 0);
      }
      store<u8>(MARK_BITS + mark, (load<u8>(MARK_BITS + mark) as i32) | (1 << row));
    }
  }
}

function putMarks(register: i32): void {
  let mark: i32 = load<u16>(NEXT_MARK + 2 * register);
  if (mark === 0) return;
  putNumber(35 /* # */, register);
  for (let x = 0; mark !== 0;) {
    const from: i32 = load<u16>(MARK_COLUMN + 2 * mark);
    const bits = load<u8>(MARK_BITS + mark);
    putRun(0, from - x);
    for (
      x = from;
      mark !== 0 && (load<u16>(MARK_COLUMN + 2 * mark) as i32) === x && load<u8>(MARK_BITS + mark) === bits;
      x++
    )
      mark = load<u16>(NEXT_MARK + 2 * mark);
    putRun(bits, x - from);
  }
  put(36 /* $ */);
}

/** Spoils the pixels. Returns the length of the text, or -1 if they have too many colours and `mayFail`. */
export function encodeSixel(pixels: usize, width: i32, height: i32, text: usize, mayFail: bool): i32 {
  const used = index(pixels, width * height, mayFail);
  if (used < 0) return -1;
  output = text;
  for (let register = 0; register < used; register++) {
    putNumber(35 /* # */, register);
    putNumber(59 /* ; */, 2);
    for (let at = 0; at < 3; at++) putNumber(59, (channel(load<u32>(PALETTE + 4 * register), at) * 100 + 127) / 255);
  }
  for (let top = 0; top < height; top += 6) {
    listMarks(pixels + 4 * top * width, width, min(6, height - top));
    for (let register = 0; register < used; register++) putMarks(register);
    if (top + 6 < height) store<u8>(output - 1, 45 /* - */);
  }
  return (output - text) as i32;
}
