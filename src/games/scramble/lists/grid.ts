/** Finds the entries in a table: under its header, between its headings, and in the chosen columns. */
import { clozeCards, isCloze } from './cloze';
import { chooseColumns, countColumns, placeOf, type Choice, type Columns, type Grid } from './columns';
import { countTitles, findHeader, findHeadings, isSeries } from './headings';
import { isKana } from './pronunciation';
import type { Row, Table } from './table';

export interface ListEntry {
  /** The side that has the word, as the file has it. */
  readonly cell: string;
  readonly clue: string;
  readonly line: number;
}

interface HeadedGrid extends Grid {
  readonly headings: readonly Row[];
}

/** To fill a page, a table may go on beside itself, under the same header. This gives the width of each part. */
function widthOfRepeat(names: readonly string[]): number | undefined {
  const first = names.findIndex(Boolean);
  const width = names.indexOf(names[first], first + 1) - first;
  return width > 1 && names.every((name, at) => name === names[at % width]) ? width : undefined;
}

function stacked(rows: readonly Row[], names: readonly string[], width: number): Row[] {
  return Array.from({ length: Math.ceil(names.length / width) }, (_, part) => part * width)
    .flatMap((start) => rows.map(({ cells, line }) => ({ cells: cells.slice(start, start + width), line })))
    .filter(({ cells }) => cells.some(Boolean));
}

/** The rows that hold entries, under any title and header, and the headings among them. */
function gridOf({ rows: all, declared, delimiter }: Table): HeadedGrid {
  if (declared) return { rows: all, ...declared, headings: [] };
  const at = findHeader(all);
  const header = at < 0 ? undefined : all[at].cells;
  const names = header && header.length > 1 && !isSeries(header) ? header : undefined;
  // Notes with several tables give the header again above each.
  const repeatsHeader = ({ cells }: Row): boolean => names?.every((name, index) => name === cells[index]) ?? false;
  const body = all.slice(at + 1).filter((row) => !row.cells[0].startsWith('#') && !repeatsHeader(row));
  const width = names && widthOfRepeat(names);
  const untitled = width ? stacked(body, names, width) : names ? body : body.slice(countTitles(body));
  const headings = findHeadings(untitled);
  const rows = headings.size > 0 ? untitled.filter((row) => !headings.has(row)) : untitled;
  return { rows, names: names?.slice(0, width), delimiter, headings: [...headings] };
}

function entriesOf({ rows, names, delimiter }: Grid, { word, clue }: Columns): ListEntry[] {
  if (word === 'all')
    return rows.flatMap(({ cells, line }) => cells.filter(Boolean).map((cell) => ({ cell, clue: '', line })));
  const width =
    names?.length ??
    rows.reduce((least, { cells }) => (cells.length > word + 1 ? Math.min(least, cells.length) : least), Infinity);
  // A clue with an unquoted delimiter in it overflows the table's last column.
  const overflows = clue === width - 1 && (delimiter === ',' || delimiter === ';');
  const clueOf = (cells: readonly string[]): string =>
    overflows && cells.length > width
      ? cells.slice(clue).filter(Boolean).join(`${delimiter} `)
      : ((clue === undefined ? '' : cells[clue]) ?? '');
  // A Japanese word that has no kanji stands only in the column of readings.
  const wordOf = (cells: readonly string[]): string =>
    cells[word] || (cells.find((cell, at) => at !== clue && isKana(cell)) ?? '');
  return rows.map(({ cells, line }) => ({ cell: wordOf(cells), clue: clueOf(cells), line }));
}

/** Cloze notes need no columns, so they are taken out before those are chosen. */
export function readEntries(
  table: Table,
  choice: Choice,
  isMain: boolean,
): { table: Table; grid: HeadedGrid; columns: Columns; entries: ListEntry[] } {
  const [plain, gapped]: [Row[], ListEntry[]] = [[], []];
  for (const row of table.rows) {
    const cloze = row.cells.find(isCloze);
    if (cloze) gapped.push(...clozeCards(cloze).map(([cell, clue]) => ({ cell, clue, line: row.line })));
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
  return { table, grid, columns, entries: gapped.length > 0 ? entries.sort((a, b) => a.line - b.line) : entries };
}
