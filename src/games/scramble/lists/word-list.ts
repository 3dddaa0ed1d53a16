/** Reads the file given to --words. docs/lists.md has the rules. */
import { basename } from 'node:path';
import { faultOf, fold, toCapitals } from '../../../../class/anagram/letters';
import { cleanText, truncate } from '../../../../class/drawing/text';
import type { TextFile } from '../../../contract/flags';
import { countOf, formatNumber, listOf } from '../../../text/format';
import { UserError } from '../../../user-error';
import { wordIn } from './cells';
import { chooseColumns, type Choice, type Columns, type Grid } from './columns';
import { countTitles, findHeader, findHeadings } from './headings';
import { isJson, readJson } from './json';
import { readTable, type Row, type Table } from './table';

export interface ListedWord {
  readonly word: string;
  /** As written, and perhaps empty. `tidyClue` makes it fit to show. */
  readonly clue: string;
}

export interface Skipped {
  readonly line: number;
  readonly entry: string;
  readonly reason: string;
}

export interface Reading {
  readonly words: ListedWord[];
  readonly skipped: Skipped[];
  /** A sentence on how the file was read. */
  readonly how: string;
  /** Where it could mean something else, a sentence on the flags that read it so. */
  readonly otherwise?: string;
}

const MOST_NAMED = 12;
const LONGEST_NAME = 30;
/** What web pages and word processors leave inside words, unseen. */
const INVISIBLE = /[\xad\u200b\u200e\u200f\u2060]/g;
const FIXED_SPACES = /[\xa0\u2007\u202f\u3000]/g;
/** Only Turkish and its relatives have these, and there the capital of i is İ. */
const TURKISH = /[ıİğĞ]|[gG]\u0306|I\u0307/;

/** Two spellings are one word if they differ only in case. Capitals have SS for ß, and in Greek no accents. */
function identityOf(word: string): string {
  return /[ẞ\u0386-\u03ab]/.test(word) ? word.replace(/[ẞ\u0386-\u03ab]/g, fold) : word;
}

function shortened(entry: string): string {
  return truncate(entry.slice(0, 2 * LONGEST_NAME).replace(/\s+/g, ' '), LONGEST_NAME);
}

function describeSkipped(skipped: readonly Skipped[]): string {
  const named = skipped.slice(0, MOST_NAMED).map(({ entry, reason }) => `"${entry}" (${reason})`);
  return listOf(skipped.length > MOST_NAMED ? [...named, `${formatNumber(skipped.length - MOST_NAMED)} more`] : named);
}

/** The rows that hold entries, under any title and header, and the headings among them. */
function gridOf({ rows: all, declared, delimiter }: Table): Grid & { headings: Row[] } {
  if (declared) return { rows: all, ...declared, headings: [] };
  const at = findHeader(all);
  const header = at < 0 ? undefined : all[at].cells;
  const names = header && header.length > 1 ? header : undefined;
  // Notes with several tables give the header again above each.
  const repeatsHeader = ({ cells }: Row): boolean => names?.every((name, index) => name === cells[index]) ?? false;
  const body = all.slice(at + 1).filter((row) => !row.cells[0].startsWith('#') && !repeatsHeader(row));
  const untitled = names ? body : body.slice(countTitles(body));
  const headings = findHeadings(untitled);
  return { rows: untitled.filter((row) => !headings.has(row)), names, delimiter, headings: [...headings] };
}

type Card = readonly [cell: string, clue: string, line: number];

function cardsOf({ rows, names, delimiter }: Grid, { word, clue }: Columns): Card[] {
  if (word === 'all')
    return rows.flatMap(({ cells, line }) => cells.filter(Boolean).map((cell): Card => [cell, '', line]));
  const width =
    names?.length ??
    rows.reduce((least, { cells }) => (cells.length > word + 1 ? Math.min(least, cells.length) : least), Infinity);
  // A clue with an unquoted delimiter in it overflows the table's last column.
  const overflows = clue === width - 1 && (delimiter === ',' || delimiter === ';');
  const clueOf = (cells: readonly string[]): string =>
    overflows && cells.length > width
      ? cells.slice(clue).filter(Boolean).join(`${delimiter} `)
      : (cells[clue ?? -1] ?? '');
  return rows.map(({ cells, line }) => [cells[word] ?? '', clueOf(cells), line]);
}

function describeColumns({ format }: Table, { names, rows }: Grid, { word, clue }: Columns): string {
  if (word === 'all') return `Read as ${format}, with a word in every cell.`;
  if (rows.every(({ cells }) => cells.length === 1)) return `Read as ${format}.`;
  const column = (index: number): string =>
    `column ${index + 1}${names?.[index] ? ` (${shortened(names[index])})` : ''}`;
  return `Read as ${format}: words from ${column(word)}, ${clue === undefined ? 'and no clues' : `clues from ${column(clue)}`}.`;
}

export function readList(file: TextFile, choice: Choice = {}): Reading {
  const text = cleanText(file.text).replace(INVISIBLE, '').replace(FIXED_SPACES, ' ');
  const table = isJson(text, file.name) ? readJson(text, file.name) : readTable(text, file.name);
  const grid = gridOf(table);
  const columns = chooseColumns(grid, choice);
  const cards = cardsOf(grid, columns);
  const turkish = cards.some(([cell]) => TURKISH.test(cell));
  const words = new Map<string, ListedWord>();
  const skipped = grid.headings.map(({ cells, line }) => ({ line, entry: shortened(cells[0]), reason: 'a heading' }));
  for (const [cell, clue, line] of cards) {
    const { word: entry, aside } = wordIn(cell);
    const word = toCapitals(turkish ? entry.normalize().replaceAll('i', 'İ') : entry);
    const reason = entry === '' ? 'no word' : faultOf(word);
    const identity = identityOf(word);
    const earlier = words.get(identity);
    if (reason) skipped.push({ line, entry: shortened(entry || cell || clue), reason });
    else if (!earlier?.clue)
      words.set(identity, { word: earlier?.word ?? word, clue: clue || (choice.clue === 'none' ? '' : aside) });
  }
  skipped.sort((a, b) => a.line - b.line);
  const how = describeColumns(table, grid, columns);
  if (words.size === 0) {
    const cause =
      skipped.length > 0
        ? `A word is 2 to 20 letters, unlike ${describeSkipped(skipped)}, from line ${skipped[0].line} on. ${how}`
        : 'It lists none.';
    throw new UserError(`${file.name} has no usable word. ${cause}`);
  }
  const otherwise =
    columns.word === 'all'
      ? 'If it is a table of words and clues, add --word-column 1.'
      : 'Choose others with --word-column and --clue-column, or play every cell with --word-column all.';
  return {
    words: [...words.values()],
    skipped,
    how,
    otherwise: columns.isDoubtful || (table.isDoubtful && !choice.word) ? otherwise : undefined,
  };
}

/** The words of a list that is about to be played. The player is told of any doubt, and of what was skipped. */
export function readWordList(file: TextFile, warn: (message: string) => void, choice?: Choice): ListedWord[] {
  const { words, skipped, how, otherwise } = readList(file, choice);
  const name = basename(file.name);
  if (otherwise) warn(`${name}: ${how} ${otherwise}`);
  if (skipped.length > 0)
    warn(`Skipped ${countOf(skipped.length, 'entry', 'entries')} of ${name}: ${describeSkipped(skipped)}.`);
  return words;
}
