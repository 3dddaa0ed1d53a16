/**
 * The body of a sixel image. It goes in bands of six rows, and each band is drawn once for each of its colours, with a
 * character for each column. The `sixel` package does this five times as slowly, which the first picture cannot afford.
 */
const BAND_ROWS = 6;
const BLANK = 63;
const [REPEAT, COLOR, RETURN, NEXT_BAND, ZERO] = [...'!#$-0'].map((char) => char.charCodeAt(0));

// Each colour's marks in a band are a list, linked through these, so that no time goes on the columns that lack it.
const firstMark = new Int32Array(256);
const lastMark = new Int32Array(256);
let markColumn = new Int32Array(0);
let markBits = new Uint8Array(0);
let nextMark = new Int32Array(0);
let output = Buffer.alloc(0);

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

function listMarks(indices: Uint8Array, start: number, width: number, rows: number): void {
  let marks = 0;
  firstMark.fill(0);
  for (let x = 0; x < width; x++) {
    for (let row = 0; row < rows; row++) {
      const color = indices[start + row * width + x];
      if (firstMark[color] === 0 || markColumn[lastMark[color]] !== x) {
        marks++;
        if (firstMark[color] === 0) firstMark[color] = marks;
        else nextMark[lastMark[color]] = marks;
        lastMark[color] = marks;
        markColumn[marks] = x;
        markBits[marks] = nextMark[marks] = 0;
      }
      markBits[lastMark[color]] |= 1 << row;
    }
  }
}

function putColor(at: number, color: number): number {
  output[at] = COLOR;
  at = putNumber(at + 1, color);
  for (let mark = firstMark[color], x = 0; mark !== 0;) {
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
  const mostMarks = BAND_ROWS * width + 1;
  if (markBits.length < mostMarks) {
    [markColumn, nextMark] = [new Int32Array(mostMarks), new Int32Array(mostMarks)];
    markBits = new Uint8Array(mostMarks);
    // A mark takes at most a gap and a run of six characters each, and a colour five.
    output = Buffer.alloc(12 * mostMarks + 5 * firstMark.length);
  }
  let text = '';
  for (let top = 0; top < height; top += BAND_ROWS) {
    listMarks(indices, top * width, width, Math.min(BAND_ROWS, height - top));
    let at = 0;
    for (let color = 0; color < colors; color++) if (firstMark[color] !== 0) at = putColor(at, color);
    if (top + BAND_ROWS < height) output[at - 1] = NEXT_BAND;
    text += output.toString('latin1', 0, at);
  }
  return text;
}
