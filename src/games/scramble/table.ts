/** Splits the text of a word list into rows of cells, whichever way it was saved. */
import type { CsvError } from 'csv-parse/sync';
import { UserError } from '../../user-error';

export interface Table {
  /** Trimmed cells. There are no blank rows, and no comments. */
  readonly rows: string[][];
  readonly delimiter: string;
}

const LINES_SAMPLED = 200;
const CSV_DELIMITERS = ['\t', ';', ','];
/** These also turn up in titles, so they count only where most lines have one. */
const TYPED_DELIMITERS = ['|', ' - ', ' – ', ' — ', ': ', ' = '];
/** Excel's own way to name the delimiter, on the first line. */
const NAMED_DELIMITER = /^"?sep=(.)"?$/im;

/** Each line votes for the delimiter that comes first in it, since a clue may hold the others. */
function guessDelimiter(text: string): string {
  const lines = text
    .split('\n', LINES_SAMPLED)
    .map((line) => line.replace(/"[^"]*"/g, 'quoted').trim())
    .filter((line) => line !== '');
  const holding = (delimiter: string): number => lines.filter((line) => line.includes(delimiter)).length;
  const typed = TYPED_DELIMITERS.filter((delimiter) => holding(delimiter) > Math.max(1, lines.length / 2));
  const candidates = [...CSV_DELIMITERS, ...typed];
  const firsts = lines.map(
    (line) => candidates.filter((mark) => line.includes(mark)).sort((a, b) => line.indexOf(a) - line.indexOf(b))[0],
  );
  const votes = (delimiter: string): number => firsts.filter((first) => first === delimiter).length;
  const [winner] = candidates.toSorted((a, b) => votes(b) - votes(a));
  // Nobody types a tab into a word or a clue.
  if (holding('\t') > 0 && holding('\t') >= votes(winner)) return '\t';
  return votes(winner) > 0 ? winner : ',';
}

function parseQuoted(text: string, delimiter: string, name: string): string[][] {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- most games never need it
  const { parse } = require('csv-parse/sync') as typeof import('csv-parse/sync');
  const unclosed = (cell: string): UserError =>
    new UserError(
      `${name}: a quotation mark on line ${text.slice(0, text.indexOf(cell)).split('\n').length} is never closed.`,
    );
  let rows: string[][];
  try {
    rows = parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
    });
  } catch (error) {
    if ((error as CsvError).code !== 'CSV_QUOTE_NOT_CLOSED')
      throw new UserError(`${name}: ${(error as Error).message}`);
    throw unclosed(text.slice(text.replaceAll('""', '  ').lastIndexOf('"')));
  }
  // Such a mark has swallowed the lines up to the next one.
  const runaway = rows.flat().find((cell) => cell.startsWith('"') && cell.includes('\n') && text.includes(cell));
  if (runaway) throw unclosed(runaway);
  return rows;
}

export function readTable(content: string, name: string): Table {
  const text = content.replace(NAMED_DELIMITER, '').replace(/^[ \t]*#.*/gm, '');
  const delimiter = NAMED_DELIMITER.exec(content)?.[1] ?? guessDelimiter(text.replace(/\n\s*\n/g, '\n'));
  const rows = text.includes('"')
    ? // People put a space after the delimiter, which would make the quotation mark an ordinary sign.
      parseQuoted(text.replaceAll(`${delimiter} "`, `${delimiter}"`), delimiter, name)
    : text.split('\n').map((line) => line.split(delimiter));
  return {
    rows: rows
      .map((row) => row.map((cell) => cell.trim()))
      .filter((row) => row.some(Boolean) && !row[0].startsWith('#')),
    delimiter,
  };
}
