/** The cells of an Excel workbook, as text. */
import { zipSync } from 'fflate';
import readExcelFile from 'read-excel-file/universal';
import { MOST_COLUMNS } from '../../../src/games/scramble/lists/limits';
import { checkRows, LIMITS, Refusal, type Sheet } from '../../../src/games/scramble/lists/unpack/unpacked';
import type { Zip } from './zip';

export const WORKBOOK = 'xl/workbook.xml';
const HIDDEN_SHEET = /<sheet (?=[^<>]*state="(?:hidden|veryHidden)")[^<>]*\/>/g;
/** A cell that holds something, in column AA or beyond. */
const FAR_CELL = /<c r="([A-Z]{2,3})\d{1,7}"[^<>/]*>/g;
const LETTERS = 26;

function textOf(cell: unknown): string {
  // Excel shows 15 digits, which hides the error in a sum such as 0.1 + 0.2.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  return cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? '');
}

/** The library fills in every cell as far as the last row and column, which for one stray cell may be billions. */
function checkExtent(xml: string): void {
  const lastCell = xml.lastIndexOf('<c ', xml.lastIndexOf('</c>'));
  const rows = Number(/^<c r="[A-Z]+(\d+)"/.exec(xml.slice(lastCell, lastCell + 20))?.[1] ?? 0);
  for (const letters of ['Z', ...new Set(Array.from(xml.matchAll(FAR_CELL), ([, column]) => column))]) {
    const columns = [...letters].reduce((sum, letter) => sum * LETTERS + letter.charCodeAt(0) - 64, 0);
    if (columns * rows > LIMITS.rows * MOST_COLUMNS)
      throw new Refusal(
        'is too large: a sheet has a cell far from the others. Delete it, or copy the list to a new file',
      );
  }
}

/** The library unpacks without a limit, so it gets a zip of only the text, which is known to be small enough. */
async function textIn(zip: Zip): Promise<ArrayBuffer> {
  const files = await zip.read(zip.names);
  for (const name of zip.names) if (name.startsWith('xl/worksheets/')) checkExtent(files[name].toString('latin1'));
  // It does not say which sheets are hidden, so it is not told of those.
  files[WORKBOOK] = Buffer.from(files[WORKBOOK].toString().replace(HIDDEN_SHEET, ''));
  return zipSync(files, { level: 0 }).buffer;
}

export async function readWorkbook(zip: Zip): Promise<Sheet[]> {
  const sheets = await readExcelFile(await textIn(zip));
  checkRows(sheets.reduce((sum, { data }) => sum + data.filter((row) => row.some((cell) => cell !== null)).length, 0));
  return sheets
    .map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.slice(0, MOST_COLUMNS).map(textOf)) }))
    .filter(({ rows }) => rows.some((row) => row.some(Boolean)));
}
