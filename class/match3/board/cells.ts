/** Cells, swaps and sets of cells, and their names. */
import { ahead, behind, countBits, lowestBit, rectangle, Rows, Step, withoutLowest } from './bits';

export const LARGEST_SIDE = 8;
export const COLUMN_NAMES = 'abcdefgh';

/** A cell's place among the 64 bits: see bits.ts. */
export type Cell = number;
/** Twice the upper or left cell of a pair, plus 1 if the other is to its right. */
export type Swap = number;

export const cellAt = (row: number, col: number): Cell => col * Step.Right + row;
export const rowOf = (cell: Cell): number => cell & 7;
export const colOf = (cell: Cell): number => cell >> 3;
/** Filled as they are asked for. */
const NAMES = new Array<string | undefined>(LARGEST_SIDE ** 2);
export const cellName = (cell: Cell): string => (NAMES[cell] ??= `${COLUMN_NAMES[colOf(cell)]}${rowOf(cell) + 1}`);
const inReadingOrder = (a: Cell, b: Cell): number => rowOf(a) - rowOf(b) || a - b;

const enum Code {
  A = 97,
  One = 49,
  LowerCase = 32,
}

export function parseCell(name: string): Cell | undefined {
  if (typeof name !== 'string' || name.length !== 2) return undefined;
  const col = (name.charCodeAt(0) | Code.LowerCase) - Code.A;
  const row = name.charCodeAt(1) - Code.One;
  return col >= 0 && col < LARGEST_SIDE && row >= 0 && row < LARGEST_SIDE ? cellAt(row, col) : undefined;
}

export const swapDown = (cell: Cell): Swap => cell * 2;
export const swapRight = (cell: Cell): Swap => cell * 2 + 1;
export const firstCell = (swap: Swap): Cell => swap >> 1;
export const secondCell = (swap: Swap): Cell => (swap >> 1) + (swap & 1 ? Step.Right : Step.Down);
export const swapNames = (swap: Swap): [string, string] => [cellName(firstCell(swap)), cellName(secondCell(swap))];

/** The swap of two cells, if they are neighbours. */
export function swapOf(a: Cell, b: Cell): Swap | undefined {
  if (Math.abs(rowOf(a) - rowOf(b)) + Math.abs(colOf(a) - colOf(b)) !== 1) return undefined;
  return rowOf(a) === rowOf(b) ? swapRight(Math.min(a, b)) : swapDown(Math.min(a, b));
}

/** For names that the engine has given or accepted. */
export const cellNamed = (name: string): Cell => parseCell(name) as Cell;
export const swapNamed = ([a, b]: readonly string[]): Swap => swapOf(cellNamed(a), cellNamed(b)) as Swap;

export class CellSet {
  // Fields that are numbers from the start are stored, and read, as plain integers.
  left = 0;
  right = 0;

  constructor(left = 0, right = 0) {
    this.left = left;
    this.right = right;
  }

  /** The corners are included, and may lie off the board. */
  static rectangle(top: number, left: number, bottom: number, right: number): CellSet {
    return new CellSet(rectangle(top, left, bottom, right), rectangle(top, left - 4, bottom, right - 4));
  }

  static named(names: readonly string[]): CellSet {
    return names.reduce((cells, name) => cells.with(cellNamed(name)), new CellSet());
  }

  get size(): number {
    return countBits(this.left) + countBits(this.right);
  }

  get isEmpty(): boolean {
    return (this.left | this.right) === 0;
  }

  has(cell: Cell): boolean {
    return (((cell < 32 ? this.left : this.right) >> cell) & 1) === 1;
  }

  with(cell: Cell): CellSet {
    return cell < 32
      ? new CellSet(this.left | (1 << cell), this.right)
      : new CellSet(this.left, this.right | (1 << cell));
  }

  or(other: CellSet): CellSet {
    return new CellSet(this.left | other.left, this.right | other.right);
  }

  and(other: CellSet): CellSet {
    return new CellSet(this.left & other.left, this.right & other.right);
  }

  without(other: CellSet): CellSet {
    return new CellSet(this.left & ~other.left, this.right & ~other.right);
  }

  /** These cells and their four neighbours. */
  spread(): CellSet {
    const { left, right } = this;
    const upAndDown = (word: number): number => word | ((word >>> 1) & Rows.ButLast) | ((word << 1) & Rows.ButFirst);
    return new CellSet(
      upAndDown(left) | ahead(left, right, Step.Right) | behind(left, 0, Step.Right),
      upAndDown(right) | ahead(right, 0, Step.Right) | behind(right, left, Step.Right),
    );
  }

  countInColumn(col: number): number {
    return countBits(((col < 4 ? this.left : this.right) >> (col * Step.Right)) & 0xff);
  }

  /** The cells in reading order. */
  list(): Cell[] {
    const cells: Cell[] = [];
    for (let word = this.left; word !== 0; word = withoutLowest(word)) insertInOrder(cells, lowestBit(word));
    for (let word = this.right; word !== 0; word = withoutLowest(word)) insertInOrder(cells, lowestBit(word) + 32);
    return cells;
  }

  names(): string[] {
    return this.list().map(cellName);
  }
}

/** For lists this short, `sort` takes far longer to set up than to run. */
function insertInOrder(cells: Cell[], cell: Cell): void {
  let place = cells.length;
  for (; place > 0 && inReadingOrder(cells[place - 1], cell) > 0; place--) cells[place] = cells[place - 1];
  cells[place] = cell;
}
