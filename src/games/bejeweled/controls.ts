import type { Picture } from '../../../class/drawing/picture';
import Cursor from '../../../class/cursor';
import { cellAt, type Cell } from '../../../class/match3/board/cells';
import Screen from '../../../class/screen';
import type { Highlight } from './draw/board';

interface Listener {
  /** Says whether the swap was played. */
  onSwap(from: Cell, to: Cell): boolean;
  /** Called after every key and click on the board. */
  onTouch(): void;
}

const SWAP_KEYS = { w: 'up', a: 'left', s: 'down', d: 'right' } as const;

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
      cursorColor: 'selected',
      heldColor: 'held',
    });
    this.cursor.onSwap = (from, to) => listener.onSwap(cellAt(from.row, from.col), cellAt(to.row, to.col));
    this.cursor.setBackgroundColor();
    this.startOnBoard();
    this.bindKeys();
  }

  get highlight(): Highlight | undefined {
    const { row, col } = this.cursor;
    const color = Screen.highlightAt(row, col);
    return color && { row, col, color };
  }

  /** For a press of the mouse button away from the board, which must not drag the gem pressed before it. */
  pressElsewhere(): void {
    this.pressed = undefined;
  }

  takeMouse(picture: Picture): void {
    const within = (place: number, count: number): number => Math.max(0, Math.min(count - 1, Math.floor(place)));
    const { numRows, numCols } = this.cursor;
    picture.onMouse('click', (x, y) => this.act(() => this.click(within(y, numRows), within(x, numCols))));
    picture.onMouse('drag', (x, y) => this.drag(within(y, numRows), within(x, numCols)));
  }

  /** A shaped board may have a hole in its corner. */
  private startOnBoard(): void {
    const cells = Screen.grid.flatMap((line, row) => line.map((sign, col) => ({ sign, row, col })));
    const first = cells.find(({ sign }) => sign !== '#');
    if (first) this.cursor.moveTo(first.row, first.col);
  }

  /** The key bar says what the keys do now, so they are bound anew after each. */
  private bindKeys(): void {
    const { cursor } = this;
    for (const key of ['up', 'down', 'left', 'right'] as const)
      Screen.addCommand(key, cursor.holding ? 'swap' : 'move', () => this.act(cursor[key]));
    const toggle = (): void => this.act(cursor.toggleHold);
    for (const key of ['space', 'return']) Screen.addCommand(key, cursor.holding ? 'let go' : 'hold', toggle);
    for (const [key, way] of Object.entries(SWAP_KEYS))
      Screen.addCommand(key, 'swap', () => this.act(() => this.swapTowards(way)));
  }

  private swapTowards(way: (typeof SWAP_KEYS)[keyof typeof SWAP_KEYS]): void {
    const { cursor } = this;
    if (!cursor.holding) cursor.toggleHold();
    cursor[way]();
    // At the edge there was nothing to swap with.
    if (cursor.holding) cursor.toggleHold();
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
