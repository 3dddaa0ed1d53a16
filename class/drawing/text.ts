/** Text as a terminal shows it: cleaned of control sequences, measured in cells, wrapped. */
import type { Color } from './themes';

/** A piece of text, alone or with its colour. */
export type Span = string | readonly [text: string, color: Color];
export type Line = string | readonly Span[];

const ESCAPE_SEQUENCES = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\))/g;
const CONTROLS = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;

/** Removes whatever a terminal would obey rather than show. Line feeds and tabs stay. */
export function cleanText(text: string): string {
  return text.replace(ESCAPE_SEQUENCES, '').replace(CONTROLS, '');
}

/** As `cleanText`, on one line. */
export function cleanLine(text: string): string {
  return isSimple(text) || isCommonEmoji(text) ? text : cleanText(text).replace(/[\n\t]/g, ' ');
}

// Latin, Greek and Cyrillic letters, arrows, lines and blocks are one cell each, and the emoji of a first frame are two. Knowing that spares the first
// frame from loading Unicode's tables, which costs more than drawing it.
const NARROW = /^[ -~\xa0-\xac\xae-\u02ff\u0386-\u0481\u2010-\u2027\u2190-\u21ff\u2500-\u25fc\u2605\u2713-\u2727]*$/;
/** Kana, Han and Hangul syllables, which are two cells each. */
const WIDE = /[ぁ-ゖァ-ー一-鿿가-힣]/g;
const OTHER_EMOJI = [0x1f31f, 0x1f48e, 0x1f4a5, 0x1f525];

let segmenter: Intl.Segmenter | undefined;

function measure(grapheme: string): number {
  // Loaded only for text that needs it.
  return (require('fast-string-width') as { default(text: string): number }).default(grapheme);
}

/** Whether text is safe to show as it is, at one cell for each UTF-16 unit. Nearly all text is. */
export function isSimple(text: string): boolean {
  return NARROW.test(text);
}

/** Plants and food, and a few more. */
function isCommonEmoji(text: string): boolean {
  const code = text.length === 2 ? (text.codePointAt(0) ?? 0) : 0;
  return (code >= 0x1f337 && code <= 0x1f37c) || (code >= 0x1f950 && code <= 0x1f96f) || OTHER_EMOJI.includes(code);
}

/** Splits text into what a reader sees as single characters. */
export function graphemes(text: string): string[] {
  if (isCommonEmoji(text)) return [text];
  const points = [...text];
  if (isSimple(text) || points.every((point) => isCommonEmoji(point) || isSimple(point))) return points;
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** The cells that one grapheme takes: 0, 1 or 2. */
export function cellsOf(grapheme: string): number {
  if (isCommonEmoji(grapheme)) return 2;
  if (isSimple(grapheme)) return 1;
  if (/^[\p{M}\p{Cf}]+$/u.test(grapheme)) return 0;
  // Terminals give a spacing mark, such as a Devanagari vowel sign, a cell of its own.
  return Math.min(2, measure(grapheme) + (grapheme.match(/\p{Mc}/gu)?.length ?? 0));
}

export function spansOf(line: Line): readonly Span[] {
  return typeof line === 'string' ? [line] : line;
}

export function textOf(line: Line): string {
  if (typeof line === 'string') return line;
  return line.reduce<string>((text, span) => text + (typeof span === 'string' ? span : span[0]), '');
}

export function widthOf(line: Line): number {
  const text = textOf(line);
  if (isSimple(text)) return text.length;
  const doubled = text.replace(WIDE, '..');
  if (isSimple(doubled)) return doubled.length;
  return graphemes(cleanLine(text)).reduce((sum, grapheme) => sum + cellsOf(grapheme), 0);
}

/** Splits off as much of the start of `text` as fits in `width` cells. */
function cut(text: string, width: number): [head: string, tail: string] {
  let head = '';
  let used = 0;
  for (const grapheme of graphemes(text)) {
    used += cellsOf(grapheme);
    if (used > width && head) break;
    head += grapheme;
  }
  return [head, text.slice(head.length)];
}

export function truncate(text: string, width: number): string {
  return widthOf(text) <= width ? text : `${cut(text, width - 1)[0]}…`;
}

export function pad(text: string, width: number, side: 'left' | 'right' = 'right'): string {
  const spaces = ' '.repeat(Math.max(0, width - widthOf(text)));
  return side === 'right' ? text + spaces : spaces + text;
}

/** Breaks a line at spaces, keeping its colours. Lines after the first begin with `indent` spaces. */
export function wrap(line: Line, width: number, indent = 0): Span[][] {
  const hang = indent < width / 2 ? indent : 0;
  const lines: Span[][] = [[]];
  let used = 0;
  const breakLine = (): void => {
    lines.push([' '.repeat(hang)]);
    used = hang;
  };
  for (const span of spansOf(line)) {
    // A span's words on one row are joined, since one piece is quicker to paint than many.
    let piece: { row: Span[]; at: number; text: string } | undefined;
    const add = (text: string): void => {
      const row = lines[lines.length - 1];
      if (piece?.row !== row) piece = { row, at: row.length, text: '' };
      piece.text += text;
      row[piece.at] = typeof span === 'string' ? piece.text : [piece.text, span[1]];
      used += widthOf(text);
    };
    for (let word of cleanLine(textOf([span])).match(/ +|[^ ]+/g) ?? []) {
      if (word.startsWith(' ')) {
        add(word.slice(0, Math.max(0, width - used)));
        continue;
      }
      if (used > hang && used + widthOf(word) > width) breakLine();
      while (used + widthOf(word) > width) {
        const [head, tail] = cut(word, width - used);
        if (tail === '') break;
        add(head);
        breakLine();
        word = tail;
      }
      add(word);
    }
  }
  return lines;
}
