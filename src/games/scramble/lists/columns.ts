/** Finds the words and clues in a word list's rows, under any title and header. */
import { fold } from '../../../../class/anagram/letters';
import type { Table } from './table';

export interface Columns {
  readonly entries: (readonly [word: string, clue: string])[];
  /** What to tell the player, where the file could have meant something else. */
  readonly doubt?: string;
}

type Row = readonly string[];
type WordTest = (cell: string) => boolean;

const MOST_TITLE_ROWS = 10;
const MOST_COLUMNS = 20;
const ROWS_SAMPLED = 100;
const LONGEST_NAME = 60;
const WORD_NAMES =
  /^((SPELLING|VOCAB(ULARY)?|TARGET|NEW|KEY) ?)?(WORD|TERM)S?( ?LIST)?$|^(SPELLINGS?|VOCAB(ULARY)?|HEADWORD|WORT|BEGRIFF|VOKABEL|MOT|TERME|PALABRA|TERMINO|PAROLA|PALAVRA|WOORD|KELIME|СЛОВО|ΛΕΞΗ)$/;
const CLUE_NAMES =
  /^(CLUE|HINT|DEFINITION|MEANING|TRANSLATION|DESCRIPTION|SENTENCE|EXAMPLE|NOTE|COMMENT|EXPLANATION|HINWEIS|BEDEUTUNG|UBERSETZUNG|INDICE|TRADUCTION|PISTA|DEFINICION|ПЕРЕВОД)S?$/;
/** The names that head a column. The others may just as well be the title of the list. */
const COLUMN_NAMES = /^(WORD|TERM)S?$/;
const NUMBER_NAMES = /^(|#|NO|NR|NUM|NUMBER|ID|INDEX)$/;
/** Ordinary words alone, but a header when two of them head a table. */
const SIDE_NAMES =
  /^(FRONT|BACK|QUESTION|ANSWER|ENGLISH|FRENCH|SPANISH|GERMAN|ITALIAN|PORTUGUESE|DUTCH|RUSSIAN|GREEK|TURKISH|LATIN|DEUTSCH|ENGLISCH|FRANCAIS|ANGLAIS|ESPANOL|INGLES)$/;
/** A list number or a bullet in a column of its own. */
const MARK_CELL = /^(\(?\d*[.)]?|[a-z][.)]|[-*•·◦▪●o\uf0b7])$/;

function filled(row: Row): number {
  return row.filter(Boolean).length;
}

/** A header cell as the patterns expect it: "Spelling_word (UK):" gives SPELLING WORD. */
function nameIn(cell: string): string {
  const name = cell.slice(0, LONGEST_NAME).replace(/(?<![.:*])[.:*]+$/, '');
  return fold(
    name
      .replace(/\([^(]*\)$/, '')
      .trimEnd()
      .replace(/[\s_]+/g, ' '),
  );
}

/** The columns that a header names, or nothing if the row is not a header. `sure` says that it names both. */
function readHeader(row: Row): { word: number; clue: number; sure: boolean } | undefined {
  const names = row.slice(0, MOST_COLUMNS).map(nameIn);
  const first = names.findIndex((name) => !NUMBER_NAMES.test(name));
  if (first < 0) return undefined;
  const [word, clue] = [WORD_NAMES, CLUE_NAMES].map((pattern) => names.findIndex((name) => pattern.test(name)));
  if (word >= 0 && clue >= 0) return { word, clue, sure: true };
  if (word === first) return { word, clue: word + 1, sure: false };
  const sides = SIDE_NAMES.test(names[first]) && (SIDE_NAMES.test(names[first + 1] ?? '') || clue === first + 1);
  return sides ? { word: first, clue: first + 1, sure: true } : undefined;
}

/**
 * The index of the header row, or -1. The first row that is a header or begins with a word decides, unless the next
 * such row shows it up as a title: "Animals" above "Word, Clue", or "Spelling words" above "Word".
 */
function findHeader(rows: readonly Row[], isWord: WordTest): number {
  const [first, second] = rows
    .slice(0, MOST_TITLE_ROWS)
    .filter((row) => readHeader(row) || row.slice(0, filled(row) === 1 ? undefined : 1).some(isWord));
  if (!first) return -1;
  const [upper, lower] = [readHeader(first), second && readHeader(second)];
  const headsColumn = (row: Row, column: number): boolean => COLUMN_NAMES.test(nameIn(row[column]));
  const isTitle = upper
    ? lower && !upper.sure && !headsColumn(first, upper.word) && (lower.sure || headsColumn(second, lower.word))
    : lower?.sure && filled(first) === 1;
  return isTitle ? rows.indexOf(second) : upper ? rows.indexOf(first) : -1;
}

/** A clue with an unquoted delimiter in it overflows the table's last column. */
function entriesOf(
  rows: readonly Row[],
  columns: { word: number; clue: number },
  width: number,
  delimiter: string,
): Columns['entries'] {
  const joint = /\w|\s/.test(delimiter) ? delimiter : `${delimiter} `;
  const clueOf = (row: Row): string =>
    columns.clue === width - 1 && row.length > width
      ? row.slice(columns.clue).filter(Boolean).join(joint)
      : (row[columns.clue] ?? '');
  return rows.map((row) => [row[columns.word] ?? '', clueOf(row)]);
}

/** What else a table without a header could have meant. */
function doubtAbout(rows: readonly Row[], isWord: WordTest): string | undefined {
  const wordy = rows.filter((row) => filled(row) > 2 && row.filter(Boolean).every(isWord));
  if (wordy.length > 0 && wordy.length * 2 >= rows.length)
    return 'only the first word of each line is played. To play them all, put each on its own line.';
  const [first, ...rest] = rows;
  if (rest.length > 1 && filled(first) === 1 && isWord(first[0]) && rest.every((row) => filled(row) > 1))
    return `"${first[0]}" is played as a word. If it is a title, put # before it.`;
  return undefined;
}

function withoutHeader(all: readonly Row[], delimiter: string, isWord: WordTest): Columns {
  // Above a list of single words, a line that is no word may be a skipped entry, and so gets its warning.
  const start = all.findIndex((row) => filled(row) > 1 || row.some(isWord));
  const untitled = start > 0 && filled(all[start]) > 1 ? all.slice(start) : all;
  if (untitled.length === 1 && (delimiter === ',' || filled(untitled[0]) > 2))
    return { entries: untitled[0].filter(Boolean).map((cell) => [cell, '']) };

  // Empty columns and a column of numbers may come before the words.
  const sample = untitled.slice(0, ROWS_SAMPLED);
  let word = 0;
  while (sample.some((row) => row.length > word + 1) && sample.every((row) => MARK_CELL.test(row[word] ?? ''))) word++;
  const width = untitled.reduce(
    (least, row) => (row.length > word + 1 ? Math.min(least, row.length) : least),
    Infinity,
  );
  const entries = entriesOf(untitled, { word, clue: word + 1 }, width, delimiter);
  const fromWords = sample.map((row) => row.slice(word));
  return { entries, doubt: doubtAbout(fromWords, isWord) };
}

export function findColumns({ rows: all, delimiter }: Table, isWord: WordTest): Columns {
  const rows = all.filter((row) => !row[0].startsWith('#') || (row[0] === '#' && readHeader(row)?.sure));
  const at = findHeader(rows, isWord);
  const columns = at >= 0 && readHeader(rows[at]);
  // A last line of several words is the list itself, whatever it begins with.
  if (!columns || (at === rows.length - 1 && !columns.sure && filled(rows[at]) > 1))
    return withoutHeader(rows, delimiter, isWord);
  const body = rows.slice(at + 1);
  if (rows[at].length === 1) return withoutHeader(body, delimiter, isWord);
  return { entries: entriesOf(body, columns, rows[at].length, delimiter) };
}
