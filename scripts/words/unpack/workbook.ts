/** The cells of an Excel workbook, as text. */
import { zipSync } from 'fflate';
import readExcelFile from 'read-excel-file/node';
import { checkRows, type Sheet } from '../../../src/games/scramble/lists/unpack/unpacked';
import type { Zip } from './zip';

const MOST_COLUMNS = 50;

function textOf(cell: unknown): string {
  return cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? '');
}

export async function readWorkbook(zip: Zip): Promise<Sheet[]> {
  // The library unpacks without a limit, so it gets a zip of only the text, which is known to be small enough.
  const text = zipSync(await zip.read(zip.names), { level: 0 });
  const sheets = await readExcelFile(Buffer.from(text.buffer, text.byteOffset, text.length));
  checkRows(sheets.reduce((sum, { data }) => sum + data.length, 0));
  return sheets
    .map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.slice(0, MOST_COLUMNS).map(textOf)) }))
    .filter(({ rows }) => rows.some((row) => row.some(Boolean)));
}
