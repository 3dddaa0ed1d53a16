/** The cells of an Excel workbook, as text. */
import { zipSync } from 'fflate';
import readExcelFile from 'read-excel-file/universal';
import { checkRows, type Sheet } from '../../../src/games/scramble/lists/unpack/unpacked';
import type { Zip } from './zip';

export const WORKBOOK = 'xl/workbook.xml';
const HIDDEN_SHEET = /<sheet (?=[^<>]*state="(?:hidden|veryHidden)")[^<>]*\/>/g;
const MOST_COLUMNS = 50;

function textOf(cell: unknown): string {
  // Excel shows 15 digits, which hides the error in a sum such as 0.1 + 0.2.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  return cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? '');
}

/** The library unpacks without a limit, so it gets a zip of only the text, which is known to be small enough. */
async function textIn(zip: Zip): Promise<ArrayBuffer> {
  const files = await zip.read(zip.names);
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
