/** Splits the text of a word list into rows of cells, whichever way it was saved. */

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
const QUOTED_OR_COMMENT = /(?<=^|[,;\t] ?|")("[^"]*")|^[ \t]*#(?![,;\t]\w+[,;\t]).*/gm;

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

/** A typed clue may begin with a quotation and go on, as in `"Eden" was one`, which CSV would write otherwise. */
function withQuotationsEscaped(text: string, delimiter: string): string {
  const escape = (cell: string): string => (/^"[^"]+" *[^" ]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return text.replace(/.+/g, (line) => line.split(delimiter).map(escape).join(delimiter));
}

function parseRows(text: string, delimiter: string, name: string): string[][] {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- most games never need it
  const { parse } = require('papaparse') as typeof import('papaparse');
  const read = (table: string) => parse<string[]>(table, { delimiter, newline: '\n' });
  let { data, errors } = read(text);
  if (errors.length > 0) ({ data, errors } = read((text = withQuotationsEscaped(text, delimiter))));
  if (errors.length === 0) return data;
  throw new UserError(
    `${name}: a quotation mark on line ${text.slice(0, errors[0].index).split('\n').length} is never closed.`,
  );
}

/** `content` has no control characters but tabs and line feeds. */
export function readTable(content: string, name: string): Table {
  const text = withoutComments(content.replace(NAMED_DELIMITER, ''));
  const delimiter = NAMED_DELIMITER.exec(content)?.[1] ?? guessDelimiter(text.replace(/\n\s*\n/g, '\n'));
  // People put a space after the delimiter, which would make the quotation mark an ordinary sign.
  const tight = text.replaceAll(`${delimiter} "`, `${delimiter}"`);
  const rows = parseRows(tight, delimiter, name);
  for (const row of rows) row.forEach((cell, index) => (row[index] = cell.trim()));
  return { rows: rows.filter((row) => !row.every((cell) => RULE.test(cell))), delimiter };
}
