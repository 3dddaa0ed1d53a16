/** Chooses the column of words and the column of clues. */
import { listOf } from '../../../text/format';
import { UserError } from '../../../user-error';
import { isEnglish } from '../word-data';
import { isOneWord, isPlayable, wordIn } from './cells';
import { filled, NUMBER } from './headings';
import { isGrammar, nameIn, roleOf, type Role } from './names';
import type { Row } from './table';

/** The values of --word-column and --clue-column. */
export interface Choice {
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

const ROWS_SAMPLED = 200;
const MOST_COLUMNS = 50;
const WORDS_LOOKED_UP = 12;
/** A list number or a bullet in a column of its own. */
const MARK = /^([a-z][.)]|[-*•·◦▪●o\uf0b7])$/;

const distinct = ({ cells }: Column): number => new Set(cells).size;
const isMostly = (cells: readonly string[], test: (cell: string) => boolean): boolean =>
  cells.filter(test).length * 2 > cells.length;

/** Numbers, bullets, grammar and one value throughout are neither words nor clues. */
function holdsText(column: Column, rowCount: number): boolean {
  const { cells, role } = column;
  if (role === 'word' || role === 'clue') return true;
  if (role === 'other' || cells.length === 0 || isMostly(cells, (cell) => NUMBER.test(cell) || MARK.test(cell)))
    return false;
  return !cells.every(isGrammar) && !(rowCount > 1 && cells.length === rowCount && distinct(column) === 1);
}

function areEnglish(cells: readonly string[]): boolean {
  return cells.slice(0, WORDS_LOOKED_UP).every((cell) => isOneWord(cell) && isEnglish(wordIn(cell).word));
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

function chosen(flag: string, value: string, names: readonly string[], width: number): number {
  const index = /^\d+$/.test(value) ? Number(value) - 1 : names.findIndex((name) => nameIn(name) === nameIn(value));
  if (index >= 0 && index < width) return index;
  const known = names
    .filter(Boolean)
    .slice(0, 10)
    .map((name) => `"${name.slice(0, 30)}"`);
  const numbers = width > 1 ? `a number from 1 to ${width}` : '1';
  throw new UserError(`${flag}: the list has no column "${value}". Use ${listOf([numbers, ...known], 'or')}.`);
}

export function chooseColumns({ rows: all, names, passedOver = [], delimiter }: Grid, choice: Choice): Columns {
  const rows = all.slice(0, ROWS_SAMPLED);
  const width = Math.min(MOST_COLUMNS, Math.max(1, names?.length ?? 0, ...rows.map(({ cells }) => cells.length)));
  const [wordFlag, clueFlag] = [choice.word, choice.clue].map((value) => value?.trim().toLowerCase());
  if (wordFlag === 'all') return { word: 'all', isDoubtful: false };
  const givenWord = wordFlag === undefined ? undefined : chosen('--word-column', wordFlag, names ?? [], width);
  const givenClue =
    clueFlag === undefined || clueFlag === 'none' ? undefined : chosen('--clue-column', clueFlag, names ?? [], width);
  if (givenWord !== undefined && givenWord === givenClue)
    throw new UserError('--word-column and --clue-column name the same column.');
  const isGuessed = wordFlag === undefined && clueFlag === undefined;
  const wrapped = isGuessed && !names && delimiter && rows.length > 0 && width > 1 && asWrapped(rows, delimiter);
  if (wrapped) return wrapped;

  const columns = Array.from({ length: width }, (_, index): Column => {
    const cells = rows.map((row) => row.cells[index]).filter(Boolean);
    return { index, role: names?.[index] === undefined ? undefined : roleOf(names[index]), cells };
  });
  const texts = columns.filter((column) => !passedOver.includes(column.index) && holdsText(column, rows.length));
  // A column that keeps repeating itself holds topics, if there are two others for the words and the clues.
  const varied = texts.filter((column) => column.role || distinct(column) > (2 / 3) * column.cells.length);
  const open = varied.length > 1 ? varied : texts;

  const forWords = open.filter(({ index }) => index !== givenClue);
  const word =
    givenWord ??
    (
      forWords.find(({ role }) => role === 'word') ??
      forWords.find(
        ({ role, cells }) =>
          role !== 'clue' && role !== 'remark' && cells.filter(isPlayable).length * 2 >= cells.length,
      ) ??
      forWords.at(0)
    )?.index ??
    (givenClue === 0 ? 1 : 0);
  const rest = open.filter(({ index }) => index !== word);
  const forClues = [...rest.filter(({ index }) => index > word), ...rest.filter(({ index }) => index < word)];
  const ranked = (['clue', 'side', 'word', undefined, 'remark'] as const).flatMap((role) =>
    forClues.filter((column) => column.role === role),
  );
  const clue = clueFlag === undefined ? ranked.at(0)?.index : givenClue;

  const hasRival =
    ranked.length > 1 &&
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
  return { word, clue, isDoubtful: isGuessed && (hasRival || (delimiter !== undefined && couldBeWords)) };
}
