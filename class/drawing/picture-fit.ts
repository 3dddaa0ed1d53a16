/** How large a picture can be in a space, and whether it is better shown as text there. */
import type { Canvas } from './canvas';
import type { Frame } from './frame';

export interface Shape {
  /** Its size in square units. */
  readonly across: number;
  readonly down: number;
  /** The fewest rows to a unit at which blocks look better than text. */
  readonly blockRows?: number;
  /** The cells that a unit may take as text, largest first. */
  readonly textUnits?: readonly (readonly [columns: number, rows: number])[];
}

/** How a shape fits in a space: the cells that it takes, and its unit. */
export interface Fit {
  readonly width: number;
  readonly height: number;
  readonly asText: boolean;
  /** In cells. */
  readonly unit: { readonly width: number; readonly height: number };
}

const LARGE_ROWS = 12;
const MOST_PIXELS = 2400;

/** Squares of every size that could fit in so many rows. */
function squareUnits(rows: number): [columns: number, rows: number][] {
  const most = Math.max(1, Math.floor(rows));
  return Array.from({ length: most }, (_, index) => [2 * (most - index), most - index]);
}

function leastRows({ graphics, appearance }: Frame, blockRows: number): number {
  return graphics.look !== 'blocks' ? 1 : appearance.graphics === 'blocks' ? Math.min(2, blockRows) : blockRows;
}

export function fitPicture(space: Canvas, shape: Shape): Fit {
  const { target, width, height } = space;
  const { across, down, blockRows = 2, textUnits = squareUnits(height / down) } = shape;
  const { look, cell } = target.graphics;
  const longest = MOST_PIXELS / Math.max(across, down);
  const most = Math.floor(Math.min((width * cell.width) / across, (height * cell.height) / down, longest));
  // Blocks are sharpest when a sprite at rest lies on whole cells.
  const pixels = look === 'blocks' ? most - (most % cell.height) : most;
  if (look !== 'emoji' && pixels >= leastRows(target, blockRows) * cell.height) {
    const rows = pixels / cell.height;
    // Cells are only about twice as tall as wide, which shows in anything large and round.
    const trueWidth = Math.min(Math.round(rows * (target.graphics.cellShape ?? 2)), Math.floor(width / across));
    const unit = { width: look === 'blocks' && rows >= LARGE_ROWS ? trueWidth : pixels / cell.width, height: rows };
    return { width: Math.ceil(across * unit.width), height: Math.ceil(down * unit.height), asText: false, unit };
  }
  // A unit of an even number of rows has no middle row, until it is moved down by half of one.
  const fits = textUnits.map(([columns, rows]) => ({
    width: Math.ceil(across * columns),
    height: Math.ceil(down * rows) + (rows % 2 === 0 ? 1 : 0),
    asText: true,
    unit: { width: columns, height: rows },
  }));
  const none = { width: 0, height: 0, asText: true, unit: { width: 0, height: 0 } };
  return fits.find((fit) => fit.width <= width && fit.height <= height) ?? fits.at(-1) ?? none;
}
