/** Reads the file given to --words. docs/lists.md has the rules. */
import { basename } from 'node:path';
import { LONGEST_ANSWER, type Spelling } from '../../../../class/anagram/deal';
import { faultOf, fold, lettersOf } from '../../../../class/anagram/letters';
import { capitalsIn, isTurkish } from '../../../../class/anagram/spelling';
import { truncate } from '../../../../class/drawing/text';
import type { TextFile } from '../../../contract/flags';
import { countOf, formatNumber, listOf } from '../../../text/format';
import { UserError } from '../../../user-error';
import { cardIn } from './card';
import { tidyClue, visibleText } from './cells';
import { clozeCards, isCloze } from './cloze';
import { chooseColumns, countColumns, placeOf, type Choice, type Columns, type Grid } from './columns';
import { countTitles, findHeader, findHeadings } from './headings';
import { isJson, readJson } from './json';
import { readSheets, type Tables } from './sheets';
import { readTable, type Row, type Table } from './table';
import type { Unpacked } from './unpack/unpacked';

export interface ListedWord {
  /** The card's main form, in capitals. */
  readonly word: string;
  /** Its meanings as written, and perhaps empty. `tidyClue` makes it fit to show. */
  readonly clue: string;
  /** The card's own text, where that says more than `word`. */
  readonly written?: string;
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
  readonly spelling: Spelling;
  /** The sheets or decks that there are to choose from, and what --sheet would say for those that were read. */
  readonly sheets: readonly string[];
  readonly sheet?: string;
  /** The header of each column, or nothing, and those that were read. */
  readonly headers: readonly string[];
  readonly columns: Columns;
}

const MOST_NAMED = 12;
const LONGEST_NAME = 30;
const MOST_MEANINGS = 20;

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

type Entry = readonly [cell: string, clue: string, line: number];

function entriesOf({ rows, names, delimiter }: Grid, { word, clue }: Columns): Entry[] {
  if (word === 'all')
    return rows.flatMap(({ cells, line }) => cells.filter(Boolean).map((cell): Entry => [cell, '', line]));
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

/** One table's entries. Cloze notes need no columns, so they are taken out before those are chosen. */
function readEntries(table: Table, choice: Choice, isMain: boolean) {
  const [plain, gapped]: [Row[], Entry[]] = [[], []];
  for (const row of table.rows) {
    const cloze = row.cells.find(isCloze);
    if (cloze) gapped.push(...clozeCards(cloze).map(([answer, clue]): Entry => [answer, clue, row.line]));
    else plain.push(row);
  }
  const grid = gridOf({ ...table, rows: plain });
  // A deck's lesser kinds of note may lack the column that was asked for.
  const isThere = (value = '1'): boolean => {
    const place = placeOf(value, grid.names ?? []);
    return /^(all|none)$/i.test(value) || (place >= 0 && place < countColumns(grid));
  };
  const columns = chooseColumns(grid, isMain || (isThere(choice.word) && isThere(choice.clue)) ? choice : {});
  const entries = entriesOf(grid, columns).concat(gapped);
  return { table, grid, columns, entries: gapped.length > 0 ? entries.sort((a, b) => a[2] - b[2]) : entries };
}

/** Only a card with no clue needs to be fit for tiles. */
function reasonToSkip({ word, clue }: ListedWord): string | undefined {
  if (word.length > LONGEST_ANSWER) return `over ${LONGEST_ANSWER} characters`;
  const fault = faultOf(word);
  return fault && !(clue && tidyClue(clue, word)) ? fault : undefined;
}

/** A word that is listed again gains the meaning that it has there. */
function withMeaning(card: ListedWord, clue: string): ListedWord {
  const meanings = card.clue ? card.clue.split('; ') : [];
  const isNew = clue !== '' && meanings.length < MOST_MEANINGS && !`; ${card.clue}; `.includes(`; ${clue}; `);
  return isNew ? { ...card, clue: [...meanings, clue].join('; ') } : card;
}

function cardsOf(entries: readonly Entry[], spelling: Spelling, takesClues: boolean) {
  const words = new Map<string, ListedWord>();
  const skipped: Skipped[] = [];
  for (const [cell, given, line] of entries) {
    const { word: main, written, aside } = cardIn(cell);
    const word = capitalsIn(spelling, main);
    const clue = given || (takesClues ? aside : '');
    // Brackets that gave the clue are no part of the answer.
    const own = given || !clue ? written : written.replace(` (${aside})`, '');
    const saysMore = own !== main && lettersOf(own).length !== lettersOf(main).length;
    const card = saysMore ? { word, clue, written: own } : { word, clue };
    const identity = identityOf(word);
    const earlier = words.get(identity);
    const reason = main === '' ? 'no word' : earlier ? undefined : reasonToSkip(card);
    if (reason) skipped.push({ line, entry: shortened(main || cell || clue), reason });
    else words.set(identity, earlier ? withMeaning(earlier, clue) : card);
  }
  return { words: [...words.values()], skipped };
}

function tablesIn(file: TextFile, choice: Choice): Tables {
  if (file.content) return readSheets(file.content as Unpacked, file.name, choice.sheet);
  if (choice.sheet) throw new UserError(`--sheet is for an Excel workbook or an Anki deck, and ${file.name} is text.`);
  const text = visibleText(file.text);
  return { tables: [isJson(text, file.name) ? readJson(text, file.name) : readTable(text, file.name)], sheets: [] };
}

export function readList(file: TextFile, choice: Choice = {}): Reading {
  const { tables, sheets, sheet, leftOut } = tablesIn(file, choice);
  const parts = tables.map((table, index) => readEntries(table, choice, index === 0));
  const [{ table, grid, columns }] = parts;
  const entries = parts.flatMap((part) => part.entries);
  const spelling = entries.some(([cell]) => isTurkish(cell)) ? 'turkish' : 'usual';
  const { words, skipped: unfit } = cardsOf(entries, spelling, choice.clue !== 'none');
  const skipped = parts
    .flatMap((part) => part.grid.headings)
    .map(({ cells, line }) => ({ line, entry: shortened(cells[0]), reason: 'a heading' }))
    .concat(unfit)
    .sort((a, b) => a.line - b.line);
  const how = describeColumns(table, grid, columns);
  if (words.length === 0) {
    const cause =
      skipped.length > 0
        ? `A word with no clue is 2 to 20 letters, unlike ${describeSkipped(skipped)}, from line ${skipped[0].line} on. ${how}`
        : 'It lists none.';
    throw new UserError([`${file.name} has no usable word.`, cause, leftOut].filter(Boolean).join(' '));
  }
  const advice =
    columns.word === 'all'
      ? 'If it is a table of words and clues, add --word-column 1.'
      : 'Choose others with --word-column and --clue-column, or play every cell with --word-column all.';
  const isDoubtful = columns.isDoubtful || (table.isDoubtful && !choice.word);
  const otherwise = [isDoubtful && advice, leftOut].filter(Boolean).join(' ') || undefined;
  const headers = Array.from({ length: countColumns(grid) }, (_, index) => shortened(grid.names?.[index] ?? ''));
  return { words, skipped, how, otherwise, spelling, sheets, sheet, headers, columns };
}

/** A list that is about to be played. The player is told of any doubt, and of what was skipped. */
export function readWordList(file: TextFile, warn: (message: string) => void, choice?: Choice): Reading {
  const reading = readList(file, choice);
  const { skipped, how, otherwise } = reading;
  const name = basename(file.name);
  if (otherwise) warn(`${name}: ${how} ${otherwise}`);
  if (skipped.length > 0)
    warn(`Skipped ${countOf(skipped.length, 'entry', 'entries')} of ${name}: ${describeSkipped(skipped)}.`);
  return reading;
}
