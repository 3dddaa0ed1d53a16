/**
 * The body of a sixel image. It goes in bands of six rows, and each band is drawn once for each of its colours, with a
 * character for each column. The `sixel` package does this five times as slowly, which the first picture cannot afford.
 */
const BAND_ROWS = 6;
const COLORS = 256;
/** For a band twice as wide as the widest picture. */
const MOST_MARKS = BAND_ROWS * 4800 + COLORS + 1;
const BLANK = 63;
const [REPEAT, COLOR, RETURN, NEXT_BAND, ZERO] = [...'!#$-0'].map((char) => char.charCodeAt(0));

// Each colour's marks in a band are a list, linked through these, so that no time goes on the columns that lack it.
// The first entries are no marks, but the heads of the lists.
const lastMark = new Int32Array(COLORS);
const markColumn = new Int32Array(MOST_MARKS);
const markBits = new Uint8Array(MOST_MARKS);
const nextMark = new Int32Array(MOST_MARKS);
// A mark takes at most a gap and a run of six characters each, and a colour five.
const output = Buffer.allocUnsafeSlow(12 * MOST_MARKS + 5 * COLORS);

function putNumber(at: number, value: number): number {
  const digits = value > 999 ? 4 : value > 99 ? 3 : value > 9 ? 2 : 1;
  for (let digit = digits - 1; digit >= 0; digit--, value = (value / 10) | 0) output[at + digit] = ZERO + (value % 10);
  return at + digits;
}

function putRun(at: number, char: number, count: number): number {
  if (count > 3) {
    output[at] = REPEAT;
    at = putNumber(at + 1, count);
    count = 1;
  }
  while (count-- > 0) output[at++] = char;
  return at;
}

/** Adds the marks of one column, after `marks` earlier ones. Returns how many there are now. */
function markColumnAt(indices: Uint8Array, from: number, to: number, width: number, x: number, marks: number): number {
  for (let at = from, bit = 1; at < to; at += width, bit <<= 1) {
    const color = indices[at];
    let last = lastMark[color];
    if (markColumn[last] !== x) {
      nextMark[last] = ++marks;
      lastMark[color] = last = marks;
      markColumn[last] = x;
      markBits[last] = nextMark[last] = 0;
    }
    markBits[last] |= bit;
  }
  return marks;
}

function listMarks(indices: Uint8Array, start: number, width: number, rows: number): void {
  for (let color = 0; color < COLORS; color++) {
    lastMark[color] = color;
    nextMark[color] = 0;
    markColumn[color] = -1;
  }
  for (let x = 0, marks = COLORS; x < width; x++)
    marks = markColumnAt(indices, start + x, start + rows * width, width, x, marks);
}

function putColor(at: number, color: number): number {
  output[at] = COLOR;
  at = putNumber(at + 1, color);
  for (let mark = nextMark[color], x = 0; mark !== 0;) {
    const from = markColumn[mark];
    const bits = markBits[mark];
    at = putRun(at, BLANK, from - x);
    for (x = from; mark !== 0 && markColumn[mark] === x && markBits[mark] === bits; x++) mark = nextMark[mark];
    at = putRun(at, BLANK + bits, x - from);
  }
  output[at] = RETURN;
  return at + 1;
}

export function encodeBands(indices: Uint8Array, width: number, height: number, colors: number): string {
  let text = '';
  for (let top = 0; top < height; top += BAND_ROWS) {
    listMarks(indices, top * width, width, Math.min(BAND_ROWS, height - top));
    let at = 0;
    for (let color = 0; color < colors; color++) if (nextMark[color] !== 0) at = putColor(at, color);
    if (top + BAND_ROWS < height) output[at - 1] = NEXT_BAND;
    text += output.toString('latin1', 0, at);
  }
  return text;
}
