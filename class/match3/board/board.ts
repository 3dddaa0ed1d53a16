import { ahead, behind, countBits, Step } from './bits';
import { cellAt, cellName, cellNamed, CellSet, firstCell, rowOf, secondCell, type Cell, type Swap } from './cells';
import { Bits, codeOf, gemOf, specialOf, type Gem, type Special } from './gems';
import { ColumnBitplanes } from './column-bitplanes';
import type { Refill } from './refill';
import { SwapSet } from './swap-set';

/** A board as the player sees it. */
export interface BoardView {
  /** A string of fruit letters for each row; `*` is a cube, `#` is earth and `.` is empty. */
  board: string[];
  /** By cell name, cubes included. */
  specials: Record<string, Special>;
  /** The gems that are butterflies, where there are any. */
  butterflies?: string[];
}

/** What lies beyond either edge. */
const OUTSIDE = new ColumnBitplanes();
const NO_EARTH = new CellSet();
const EARTH = '#';

function weigh({ flames, stars, cubes }: ColumnBitplanes, worth: Readonly<Record<Special, number>>): number {
  if ((flames | stars | cubes) === 0) return 0;
  return (
    worth.flame * countBits(flames & ~stars) +
    worth.star * countBits(stars & ~flames) +
    worth.supernova * countBits(flames & stars) +
    worth.cube * countBits(cubes)
  );
}

/** The gems in play. It knows where runs and swaps are and how gems fall, and nothing of points. */
export class Board {
  readonly left = new ColumnBitplanes();
  readonly right = new ColumnBitplanes();
  /** The cells in runs along a row and along a column, as of the last `findRuns`. */
  readonly across = new CellSet();
  readonly down = new CellSet();
  /**
   * Cells that hold no gem and never move: the mine's earth, walls and holes. Gems fall past them. Copies share this set,
   * so replace it to change it.
   */
  earth = NO_EARTH;

  constructor(
    readonly rows: number,
    readonly cols: number,
    readonly cells = CellSet.rectangle(0, 0, rows - 1, cols - 1),
  ) {}

  static of(gems: readonly (readonly Gem[])[]): Board {
    const board = new Board(gems.length, gems[0].length);
    gems.forEach((line, row) => line.forEach((gem, col) => board.set(cellAt(row, col), gem)));
    return board;
  }

  get gems(): CellSet {
    return new CellSet(this.left.gems, this.right.gems);
  }

  get specials(): CellSet {
    return new CellSet(this.left.specials, this.right.specials);
  }

  get cubes(): CellSet {
    return new CellSet(this.left.cubes, this.right.cubes);
  }

  get butterflies(): CellSet {
    return new CellSet(this.left.butterflies, this.right.butterflies);
  }

  /** The same for boards with the same fruit in the same cells. */
  get fruitKey(): string {
    return [this.left, this.right].map((half) => `${half.fruit1},${half.fruit2},${half.fruit4},${half.fruit8}`).join();
  }

  /** Adds up the specials on the board, each at the worth given for its kind. */
  weighSpecials(worth: Readonly<Record<Special, number>>): number {
    return weigh(this.left, worth) + weigh(this.right, worth);
  }

  movesCube(swap: Swap): boolean {
    if ((this.left.cubes | this.right.cubes) === 0) return false;
    return this.cubes.has(firstCell(swap)) || this.cubes.has(secondCell(swap));
  }

  cellsOf(fruit: number): CellSet {
    return new CellSet(this.left.cellsOf(fruit), this.right.cellsOf(fruit));
  }

  get(cell: Cell): Gem {
    return (cell < 32 ? this.left : this.right).get(cell);
  }

  set(cell: Cell, gem: Gem): void {
    (cell < 32 ? this.left : this.right).set(cell, gem);
  }

  exchange(swap: Swap): void {
    const first = firstCell(swap);
    const second = secondCell(swap);
    if (second < 32) this.left.exchange(first, second - first);
    else if (first >= 32) this.right.exchange(first, second - first);
    else {
      const gem = this.left.get(first);
      this.left.set(first, this.right.get(second));
      this.right.set(second, gem);
    }
  }

  /** Takes the gems of a board of the same size. */
  copy(other: Board): this {
    this.left.copy(other.left);
    this.right.copy(other.right);
    this.earth = other.earth;
    return this;
  }

  clone(): Board {
    return new Board(this.rows, this.cols, this.cells).copy(this);
  }

  /** Sets `across` and `down`, and says whether any run stands. */
  findRuns(): boolean {
    const { left, right, across, down } = this;
    left.compareNear(right);
    right.compareNear(OUTSIDE);
    // Where three in a line begin.
    const acrossLeft = left.sameRight & ahead(left.sameRight, right.sameRight, Step.Right);
    const acrossRight = right.sameRight & ahead(right.sameRight, 0, Step.Right);
    const downLeft = left.sameDown & (left.sameDown >>> 1);
    const downRight = right.sameDown & (right.sameDown >>> 1);
    across.left = acrossLeft | (acrossLeft << Step.Right) | (acrossLeft << (2 * Step.Right));
    across.right =
      acrossRight | behind(acrossRight, acrossLeft, Step.Right) | behind(acrossRight, acrossLeft, 2 * Step.Right);
    down.left = downLeft | (downLeft << 1) | (downLeft << 2);
    down.right = downRight | (downRight << 1) | (downRight << 2);
    return (acrossLeft | acrossRight | downLeft | downRight) !== 0;
  }

  /** Says whether the runs just found are all plain threes, with none crossing another, and if so puts them in `cells`. */
  takePlainThrees(cells: CellSet): boolean {
    cells.left = this.across.left | this.down.left;
    cells.right = this.across.right | this.down.right;
    return ((cells.left & this.left.specials) | (cells.right & this.right.specials)) === 0 && this.hasOnlyThrees();
  }

  private hasOnlyThrees(): boolean {
    const { left, right, across, down } = this;
    const pairsLeft = left.sameRight;
    const pairsRight = right.sameRight;
    const fours =
      (pairsLeft & ahead(pairsLeft, pairsRight, Step.Right) & ahead(pairsLeft, pairsRight, 2 * Step.Right)) |
      (pairsRight & (pairsRight >>> Step.Right) & (pairsRight >>> (2 * Step.Right))) |
      (left.sameDown & (left.sameDown >>> 1) & (left.sameDown >>> 2)) |
      (right.sameDown & (right.sameDown >>> 1) & (right.sameDown >>> 2));
    return (fours | (across.left & down.left) | (across.right & down.right)) === 0;
  }

  /** The legal swaps of a board on which no run stands. */
  findSwaps(into = new SwapSet()): SwapSet {
    this.left.compareNear(this.right);
    this.right.compareNear(OUTSIDE);
    return this.findSwapsAfterRuns(into);
  }

  /** As `findSwaps`, when nothing has moved since `findRuns`, whose comparisons it reuses. */
  findSwapsAfterRuns(into: SwapSet): SwapSet {
    const { left, right } = this;
    left.compareFar(right);
    right.compareFar(OUTSIDE);
    return into.assign(
      left.swapsDown(OUTSIDE, right),
      right.swapsDown(left, OUTSIDE),
      left.swapsRight(OUTSIDE, right),
      right.swapsRight(left, OUTSIDE),
    );
  }

  /** Takes out gems and lets the rest fall. New ones fill the gaps: columns from left to right, each from the top. */
  remove(cells: CellSet, refill?: Refill): void {
    if (this.earth !== NO_EARTH) return this.removeAmongEarth(cells, refill);
    const { left, right } = cells;
    if (left !== 0) this.left.remove(left, this.cells.left, refill);
    if (right !== 0) this.right.remove(right, this.cells.right, refill);
  }

  /** Also fills the cells where earth has been dug out. */
  private removeAmongEarth(cells: CellSet, refill?: Refill): void {
    const { earth } = this;
    const staying = this.gems.without(cells);
    const gaps = this.cells.without(earth).without(staying);
    for (let col = 0; col < this.cols; col++) {
      if (gaps.countInColumn(col) === 0) continue;
      const top = cellAt(0, col);
      let free = cellAt(this.rows - 1, col);
      for (let cell = free; cell >= top; cell--) {
        if (!staying.has(cell)) continue;
        while (earth.has(free)) free--;
        this.set(free--, this.get(cell));
      }
      for (let cell = top; cell <= free; cell++) if (!earth.has(cell)) this.set(cell, refill?.next() ?? Bits.Empty);
    }
  }

  /** Where the gem in `cell` will come to rest once `removed` are taken out. */
  landingOf(cell: Cell, removed: CellSet): Cell {
    const { earth } = this;
    const staying = this.gems.without(removed);
    let landing = cell;
    for (let below = cell + 1; rowOf(below) > 0 && rowOf(below) < this.rows; below++) {
      if (earth.has(below) || staying.has(below)) continue;
      do landing++;
      while (earth.has(landing));
    }
    return landing;
  }

  closeGaps(refill?: Refill): void {
    this.remove(this.cells.without(this.gems), refill);
  }

  layout(): BoardView {
    const layout: BoardView = { board: this.letters(), specials: this.specialsByName() };
    if ((this.left.butterflies | this.right.butterflies) !== 0) layout.butterflies = this.butterflies.names();
    return layout;
  }

  /** Each row is made in one call, since every step of a watched move needs them all. */
  letters(): string[] {
    const { left, right, cols } = this;
    const lines: string[] = [];
    for (let row = 0; row < this.rows; row++) {
      const a = left.rowAt(row);
      const b = right.rowAt(row);
      // prettier-ignore
      const line = String.fromCharCode(
        codeOf(a), codeOf(a >> 8), codeOf(a >> 16), codeOf(a >> 24),
        codeOf(b), codeOf(b >> 8), codeOf(b >> 16), codeOf(b >> 24),
      );
      lines.push(cols === line.length ? line : line.slice(0, cols));
    }
    if (this.earth === NO_EARTH) return lines;
    return lines.map((line, row) =>
      line.replace(/\./g, (gap, col: number) => (this.earth.has(cellAt(row, col)) ? EARTH : gap)),
    );
  }

  specialsByName(): BoardView['specials'] {
    const specials: BoardView['specials'] = {};
    for (const cell of this.specials.list()) specials[cellName(cell)] = specialOf(this.get(cell)) as Special;
    return specials;
  }
}

export function boardOf({ board: lines, specials, butterflies = [] }: BoardView): Board {
  const board = new Board(lines.length, lines[0].length);
  for (let row = 0; row < board.rows; row++) {
    for (let col = 0; col < board.cols; col++) {
      const cell = cellAt(row, col);
      const letter = lines[row][col];
      if (letter === EARTH) board.earth = board.earth.with(cell);
      else board.set(cell, gemOf(letter, specials[cellName(cell)]));
    }
  }
  for (const cell of butterflies.map(cellNamed)) board.set(cell, board.get(cell) | Bits.Butterfly);
  return board;
}
