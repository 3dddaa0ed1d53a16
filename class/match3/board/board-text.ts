/** Reads a board as people write one. */
import { LARGEST_SIDE } from './cells';
import { Bits, FRUITS, gemOf, letterOf, SPECIAL_SIGNS, specialGem, specialOf, type Gem } from './gems';

export const SMALLEST_SIDE = 3;
export const LONGEST_REFILL = 10_000;

/** Something wrong with a game that was asked for. Its message is for the person who asked. */
export class DealError extends Error {}

interface BoardText {
  readonly gems: Gem[][];
  /** The letters of the first new gems to fall. */
  readonly refill: string;
}

interface WrittenRow {
  readonly line: number;
  readonly content: string;
}

/** Separators, a spreadsheet's quotes, and the invisible marks that come with pasted emoji. */
const FILLER = /[\s,;|"'“”‘’\u200b-\u200d\u2060]|\ufe0e|\ufe0f/g;
/** Passing over it would shift the rest of its row. */
const BLANK_CELL = /[^,;][,;]{2,}[^,;]/;
const BLANK_MESSAGE = 'a cell is blank. Write . for a gap.';
const COMMENT = /#.*/;
const REFILL_LABEL = /^refill:?/i;
/** Spreadsheets read and write this line to name their separator. */
const SEPARATOR_NOTE = /^sep=$/i;

function fault(line: number, message: string): DealError {
  return new DealError(`line ${line}: ${message}`);
}

function readSign(sign: string, line: number): Gem {
  if (sign === '.') return Bits.Empty;
  if (sign === '*' || sign === '💎') return Bits.Cube;
  const fruit = FRUITS.find(({ letter, emoji }) => sign === emoji || sign === letter || sign === letter.toLowerCase());
  if (fruit) return gemOf(fruit.letter);
  const letters = FRUITS.map(({ letter }) => letter).join(' ');
  const shown = /[\p{C}\p{M}]/u.test(sign) ? `U+${sign.codePointAt(0)?.toString(16).padStart(4, '0')}` : `"${sign}"`;
  throw fault(line, `${shown} is not a gem. Use ${letters} or their emoji, * for a cube and . for a gap.`);
}

function readGems(signs: string, line: number, most: number): Gem[] {
  const gems: Gem[] = [];
  for (const sign of signs) {
    const special = SPECIAL_SIGNS[sign];
    const last = gems.at(-1);
    if (!special) gems.push(readSign(sign, line));
    else if (last && !specialOf(last)) gems[gems.length - 1] = specialGem(last, special);
    else throw fault(line, `"${sign}" makes a ${special}, and must come straight after a fruit.`);
    if (gems.length > most) throw fault(line, `there are more than ${most} gems.`);
  }
  return gems;
}

function readRefill(signs: string, line: number, room: number): string {
  const gems = readGems(signs, line, room);
  if (gems.some((gem) => gem === Bits.Empty || specialOf(gem))) throw fault(line, 'a refill takes plain fruit only.');
  return gems.map(letterOf).join('');
}

function readRow(signs: string, line: number, above: readonly Gem[][], allowsSpecials: boolean): Gem[] {
  const row = readGems(signs, line, LARGEST_SIDE);
  const special = row.map(specialOf).find(Boolean);
  if (above.length === LARGEST_SIDE) throw fault(line, `a board has at most ${LARGEST_SIDE} rows.`);
  if (above.length > 0 && row.length !== above[0].length)
    throw fault(line, `this row has ${row.length} cells, but the first has ${above[0].length}. Write . for a gap.`);
  if (row.length < SMALLEST_SIDE) throw fault(line, `a row needs at least ${SMALLEST_SIDE} cells.`);
  if (special && !allowsSpecials) throw fault(line, `there is a ${special}, but this mode has no special gems.`);
  return row;
}

/** A spreadsheet gives every row the same number of cells, so a blank one shows against the first row. */
function checkColumns(row: WrittenRow, first: WrittenRow): void {
  if (BLANK_CELL.test(row.content.replace(/[\s"]/g, ''))) throw fault(row.line, BLANK_MESSAGE);
  const [blanks, firstBlanks] = [row, first].map(({ content }) =>
    content.split(/[,;\t]/).map((cell) => cell.replace(FILLER, '') === ''),
  );
  const column = blanks.findIndex((blank, index) => blank !== firstBlanks[index]);
  if (column >= 0 && blanks.length === firstBlanks.length)
    throw fault(blanks[column] ? row.line : first.line, BLANK_MESSAGE);
}

/** Throws a DealError, which names the line where there is one to name. */
export function readBoard(text: string, allowsSpecials = true): BoardText {
  const gems: Gem[][] = [];
  let refill = '';
  const rows: WrittenRow[] = [];
  text.split('\n').forEach((written, index) => {
    const line = index + 1;
    const content = written.replace(COMMENT, '');
    // Word processors turn three dots into an ellipsis.
    const signs = content.replace(FILLER, '').replaceAll('…', '...');
    if (signs === '' || SEPARATOR_NOTE.test(signs)) return;
    if (REFILL_LABEL.test(signs))
      refill += readRefill(signs.replace(REFILL_LABEL, ''), line, LONGEST_REFILL - refill.length);
    else {
      gems.push(readRow(signs, line, gems, allowsSpecials));
      rows.push({ line, content });
      checkColumns({ line, content }, rows[0]);
    }
  });
  if (gems.length === 0) throw new DealError('it holds no board. Write a line of fruit for each row.');
  if (gems.length < SMALLEST_SIDE)
    throw fault(rows[rows.length - 1].line, `the board ends here, but needs at least ${SMALLEST_SIDE} rows.`);
  return { gems, refill };
}
