import type { Canvas } from '../drawing/canvas';
import { widthOf } from '../drawing/text';
import type { Color } from '../drawing/themes';

export interface Paint {
  text?: Color;
  background?: Color;
}

export interface GridLayout {
  /** By default, the widest cell's text and a space on each side. */
  cellWidth?: number;
  cellHeight?: number;
  /** Columns and rows between cells. */
  gapX?: number;
  gapY?: number;
  /** Whether to rule lines between cells. By default, as set by `setGridlines`. */
  lines?: boolean;
  onClick?: (row: number, col: number) => void;
}

/** Games write to the grid directly, and not always strings. */
export type Cells = readonly (readonly unknown[])[];

function label(cell: unknown): string {
  return String(cell ?? ' ');
}

type Measures = Record<'cellWidth' | 'cellHeight' | 'gapX' | 'gapY' | 'cols' | 'width' | 'height', number>;

export function measureGrid(cells: Cells, layout: GridLayout): Measures {
  const ruled = layout.lines ? 1 : 0;
  const { cellHeight = 1, gapX = ruled, gapY = ruled } = layout;
  const cellWidth =
    layout.cellWidth ?? 2 + cells.flat().reduce<number>((most, cell) => Math.max(most, widthOf(label(cell))), 1);
  const cols = Math.max(0, ...cells.map((row) => row.length));
  const width = Math.max(0, cols * (cellWidth + gapX) - gapX);
  const height = Math.max(0, cells.length * (cellHeight + gapY) - gapY);
  return { cellWidth, cellHeight, gapX, gapY, cols, width, height };
}

export function paintGrid(
  canvas: Canvas,
  cells: Cells,
  paintAt: (row: number, col: number) => Paint,
  layout: GridLayout,
): Canvas[][] {
  const { cellWidth, cellHeight, gapX, gapY, cols, width, height } = measureGrid(cells, layout);
  const area = canvas.middle(width, height);
  if (layout.lines) {
    const across = (cell: string, joint: string): string =>
      new Array<string>(cols).fill(cell.repeat(cellWidth)).join(joint.repeat(gapX));
    for (let y = 0; y < height; y++)
      area.text(0, y, y % (cellHeight + gapY) < cellHeight ? across(' ', '│') : across('─', '┼'), 'line');
  }
  return cells.map((line, row) =>
    Array.from(line, (content, col) => {
      const cell = area.region(col * (cellWidth + gapX), row * (cellHeight + gapY), cellWidth, cellHeight);
      const { text, background } = paintAt(row, col);
      if (background) cell.fill(background);
      cell.centered(Math.floor((cellHeight - 1) / 2), label(content), text);
      if (layout.onClick) cell.onClick(() => layout.onClick?.(row, col));
      return cell;
    }),
  );
}
