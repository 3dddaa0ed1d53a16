/** Finds the lines of a list that are about it, and not in it: a title, a header, headings and prose. */
import { cardIn, isOneWord, isPlayable } from './card';
import { isMarked, marksOf } from './list-marks';
import { nameIn, roleOf } from './names';
import type { Row } from './table';
import { MOST_COLUMNS, ROWS_SAMPLED } from './limits';

const MOST_TITLE_ROWS = 10;
const MOST_UNHEADED_TITLES = 3;
/** The names that head a column. The others may just as well be the title of the list. */
const COLUMN_NAMES = /^(WORD|TERM)S?$/;
const TITLE_WORDS = /\b(spellings?|words|list|vocab(ulary)?|week|unit|lesson|chapter)\b/i;
const LATIN = /^[ -ɏ]+$/;
const OTHER_SCRIPT = /^[Ͱ-ᳯぁ-힣]/;
export const NUMBER = /^[-+(]?\d[\d.,%:/ -]*\)?$/;

export function filled({ cells }: Row): number {
  return cells.reduce((count, cell) => count + (cell ? 1 : 0), 0);
}

function firstCell({ cells }: Row): string {
  return cells.find(Boolean) ?? '';
}

/** "Week 1, Week 2, Week 3", or "Column1, Column2". */
export function isSeries(cells: readonly string[]): boolean {
  const names = cells.slice(0, MOST_COLUMNS).filter(Boolean);
  const stems = new Set(names.map((name) => /^(\D{3,20})\d{1,2}$/.exec(name)?.[1]));
  return new Set(names).size > 1 && stems.size === 1 && !stems.has(undefined);
}

/** Whether a row names columns. It is `sure` where it names two or more. */
function asHeader({ cells }: Row, next?: Row): { sure: boolean; isColumnName: boolean } | undefined {
  const names = cells.slice(0, MOST_COLUMNS).filter(Boolean);
  // Google Translate begins every row with the names of its two languages.
  if (names.length > 2 && roleOf(cells[0]) === 'side' && next?.cells[0] === cells[0]) return undefined;
  const roles = names.map(roleOf);
  const known = roles.filter(Boolean).length;
  const first = roles.findIndex((role) => role !== 'other');
  const headsNumbers =
    names.length > 1 &&
    !names.some((name) => NUMBER.test(name)) &&
    cells.some((cell, at) => roleOf(cell) && NUMBER.test(next?.cells[at] ?? ''));
  const namesClues = names.length > 1 && roles.includes('clue') && next !== undefined && filled(next) > 1;
  // "Swahili, English" names only one language that is known here, but stands out by its capitals.
  const namesLanguage =
    names.length > 1 &&
    names.every(isCapitalised) &&
    cells.some((cell, at) => roleOf(cell) === 'side' && next?.cells[at] && !isCapitalised(next.cells[at]));
  // "Hangul, Português" stands out by its alphabet, too.
  const headsOtherScript =
    names.length > 1 &&
    names.every((name) => isCapitalised(name) && LATIN.test(name)) &&
    OTHER_SCRIPT.test(next?.cells[0] ?? '');
  const sure =
    isSeries(cells) ||
    namesLanguage ||
    headsOtherScript ||
    (known > 1 && known * 2 >= names.length && roles.some((role) => role && role !== 'word')) ||
    headsNumbers ||
    namesClues;
  if (!sure && roles[first] !== 'word') return undefined;
  return { sure, isColumnName: COLUMN_NAMES.test(nameIn(names[first] ?? '')) };
}

/**
 * The index of the header row, or -1. The first row that is a header or begins with a word decides, unless the next
 * such row shows it up as a title: "Animals" above "Word, Clue", or "Spelling words" above "Word".
 */
export function findHeader(rows: readonly Row[]): number {
  const [upper, lower] = rows
    .slice(0, MOST_TITLE_ROWS)
    .map((row, at) => ({ row, at, header: asHeader(row, rows[at + 1]) }))
    .filter(
      ({ row, header }) =>
        header ||
        row.cells.slice(0, filled(row) === 1 ? undefined : 1).some(isOneWord) ||
        (filled(row) > 1 && NUMBER.test(row.cells[0])),
    );
  if (!upper) return -1;
  const isTitle = upper.header
    ? !upper.header.sure && !upper.header.isColumnName && (lower?.header?.sure || lower?.header?.isColumnName)
    : lower?.header?.sure && filled(upper.row) === 1;
  const { row, at, header } = isTitle ? lower : upper;
  // A last line of several words is the list itself, whatever it begins with.
  return !header ||
    (at === rows.length - 1 && filled(row) > 1 && !(header.sure && row.cells.every((cell) => !cell || roleOf(cell))))
    ? -1
    : at;
}

function isCapitalised(cell: string): boolean {
  const first = cardIn(cell).word.slice(0, 1);
  return first !== first.toLowerCase();
}

/** The rows that head a part of the list, or talk about it. Each could be played, were it not for those around it. */
export function findHeadings(rows: readonly Row[]): Set<Row> {
  const hasClue = (row: Row): boolean => filled(row) > 1;
  const marks = marksOf(rows, firstCell);
  const isItem = (row: Row): boolean => isMarked(row.cells[0], marks);
  const opensBlock = (at: number): boolean => at === 0 || rows[at].line > rows[at - 1].line + 1;
  const share = (test: (row: Row, at: number) => boolean): number => {
    const sample = rows.slice(0, ROWS_SAMPLED);
    return sample.filter(test).length / sample.length;
  };
  const [isBulleted, isClued] = [share(isItem) >= 0.5, share(hasClue) >= 0.5];
  const hasBlocks = share((_, at) => opensBlock(at)) <= 0.5;
  const isLowerCase = share((row, at) => (opensBlock(at) && hasBlocks) || !isCapitalised(firstCell(row))) >= 0.65;
  const firstClued = rows.findIndex(hasClue);
  const hasLaterBlock = rows.slice(1, ROWS_SAMPLED).some((_, at) => opensBlock(at + 1));

  const isHeading = (row: Row, at: number): boolean => {
    if (isBulleted && !isItem(row)) return true;
    if (hasClue(row) || at === rows.length - 1) return false;
    const [text, next] = [firstCell(row), rows[at + 1]];
    if (text.endsWith(':')) return true;
    if (isClued && at < firstClued && firstClued <= MOST_UNHEADED_TITLES && isCapitalised(text)) return true;
    // A spreadsheet has an empty cell beside a heading, but also beside a word that has no clue yet.
    if (row.cells.length > 1) return isClued && hasClue(next) && hasBlocks && opensBlock(at) && isCapitalised(text);
    if (isClued)
      return (
        hasClue(next) && !text.includes('(') && ((hasBlocks && opensBlock(at)) || (isLowerCase && isCapitalised(text)))
      );
    if (isItem(row) || !opensBlock(at)) return false;
    if (at === 0 && text.includes(' ') && (TITLE_WORDS.test(text) || (hasBlocks && opensBlock(1)))) return true;
    return hasBlocks && hasLaterBlock && isLowerCase && isCapitalised(text) && !isCapitalised(next.cells[0]);
  };
  return new Set(rows.filter(isHeading));
}

/** The rows above the first that could be an entry of a table, such as "Week 12, part 1". */
export function countTitles(rows: readonly Row[]): number {
  const [first, second, third] = rows;
  const standsApart = third && second.line > first.line + 1 && third.line === second.line + 1;
  if (standsApart && filled(first) > 1 && first.cells[0].includes(' ') && TITLE_WORDS.test(first.cells[0])) return 1;
  const start = rows.slice(0, MOST_TITLE_ROWS).findIndex((row) => filled(row) > 1 || row.cells.some(isPlayable));
  // Above a list of single words, a line that is no word may be a skipped entry, and so gets its warning.
  return start > 0 && filled(rows[start]) > 1 ? start : 0;
}
