/** Reads the file given to --words. docs/lists.md has the rules. */
import { basename } from 'node:path';
import type { Spelling } from '../../../../class/anagram/deal';
import { isTurkish } from '../../../../class/anagram/spelling';
import { truncate } from '../../../../class/drawing/text';
import type { TextFile } from '../../../contract/flags';
import { countOf, formatNumber, listOf } from '../../../text/format';
import { UserError } from '../../../user-error';
import { visibleText } from './cells';
import { countColumns, type Choice, type Columns, type Grid } from './columns';
import { readEntries } from './grid';
import { isJson, readJson } from './json';
import { cardsOf, type ListedWord, type Skipped } from './listed-words';
import { readSheets, type Tables } from './sheets';
import { readTable, type Table } from './table';
import type { Unpacked } from './unpack/unpacked';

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

function shortened(entry: string): string {
  return truncate(entry.slice(0, 2 * LONGEST_NAME).replace(/\s+/g, ' '), LONGEST_NAME);
}

export function describeSkipped(skipped: readonly Skipped[], most = MOST_NAMED): string {
  const named = skipped.slice(0, most).map(({ entry, reason }) => `"${entry}" (${reason})`);
  return listOf(skipped.length > most ? [...named, `${formatNumber(skipped.length - most)} more`] : named);
}

function describeColumns({ format }: Table, { names, rows }: Grid, { word, clue }: Columns): string {
  if (word === 'all') return `Read as ${format}, with a word in every cell.`;
  if (rows.every(({ cells }) => cells.length === 1)) return `Read as ${format}.`;
  const column = (index: number): string =>
    `column ${index + 1}${names?.[index] ? ` (${shortened(names[index])})` : ''}`;
  return `Read as ${format}: words from ${column(word)}, ${clue === undefined ? 'and no clues' : `clues from ${column(clue)}`}.`;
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
  const entries = parts.map((part) => part.entries).reduce((all, more) => all.concat(more));
  const spelling = entries.some(({ cell }) => isTurkish(cell)) ? 'turkish' : 'usual';
  const { words, skipped: unfit } = cardsOf(entries, spelling, choice.clue !== 'none');
  const skipped = parts
    .flatMap((part) => part.grid.headings)
    .map(({ cells, line }) => ({ line, entry: cells.find(Boolean) ?? '', reason: 'a heading' }))
    .concat(unfit)
    .map((entry) => ({ ...entry, entry: shortened(entry.entry) }))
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
  const otherwise = [isDoubtful && advice, leftOut, file.doubt].filter(Boolean).join(' ') || undefined;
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
