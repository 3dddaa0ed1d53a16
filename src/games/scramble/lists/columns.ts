/** Chooses the column of words and the column of clues. */
import { listOf } from '../../../text/format';
import { UserError } from '../../../user-error';
import { isEnglish } from '../word-data';
import { cardIn, isOneWord, isPlayable, usesWord } from './card';
import { LONGEST_CELL, plainText } from './cells';
import { filled, NUMBER } from './headings';
import { isGrammar, nameIn, roleOfHeader, type Role } from './names';
import { isPronunciation } from './pronunciation';
import type { Row } from './table';
import { MOST_COLUMNS, ROWS_SAMPLED } from './limits';

/** The values of --sheet, --word-column and --clue-column. */
export interface Choice {
  readonly sheet?: string;
  readonly word?: string;
  readonly clue?: string;
}

export interface Columns {
  /** From 0, or `all` where every cell is a word. */
  readonly word: number | 'all';
  readonly clue?: number;
  /** The file could well have meant something else. */
  readonly isDoubtful: boolean;
}

export interface Grid {
  readonly rows: readonly Row[];
  readonly names?: readonly string[];
  readonly passedOver?: readonly number[];
  readonly delimiter?: string;
}

interface Column {
  readonly index: number;
  readonly role?: Role;
  readonly cells: readonly string[];
}

const WORDS_LOOKED_UP = 12;
/** A list number or a bullet in a column of its own. */
const MARK = /^([a-z][.)]|[-*•·◦▪●o\uf0b7])$/;

const distinct = ({ cells }: Column): number => new Set(cells).size;
const isMostly = <Item>(items: readonly Item[], test: (item: Item) => boolean): boolean =>
  items.filter(test).length * 2 > items.length;

/** Numbers, bullets, grammar and one value throughout are neither words nor clues. */
function holdsText(column: Column, rowCount: number): boolean {
  const { cells, role } = column;
  if (cells.length === 0) return false;
  if (role === 'word' || role === 'clue' || role === 'side') return true;
  if (role === 'other' || isMostly(cells, (cell) => NUMBER.test(cell) || MARK.test(cell))) return false;
  return !cells.every(isGrammar) && !(rowCount > 2 && cells.length === rowCount && distinct(column) === 1);
}

function areEnglish(cells: readonly string[]): boolean {
  return cells.slice(0, WORDS_LOOKED_UP).every((cell) => isOneWord(cell) && isEnglish(cardIn(cell).word));
}

/** Whether the rows are only a list of words that has been wrapped, and if so, whether that is certain. */
function asWrapped(rows: readonly Row[], delimiter?: string): Columns | undefined {
  const cells = rows.flatMap((row) => row.cells.filter(Boolean));
  const [last, ...others] = rows.toReversed();
  if (others.length === 0)
    return delimiter === ',' || filled(last) > 2 ? { word: 'all', isDoubtful: false } : undefined;
  const runsOn = (row: Row): boolean => row.cells.length > 1 && row.cells.at(-1) === '';
  if (
    delimiter === ',' &&
    others.every(runsOn) &&
    !runsOn(last) &&
    new Set(rows.map(filled)).size + filled(others[0]) > 3 &&
    isMostly(cells, isOneWord)
  )
    return { word: 'all', isDoubtful: false };
  const narrowest = Math.min(...others.map(filled));
  const isRagged = narrowest > 3 && rows.some((row) => row.cells.length !== last.cells.length);
  const isRepetitive = new Set(cells).size < 0.9 * cells.length;
  return narrowest > 2 && !isRepetitive && ((isRagged && cells.every(isPlayable)) || areEnglish(cells))
    ? { word: 'all', isDoubtful: true }
    : undefined;
}

/** The place from 0 of what a flag gives by number or by name, or -1. */
export function placeOf(value: string, names: readonly string[]): number {
  return /^\d+$/.test(value) ? Number(value) - 1 : names.findIndex((name) => nameIn(name) === nameIn(value));
}

function chosen(flag: string, value: string, names: readonly string[], width: number): number {
  const index = placeOf(value, names);
  if (index >= 0 && index < width) return index;
  const known = names
    .filter(Boolean)
    .slice(0, 10)
    .map((name) => `"${name.slice(0, 30)}"`);
  const numbers = width > 1 ? `a number from 1 to ${width}` : '1';
  throw new UserError(`${flag}: the list has no column "${value}". Use ${listOf([numbers, ...known], 'or')}.`);
}

export function countColumns({ rows, names = [] }: Grid): number {
  const widths = rows.slice(0, ROWS_SAMPLED).map(({ cells }) => cells.length);
  return Math.min(MOST_COLUMNS, Math.max(1, names.length, ...widths));
}

/** The first column that can hold the words, unless it holds definitions of the single words in a later one. */
function wordColumnAmong(columns: readonly Column[]): { column?: Column; isSwapped: boolean } {
  const named = columns.find(({ role }) => role === 'word');
  const [first, ...later] = columns.filter(({ role }) => role !== 'clue' && role !== 'remark');
  if (named || !first) return { column: named ?? columns.at(0), isSwapped: false };
  const lengthOf = (cell: string): number => cardIn(cell).word.split(' ').length;
  const defined =
    isMostly(first.cells, (cell) => lengthOf(cell) > 3 && !isPlayable(cell)) &&
    later.find(({ cells }) => isMostly(cells, (cell) => lengthOf(cell) < 3 && isPlayable(cell)));
  return { column: defined || first, isSwapped: Boolean(defined) };
}

function isPronounced({ index }: Column, word: number, rows: readonly Row[]): boolean {
  return isMostly(rows, ({ cells }) => isPronunciation(cells[index] ?? '', cells[word] ?? ''));
}

/** Whatever it is called, a column that is mostly empty or gives the word away makes poor clues. */
function makesPoorClues(column: Column, word: number, rows: readonly Row[]): boolean {
  const isExample = ({ cells: { [word]: cell = '', [column.index]: text = '' } }: Row): boolean =>
    text.split(' ', 3).length > 2 && usesWord(text, cardIn(cell).word);
  return column.cells.length * 2 < rows.length || isMostly(rows, isExample) || isPronounced(column, word, rows);
}

export function chooseColumns(grid: Grid, choice: Choice): Columns {
  const { names, passedOver = [], delimiter } = grid;
  const rows = grid.rows.slice(0, ROWS_SAMPLED);
  const width = countColumns(grid);
  const [wordFlag, clueFlag] = [choice.word, choice.clue].map((value) => value?.trim().toLowerCase());
  if (wordFlag === 'all') return { word: 'all', isDoubtful: false };
  const givenWord = wordFlag === undefined ? undefined : chosen('--word-column', wordFlag, names ?? [], width);
  const givenClue =
    clueFlag === undefined || clueFlag === 'none' ? undefined : chosen('--clue-column', clueFlag, names ?? [], width);
  if (givenWord !== undefined && givenWord === givenClue)
    throw new UserError('--word-column and --clue-column name the same column.');
  const isGuessed = wordFlag === undefined && clueFlag === undefined;
  const wrapped = isGuessed && !names && !grid.passedOver && rows.length > 0 && width > 1 && asWrapped(rows, delimiter);
  if (wrapped) return wrapped;

  const columns = Array.from({ length: width }, (_, index): Column => {
    const cells = rows.map((row) => row.cells[index]).filter((cell) => cell && plainText(cell.slice(0, LONGEST_CELL)));
    return { index, role: names?.[index] === undefined ? undefined : roleOfHeader(names[index]), cells };
  });
  const texts = columns.filter((column) => !passedOver.includes(column.index) && holdsText(column, rows.length));
  // A column that keeps repeating itself holds topics, if there are two others for the words and the clues.
  const varied = texts.filter((column) => column.role || distinct(column) > (2 / 3) * column.cells.length);
  const open = varied.length > 1 ? varied : texts;

  const { column, isSwapped } = wordColumnAmong(open.filter(({ index }) => index !== givenClue));
  const word = givenWord ?? column?.index ?? (givenClue === 0 ? 1 : 0);
  const rest = open.filter(({ index }) => index !== word);
  const forClues = [...rest.filter(({ index }) => index > word), ...rest.filter(({ index }) => index < word)];
  const byRole = (['clue', 'side', 'word', undefined, 'remark'] as const).flatMap((role) =>
    forClues.filter((column) => column.role === role),
  );
  const fit = byRole.filter((column) => !makesPoorClues(column, word, rows));
  const ranked = [...fit, ...byRole.filter((column) => !fit.includes(column))];
  const clue = clueFlag === undefined ? ranked.at(0)?.index : givenClue;

  const hasRival =
    ranked.length > 1 &&
    !isPronounced(ranked[1], word, rows) &&
    ranked[0].role !== 'clue' &&
    ranked[1].role === ranked[0].role &&
    ranked[1].cells.length * 2 > rows.length;
  // A spelling list may be printed in two columns, and then both are English.
  const couldBeWords =
    !names &&
    clue !== undefined &&
    rows.length > 1 &&
    areEnglish(columns[word].cells) &&
    areEnglish(columns[clue].cells);
  return { word, clue, isDoubtful: isGuessed && (isSwapped || hasRival || (delimiter !== undefined && couldBeWords)) };
}
