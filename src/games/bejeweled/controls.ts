import Cursor from '../../../class/cursor';
import { cellAt, type Cell } from '../../../class/match3/board/cells';
import Screen from '../../../class/screen';
import type { BoardPainter } from './draw/board';

interface Listener {
  /** Says whether the swap was played. */
  onSwap(from: Cell, to: Cell): boolean;
  /** Called after every key and click on the board. */
  onTouch(): void;
}

/** The keys, clicks and drags that move the Cursor and swap gems. */
export class Controls {
  readonly cursor: Cursor;
  /** Where the mouse button went down, until that has led to a swap. */
  private pressed?: { row: number; col: number };

  constructor(
    rows: number,
    cols: number,
    private readonly listener: Listener,
  ) {
    this.cursor = Object.assign(new Cursor(rows, cols), {
      gridColor: 'text',
      cursorColor: 'cursor',
      heldColor: 'held',
    });
    this.cursor.onSwap = (from, to) => listener.onSwap(cellAt(from.row, from.col), cellAt(to.row, to.col));
    this.bindKeys();
  }

  /** For a press of the mouse button away from the board, which must not drag the gem pressed before it. */
  pressElsewhere(): void {
    this.pressed = undefined;
  }

  takeMouse(painter: BoardPainter): void {
    for (let row = 0; row < this.cursor.numRows; row++) {
      for (let col = 0; col < this.cursor.numCols; col++) {
        const target = painter.target(row, col);
        target.onClick(() => this.act(() => this.click(row, col)));
        target.onDrag(() => this.drag(row, col));
      }
    }
  }

  /** The key bar says what the keys do now, so they are bound anew after each. */
  private bindKeys(): void {
    const { cursor } = this;
    for (const key of ['up', 'down', 'left', 'right'] as const)
      Screen.addCommand(key, cursor.holding ? 'swap' : 'move', () => this.act(cursor[key]));
    const toggle = (): void => this.act(cursor.toggleHold);
    for (const key of ['space', 'return']) Screen.addCommand(key, cursor.holding ? 'let go' : 'hold', toggle);
  }

  private act(action: () => void): void {
    action();
    this.listener.onTouch();
    this.bindKeys();
  }

  private click(row: number, col: number): void {
    const { cursor } = this;
    const away = Math.abs(row - cursor.row) + Math.abs(col - cursor.col);
    const wasHolding = cursor.holding;
    this.pressed = wasHolding && away === 1 ? undefined : { row, col };
    cursor.moveTo(row, col);
    if (!wasHolding || away > 1) cursor.toggleHold();
  }

  /** A quick drag may overshoot, so it counts by its direction. */
  private drag(row: number, col: number): void {
    const { cursor, pressed } = this;
    if (!pressed || (row === pressed.row) === (col === pressed.col)) return;
    this.pressed = undefined;
    this.act(() => {
      cursor.holding = false;
      cursor.moveTo(pressed.row, pressed.col);
      cursor.toggleHold();
      cursor.moveTo(pressed.row + Math.sign(row - pressed.row), pressed.col + Math.sign(col - pressed.col));
    });
  }
}
