/** Splits the text of a word list into rows of cells, whichever way it was saved. */
import type { CsvError } from 'csv-parse/sync';
import { UserError } from '../../../user-error';

export interface Table {
  /** Trimmed cells. There are no blank rows, and a comment is left only where it could be a header or was quoted. */
  readonly rows: string[][];
  readonly delimiter: string;
}

const LINES_SAMPLED = 200;
const CSV_DELIMITERS = ['\t', ';', ','];
/** These also turn up in titles, so they count only where most lines have one. */
const TYPED_DELIMITERS = ['|', ' - ', ' – ', ' — ', ': ', ' = '];
/** Excel's own way to name the delimiter, on the first line. */
const NAMED_DELIMITER = /^"?sep=([^"\w\n])"?$/im;

/** A quoted cell may run over lines that look like comments, and a # alone in its cell may head a column of numbers. */
const QUOTED_OR_COMMENT = /(?<=^|[,;\t] ?)("[^"]*(?:""[^"]*)*")|^[ \t]*#(?![,;\t]\w+[,;\t]).*/gm;

/** A control character, so it cannot be in the text. */
const LINE_END = '\x01';
/** A cell that is empty, or only underlines the one above. */
const RULE = /^[-=:_]*$/;

function withoutComments(text: string): string {
  return text.includes('#') ? text.replace(QUOTED_OR_COMMENT, '$1') : text;
}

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

function unclosedQuote(name: string, textBefore: string): UserError {
  return new UserError(`${name}: a quotation mark on line ${textBefore.split('\n').length} is never closed.`);
}

/**
 * csv-parse makes an Error for each row whose length differs from the first's, even when told to allow it, and in a
 * long list under a title that takes seconds. So it is given one long row, in which a cell marks each line end.
 */
function parseQuoted(text: string, delimiter: string, name: string): string[][] {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- most games never need it
  const { parse } = require('csv-parse/sync') as typeof import('csv-parse/sync');
  const lineEnd = delimiter + LINE_END + delimiter;
  let cells: string[];
  try {
    [cells] = parse(text.replaceAll('\n', lineEnd), { delimiter, record_delimiter: '\n', relax_quotes: true });
  } catch (error) {
    if ((error as CsvError).code !== 'CSV_QUOTE_NOT_CLOSED') throw error;
    throw unclosedQuote(name, text.slice(0, text.replaceAll('""', '  ').lastIndexOf('"')));
  }
  const rows: string[][] = [[]];
  for (const cell of cells) {
    if (cell === LINE_END) rows.push([]);
    else rows[rows.length - 1].push(cell.includes(LINE_END) ? cell.replaceAll(lineEnd, '\n') : cell);
  }
  // Such a mark has swallowed the lines up to the next one.
  const swollen = cells.find((cell) => cell.startsWith('"') && cell.includes(lineEnd))?.replaceAll(lineEnd, '\n');
  if (swollen && text.includes(swollen)) throw unclosedQuote(name, text.slice(0, text.indexOf(swollen)));
  return rows;
}

/**
 * Splits a table whose quotation marks, if any, only enclose a row's last cell, as they do a clue with a comma in it.
 * That is most tables, and csv-parse takes over half a second on a very long one.
 */
function splitSimply(text: string, delimiter: string): string[][] | undefined {
  const rows: string[][] = [];
  for (const line of text.split('\n')) {
    const opening = line.indexOf('"');
    const cells = (opening < 0 ? line : line.slice(0, opening)).split(delimiter);
    if (opening >= 0) {
      if (cells.pop() !== '' || line.indexOf('"', opening + 1) !== line.length - 1) return undefined;
      cells.push(line.slice(opening + 1, -1));
    }
    rows.push(cells);
  }
  return rows;
}

/** `content` has no control characters but tabs and line feeds. */
export function readTable(content: string, name: string): Table {
  const text = withoutComments(content.replace(NAMED_DELIMITER, ''));
  const delimiter = NAMED_DELIMITER.exec(content)?.[1] ?? guessDelimiter(text.replace(/\n\s*\n/g, '\n'));
  // People put a space after the delimiter, which would make the quotation mark an ordinary sign.
  const tight = text.replaceAll(`${delimiter} "`, `${delimiter}"`);
  const rows = splitSimply(tight, delimiter) ?? parseQuoted(tight, delimiter, name);
  for (const row of rows) row.forEach((cell, index) => (row[index] = cell.trim()));
  return { rows: rows.filter((row) => !row.every((cell) => RULE.test(cell))), delimiter };
}
