import type { Color } from './drawing/themes';
import Screen from './screen';

interface Position {
  row: number;
  col: number;
}

/** Moves over the Screen's grid and highlights its cell. While it holds that cell, a move is a swap. */
class Cursor {
  row = 0;
  col = 0;
  gridColor: Color = 'black';
  cursorColor: Color = 'yellow';
  heldColor: Color = 'blue';
  holding = false;
  /** Called with the two cells when the Cursor moves while holding. Return false to refuse, and it stays. */
  onSwap?: (from: Position, to: Position) => boolean | void;

  constructor(
    public numRows: number,
    public numCols: number,
  ) {
    // Games pass these to `addCommand` without binding them.
    this.up = this.up.bind(this);
    this.down = this.down.bind(this);
    this.left = this.left.bind(this);
    this.right = this.right.bind(this);
    this.toggleHold = this.toggleHold.bind(this);
  }

  up(): void {
    this.step(-1, 0);
  }

  down(): void {
    this.step(1, 0);
  }

  left(): void {
    this.step(0, -1);
  }

  right(): void {
    this.step(0, 1);
  }

  /** Holds the cell under the Cursor, or lets it go. */
  toggleHold(): void {
    this.holding = !this.holding;
    this.setBackgroundColor();
  }

  /** Jumps to a cell and lets go. If the Cursor holds a neighbour of that cell, this is a swap. */
  moveTo(row: number, col: number): void {
    if (row < 0 || row >= this.numRows || col < 0 || col >= this.numCols) return;
    const from = { row: this.row, col: this.col };
    const swapping = this.holding && Math.abs(row - from.row) + Math.abs(col - from.col) === 1;
    this.resetBackgroundColor();
    this.holding = false;
    if (!swapping || this.onSwap?.(from, { row, col }) !== false) {
      this.row = row;
      this.col = col;
    }
    this.setBackgroundColor();
  }

  setBackgroundColor(): void {
    Screen.setBackgroundColor(this.row, this.col, this.holding ? this.heldColor : this.cursorColor);
  }

  resetBackgroundColor(): void {
    Screen.setBackgroundColor(this.row, this.col, this.gridColor);
  }

  private step(down: number, right: number): void {
    this.moveTo(this.row + down, this.col + right);
  }
}

export = Cursor;
