/** Draws a Picture through the Screen's grid. */
import type Cursor from '../../../../class/cursor';
import type { Canvas } from '../../../../class/drawing/canvas';
import { display } from '../../../../class/display/display';
import { widthOf, wrap, type Line } from '../../../../class/drawing/text';
import type { Color } from '../../../../class/drawing/themes';
import {
  cellAt,
  colOf,
  COLUMN_NAMES,
  firstCell,
  rowOf,
  secondCell,
  type Cell,
} from '../../../../class/match3/board/cells';
import { Bits, type Gem } from '../../../../class/match3/board/gems';
import Screen from '../../../../class/screen';
import { ROW_LABEL_WIDTH, type Layout, type Scale } from './layout';
import { faceOf, hueOf, marksOf, paintGem } from './gems';
import type { Picture, Pointer, Spot } from '../picture';

const CURSOR_MARKS = { free: '[]', holding: '«»' };

/** The Screen must have been initialized to the size of the board. */
export class BoardPainter {
  private readonly scale: Scale;
  private readonly frame: Canvas;
  /** Exactly the cells, and the gaps between them. */
  private readonly grid: Canvas;
  private readonly fills = new Map<Cell, Color>();

  constructor(
    private readonly layout: Layout,
    private readonly picture: Picture,
  ) {
    const { padX, padY } = (this.scale = layout.scale);
    const frame = (this.frame = layout.board.region(ROW_LABEL_WIDTH, 0));
    this.grid = frame.region(1 + padX, 1 + padY, frame.width - 2 - 2 * padX, frame.height - 2 - 2 * padY);
  }

  paint(cursor?: Cursor): void {
    const { floating = [], pointers = [], popup, banner } = this.picture;
    this.paintFrame();
    this.paintCells(cursor);
    for (const pointer of pointers) this.paintPointer(pointer);
    if (cursor) this.paintCursor(cursor);
    for (const { gem, ...spot } of floating) this.paintFloating(spot, gem);
    if (popup) this.paintPopup(popup);
    if (banner) this.paintBanner(banner);
  }

  /** A cell with its share of the gaps, for the mouse. */
  target(row: number, col: number): Canvas {
    const { cellWidth, cellHeight, gapX, gapY } = this.scale;
    const { x, y } = this.corner({ row, col });
    return this.frame.region(x - (gapX >> 1), y, cellWidth + gapX, cellHeight + gapY);
  }

  private get hasTiles(): boolean {
    return this.scale.cellHeight > 1;
  }

  /** Where a cell begins, within the frame. */
  private corner({ row, col }: Spot): { x: number; y: number } {
    const { cellWidth, cellHeight, gapX, gapY, padX, padY } = this.scale;
    return { x: 1 + padX + Math.round(col * (cellWidth + gapX)), y: 1 + padY + Math.round(row * (cellHeight + gapY)) };
  }

  /** Where a gem's left mark goes, within the frame. Its face takes the next two cells. */
  private middle(spot: Spot): { x: number; y: number } {
    const { x, y } = this.corner(spot);
    return { x: x + this.scale.cellWidth / 2 - 2, y: y + (this.scale.cellHeight >> 1) };
  }

  private paintFrame(): void {
    const { rows, cols } = this.picture.board;
    this.frame.frame();
    for (let row = 0; row < rows; row++)
      this.layout.board.text(0, this.middle({ row, col: 0 }).y, `${row + 1}`, 'muted');
    for (let col = 0; col < cols; col++)
      this.frame.text(this.middle({ row: 0, col }).x, 0, ` ${COLUMN_NAMES[col]} `, 'muted');
  }

  private paintCells(cursor?: Cursor): void {
    const { board, lit = [], pointers = [] } = this.picture;
    const { fills } = this;
    for (const { swap, fill } of pointers) if (fill) fills.set(firstCell(swap), fill).set(secondCell(swap), fill);
    for (const [cell, color] of lit) fills.set(cell, color);
    const cells = board.cells.list();
    for (const cell of cells) {
      Screen.setGrid(rowOf(cell), colOf(cell), faceOf(board.get(cell)));
      Screen.setBackgroundColor(rowOf(cell), colOf(cell), fills.get(cell) ?? 'text');
    }
    if (cursor) {
      cursor.setBackgroundColor();
      fills.set(cellAt(cursor.row, cursor.col), cursor.holding ? cursor.heldColor : cursor.cursorColor);
    }
    // On a fill, a gem takes the fill's own ink. An emoji brings its colours, and sending one more would be a waste.
    const inked = (cell: Cell): boolean => display.appearance.ascii && !fills.has(cell);
    for (const cell of cells)
      Screen.setTextColor(rowOf(cell), colOf(cell), inked(cell) ? hueOf(board.get(cell)) : 'text');
    this.paintGrid();
    // A whole tile's worth of Cursor would double the bytes of each move, so it lights just the inside until it holds.
    const resting = cursor && !cursor.holding ? cellAt(cursor.row, cursor.col) : undefined;
    for (const cell of cells) {
      const spot = { row: rowOf(cell), col: colOf(cell) };
      const fill = fills.get(cell);
      const marks = marksOf(board.get(cell));
      if (this.hasTiles) this.paintTile(spot, board.get(cell), cell === resting ? undefined : fill);
      else if (fill) this.extendFill(spot, fill);
      if (marks) this.paintMarks(spot, marks.left + marks.right, fill ? 'text' : marks.color);
    }
  }

  /** With tiles, the Screen's cells are their insides. */
  private paintGrid(): void {
    const { cellWidth, cellHeight, gapX, gapY } = this.scale;
    const edges = this.hasTiles ? 2 : 0;
    const layout = {
      cellWidth: cellWidth - edges,
      cellHeight: cellHeight - edges,
      gapX: gapX + edges,
      gapY: gapY + edges,
    };
    Screen.paintGrid(this.grid, { ...layout, lines: false });
  }

  private tile(spot: Spot): Canvas {
    const { x, y } = this.corner(spot);
    return this.frame.region(x, y, this.scale.cellWidth, this.scale.cellHeight);
  }

  private paintTile(spot: Spot, gem: Gem, fill?: Color): void {
    // In ASCII, 64 outlines would drown the gems.
    if (gem === Bits.Empty || (display.appearance.ascii && !fill)) return;
    this.tile(spot).frame(fill ?? hueOf(gem), marksOf(gem) ? 'double' : 'round');
  }

  /** Half a row more above and below makes a fill square. Between two filled cells, the whole row is filled. */
  private extendFill({ row, col }: Spot, fill: Color): void {
    const { frame, fills, scale } = this;
    const { x, y } = this.corner({ row, col });
    const isLast = row === this.picture.board.rows - 1;
    if (row > 0 && fills.has(cellAt(row - 1, col))) frame.region(x, y - 1, scale.cellWidth, 1).fill(fill);
    else if (row > 0 || scale.padY > 0) frame.shade(x, y - 1, '▄'.repeat(scale.cellWidth), fill);
    if (isLast ? scale.padY > 0 : !fills.has(cellAt(row + 1, col)))
      frame.shade(x, y + 1, '▀'.repeat(scale.cellWidth), fill);
  }

  private paintMarks(spot: Spot, [left, right]: string, color?: Color): void {
    const { x, y } = this.middle(spot);
    this.frame.text(x, y, left, color);
    this.frame.text(x + 3, y, right, color);
  }

  /** A special keeps its own marks under the Cursor, until it is held. */
  private paintCursor(cursor: Cursor): void {
    if (cursor.holding) this.paintMarks(cursor, CURSOR_MARKS.holding);
    else if (!marksOf(this.picture.board.get(cellAt(cursor.row, cursor.col))))
      this.paintMarks(cursor, CURSOR_MARKS.free);
  }

  private paintPointer({ swap, fill, wrong }: Pointer): void {
    const [first, second] = [firstCell(swap), secondCell(swap)];
    const between = { row: (rowOf(first) + rowOf(second)) / 2, col: (colOf(first) + colOf(second)) / 2 };
    const { x, y } = this.middle(between);
    this.frame.text(x + 1, y, wrong ? '××' : rowOf(first) === rowOf(second) ? '→←' : '↓↑', fill ?? 'good');
  }

  private paintFloating(spot: Spot, gem: Gem): void {
    const { x, y } = this.middle(spot);
    if (this.hasTiles) {
      this.tile(spot).fill();
      this.paintTile(spot, gem);
    }
    paintGem(this.frame, x, y, gem);
  }

  /** It goes just above its cell, where it hides no gem. */
  private paintPopup({ text, row, col }: Spot & { text: string }): void {
    const { x, y } = this.middle({ row: Math.round(row), col });
    const left = Math.min(Math.max(1, x + 2 - (text.length >> 1)), this.frame.width - 1 - text.length);
    this.frame.text(left, y > 1 ? y - 1 : y + 1, text, 'right');
  }

  private paintBanner(text: string): void {
    const box = this.frame.middle(Math.min(this.frame.width, widthOf(text) + 8), 3);
    box.fill('title');
    box.centered(1, text);
  }
}

/** Centres a message under the board. `short` stands in where there is no room for all of it. */
export function paintMessage({ message }: Layout, line: Line, short: Line = line): void {
  const lines = wrap(line, message.width);
  (lines.length > message.height ? [short] : lines).forEach((part, y) => message.centered(y, part));
}
