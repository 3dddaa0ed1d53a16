/** Splits the text of a word list into rows of cells, whichever way it was saved. */
import { UserError } from '../../../user-error';
import { cardIn, isPlayable, usesWord } from './card';
import { asLiteral, LONGEST_CELL, maskBrackets } from './cells';
import { isCloze } from './cloze';
import { guessDelimiter, rareMarkIn, sampleOf, TYPED, typedMarkIn } from './delimiter';
import { ROWS_SAMPLED } from './limits';
import { isMarked, LIST_MARK } from './list-marks';
import { roleOf } from './names';

export interface Row {
  /** Trimmed, and not all empty. */
  readonly cells: readonly string[];
  /** From 1. JSON's rows are counted instead. */
  readonly line: number;
}

export interface Table {
  readonly rows: readonly Row[];
  /** What it was read as, in words that follow "Read as". */
  readonly format: string;
  /** What parted the cells, where a clue may have held that too. */
  readonly delimiter?: string;
  /** It could as well be a list of words alone. */
  readonly isDoubtful?: boolean;
  /** What the file itself says of its columns. No header or heading is looked for in such a file. */
  readonly declared?: { readonly names?: readonly string[]; readonly passedOver?: readonly number[] };
}

const NOTES = 'notes, with a word and its clue on each line';
const DELIMITER_NAMES: Readonly<Record<string, string>> = {
  '\t': 'tab',
  ';': 'semicolon',
  ',': 'comma',
  '|': 'pipe',
  ':': 'colon',
  ' ': 'space',
};
/** Excel's own way to name the delimiter, on the first line. */
const NAMED_DELIMITER = /^"?sep=([^"\w\n])"?$/im;
const ANKI_HEADER = /^#(separator|html|columns|(?:guid|notetype|deck|tags) column):(.*)$/gm;
/** A quoted cell may run over lines that look like comments, and a # alone in its cell may head a column of numbers. */
const QUOTED_OR_COMMENT = /(?<=^|[,;\t] ?|")("[^"]*")|^[ \t]*#(?![,;\t]\w+[,;\t]).*/gm;
const FRONT_MATTER = /^---\n(?:[\w -].*\n){1,30}?---$/my;
/** A cell that is empty, underlines the one above, or fences code. */
const RULE = /^(?:[-=:_*]*|```\w*)$/;
const COUNTS = /(?<! ) +\d[\d.,% ]*$/;

function endsInCount(line: string): boolean {
  return line.length <= LONGEST_CELL && COUNTS.test(line) && /^[^,;\t|:=]+$/.test(line.replace(COUNTS, ''));
}

/** What is left out keeps its lines, so that later ones keep their numbers. */
function blanked(lines: string): string {
  return lines.replace(/.+/g, '');
}

function withoutComments(text: string): string {
  return text.includes('#') ? text.replace(QUOTED_OR_COMMENT, '$1') : text;
}

export function rowsOf(table: readonly string[][]): Row[] {
  const rows: Row[] = [];
  let line = 1;
  for (const cells of table) {
    const row = { cells, line: line++ };
    cells.forEach((cell, index) => {
      if (cell.includes('\n')) line += cell.split('\n').length - 1;
      cells[index] = cell.trim();
    });
    if (!cells.every((cell) => RULE.test(cell))) rows.push(row);
  }
  return rows;
}

/** A typed clue may begin with a quotation and go on, as in `"Eden" was one`, which CSV would write otherwise. */
function withQuotationsEscaped(text: string, delimiter: string): string {
  const escape = (cell: string): string => (/^"[^"]+" *[^" ]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return text.replace(/.+/g, (line) => line.split(delimiter).map(escape).join(delimiter));
}

function parseRows(content: string, delimiter: string, name: string): Row[] {
  // Most games never need it.
  const { parse } = require('papaparse') as typeof import('papaparse');
  const read = (table: string) => parse<string[]>(table, { delimiter, newline: '\n' });
  // People put a space after the delimiter, which would make the quotation mark an ordinary sign.
  let text = content.replaceAll(`${delimiter} "`, `${delimiter}"`);
  let { data, errors } = read(text);
  if (errors.length > 0) ({ data, errors } = read((text = withQuotationsEscaped(text, delimiter))));
  if (errors.length === 0) return rowsOf(data);
  throw new UserError(
    `${name}: a quotation mark on line ${text.slice(0, errors[0].index).split('\n').length} is never closed.`,
  );
}

function splitNote(line: string, markIn = typedMarkIn): string[] {
  const start = line.length - line.trimStart().replace(LIST_MARK, '').length;
  const mark = markIn(line.slice(start));
  return mark ? [line.slice(0, start + mark.index), line.slice(start + mark.index + mark[0].length)] : [line];
}

/** A line that is indented further than a note, and is no note or item itself, carries that note's clue on. */
function splitNotes(text: string): string[][] {
  let open: { note: string[]; indent: number } | undefined;
  return text.split('\n').map((line) => {
    const [note, indent] = [splitNote(line), line.search(/\S/)];
    if (open && note.length === 1 && indent > open.indent && !isMarked(line.trim())) {
      open.note[1] += ` ${line.trim()}`;
      return [''];
    }
    open = note[1]?.trim() ? { note, indent } : undefined;
    return note;
  });
}

/** Where most notes have a sentence under them that uses the word, those sentences are no cards. */
function withoutExamples(notes: string[][]): string[][] {
  const isExample = ([text]: string[], at: number): boolean => {
    const [word, clue] = notes[at - 1] ?? [];
    return clue !== undefined && text.split(' ', 3).length > 2 && usesWord(text, cardIn(word.trim()).word);
  };
  const sample = notes.slice(0, ROWS_SAMPLED);
  if (sample.filter(isExample).length * 2 <= sample.filter((note) => note.length > 1).length) return notes;
  return notes.map((note, at) => (isExample(note, at) ? [''] : note));
}

function readNotes(text: string, name: string): Table {
  const notes = withoutExamples(splitNotes(text));
  const pairs = notes.filter((note) => note.length > 1);
  // In "Week 1: cat, dog" and "Words: cat, dog", the list is what follows the label.
  const isLabel = ([label, rest]: string[]): boolean =>
    rest.includes(',') && !TYPED.test(rest) && (!isPlayable(label) || roleOf(label) === 'word');
  if (pairs.length === 0 || !pairs.every(isLabel)) return { rows: rowsOf(notes), format: NOTES };
  const rows = parseRows(notes.map((note) => note.at(-1)).join('\n'), ',', name);
  return {
    rows: rows.flatMap(({ cells, line }) => cells.filter(Boolean).map((cell) => ({ cells: [cell], line }))),
    format: 'words parted by commas',
  };
}

/** Anki's export says what its separator is, what its columns are called, and which hold no field. */
function readAnki(text: string, name: string): Table | undefined {
  const headers = [...text.slice(0, 4096).matchAll(ANKI_HEADER)];
  if (headers.length === 0) return undefined;
  const valueOf = (key: string): string | undefined => headers.find((header) => header[1] === key)?.[2];
  // A note's id may begin with the sign of a comment.
  const body = valueOf('guid column') ? text.replace(/^(?:#[a-z ]+:.*\n)+/, blanked) : withoutComments(text);
  const separator = valueOf('separator') ?? guessDelimiter(sampleOf(body)) ?? '\t';
  const marks = Object.keys(DELIMITER_NAMES);
  const delimiter = marks.find(
    (mark) => mark === separator || DELIMITER_NAMES[mark] === separator.trim().toLowerCase(),
  );
  if (delimiter === undefined) {
    const line = text.slice(0, text.indexOf('#separator')).split('\n').length;
    throw new UserError(
      `${name}: line ${line} names a separator that is none of ${Object.values(DELIMITER_NAMES).join(', ')}.`,
    );
  }
  const passedOver = headers.filter(([, key]) => key.endsWith(' column')).map(([, , number]) => Number(number) - 1);
  const names = valueOf('columns')?.split(delimiter);
  const parsed = parseRows(body, delimiter, name);
  const isHtml = valueOf('html')?.trim().toLowerCase() !== 'false';
  const rows = isHtml ? parsed : parsed.map(({ cells, line }) => ({ cells: cells.map(asLiteral), line }));
  return { rows, format: 'an Anki export', declared: { names, passedOver } };
}

/** Quizlet can put every card on one line: "perro,dog;gato,cat". */
function cardsOnOneLine(line: string): string[] | undefined {
  return [';', ',']
    .map((mark) => line.split(mark).filter((card) => card.trim() !== ''))
    .find((cards) => cards.length > 1 && cards.every((card) => /[,\t]/.test(card) || TYPED.test(card)));
}

/** Columns that were lined up with the space bar. */
function isInSpacedColumns(lines: readonly string[]): boolean {
  const isSpaced = (line: string): boolean =>
    /^[^,;\t|:=–—]+$/.test(line) && /\S {2,}[^\s-]/.test(line.replace(LIST_MARK, ''));
  return lines.filter(isSpaced).length * 2 > lines.length;
}

/** Lines with no mark in them are a word each, unless they come in pairs, or are too long for a phrase. */
function readLines(rows: readonly Row[]): Table {
  const isPaired = ({ line }: Row, at: number): boolean =>
    at === 0 || (line === rows[at - 1].line + 1) === (at % 2 === 1);
  if (rows.length > 4 && rows.length % 2 === 0 && rows.every(isPaired)) {
    const cards = rows.flatMap(({ cells, line }, at) =>
      at % 2 === 0 ? { cells: [...cells, ...rows[at + 1].cells], line } : [],
    );
    return { rows: cards, format: 'cards of two lines', isDoubtful: true };
  }
  const isFull = ({ cells: [text] }: Row): boolean => text.split(' ', 4).length > 3 && !isPlayable(text);
  // The last line of a paragraph may be short.
  if (rows.length > 0 && isFull(rows[0]) && rows.slice(1, -1).every(isFull)) {
    const words = rows.flatMap(({ cells, line }) => cells[0].split(/ +/).map((word) => ({ cells: [word], line })));
    return { rows: words, format: 'words parted by spaces' };
  }
  return { rows, format: 'a word on each line' };
}

function splitAt(mark: RegExp, text: string): Table {
  const notes = text.split('\n').map((line) => splitNote(line, (rest) => mark.exec(maskBrackets(rest))));
  return { rows: rowsOf(notes), format: NOTES };
}

/** The bar that opens each row of a Markdown table parts nothing, and nor does one with a backslash before it. */
function withoutMarkdownBars(text: string): string {
  return text.replace(/^ *\|(?=.*\| *$)/gm, '').replaceAll('\\|', '&#124;');
}

/** Quizlet puts no quotation marks round a definition of several lines. */
function withCluesJoined(rows: readonly Row[]): Row[] {
  const joined: Row[] = [];
  rows.forEach((row, at) => {
    const [[text], above] = [row.cells, joined.at(-1)];
    const isUnder = row.cells.length === 1 && above?.cells.length === 2 && row.line === rows[at - 1].line + 1;
    if (isUnder && text.split(' ', 3).length > 2 && /^[a-z(]|[.!?)]$/.test(text))
      joined[joined.length - 1] = { ...above, cells: [above.cells[0], `${above.cells[1]} ${text}`] };
    else joined.push(row);
  });
  return joined;
}

/** `content` has no control characters but tabs and line feeds. */
export function readTable(content: string, name: string): Table {
  const anki = readAnki(content, name);
  if (anki) return anki;
  const text = withoutComments(
    content
      .replace(NAMED_DELIMITER, '')
      .replace(FRONT_MATTER, (matter) => (matter.includes(': ') ? blanked(matter) : matter)),
  );
  const lines = sampleOf(text);
  // The commas of a cloze note belong to its sentence.
  if (lines.filter(isCloze).length * 2 > lines.length && !/\.csv$/i.test(name))
    return { rows: parseRows(text, '\t', name), format: 'cloze notes' };
  const cards = lines.length === 1 && !text.includes('"') && cardsOnOneLine(lines[0]);
  if (cards) {
    const table = readTable(cards.join('\n'), name);
    const line = text.slice(0, text.search(/\S/)).split('\n').length;
    return { ...table, rows: table.rows.map(({ cells }) => ({ cells, line })), format: 'cards on one line' };
  }
  const named = NAMED_DELIMITER.exec(content)?.[1];
  if (!named && lines.filter(endsInCount).length > Math.max(1, 0.7 * lines.length))
    return {
      rows: rowsOf(text.split('\n').map((line) => [line.slice(0, LONGEST_CELL).replace(COUNTS, '')])),
      format: 'words with their counts',
    };
  if (!named && isInSpacedColumns(lines)) return readTable(text.replace(/(?<=\S) {2,}/g, '\t'), name);
  const rareMark = !named && rareMarkIn(lines);
  if (rareMark) return splitAt(rareMark, text);
  const delimiter = named ?? guessDelimiter(lines);
  if (delimiter === undefined) return readNotes(text, name);
  const parsed = parseRows(delimiter === '|' ? withoutMarkdownBars(text) : text, delimiter, name);
  const rows = delimiter === '\t' ? withCluesJoined(parsed) : parsed;
  if (rows.every(({ cells }) => cells.length === 1))
    return lines.length > 1 && lines.every((line) => line.includes(' / '))
      ? { ...splitAt(/ \/ /, text), isDoubtful: true }
      : readLines(rows);
  return { rows, format: `a table parted by ${DELIMITER_NAMES[delimiter] ?? delimiter}s`, delimiter };
}
