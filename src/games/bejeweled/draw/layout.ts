/** Divides the room between the board, the panel beside it and the message under both. */
import type { Canvas } from '../../../../class/drawing/canvas';
import { LARGEST_SIDE } from '../../../../class/match3/board/cells';

export interface Scale {
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly gapX: number;
  readonly gapY: number;
  /** Blank cells inside the frame. */
  readonly padX: number;
  readonly padY: number;
}

export interface Layout {
  readonly scale: Scale;
  /** Takes the frame, the row numbers to its left and the column letters on its top edge. */
  readonly board: Canvas;
  readonly panel: Canvas;
  readonly message: Canvas;
}

export const ROW_LABEL_WIDTH = 2;
const PANEL = { narrowest: 18, widest: 32, rows: 17 };

/** From the largest down. Emoji cannot grow, so with room each gets a tile around it. */
const SCALES: readonly Scale[] = [
  { cellWidth: 10, cellHeight: 5, gapX: 1, gapY: 0, padX: 1, padY: 0 },
  { cellWidth: 6, cellHeight: 3, gapX: 2, gapY: 1, padX: 2, padY: 1 },
  { cellWidth: 6, cellHeight: 3, gapX: 0, gapY: 0, padX: 1, padY: 0 },
  { cellWidth: 4, cellHeight: 1, gapX: 0, gapY: 1, padX: 1, padY: 1 },
  { cellWidth: 4, cellHeight: 1, gapX: 0, gapY: 1, padX: 0, padY: 0 },
];

function sizeOf(scale: Scale, rows: number, cols: number): { width: number; height: number } {
  return {
    width: cols * (scale.cellWidth + scale.gapX) - scale.gapX + 2 * scale.padX + 2 + ROW_LABEL_WIDTH,
    height: rows * (scale.cellHeight + scale.gapY) - scale.gapY + 2 * scale.padY + 2,
  };
}

function chooseScale(canvas: Canvas, rows: number, cols: number): Scale {
  const fits = (scale: Scale, index: number): boolean => {
    // The largest tiles dwarf their emoji, and are only for windows that a full board would otherwise be lost in.
    const { width, height } = index === 0 ? sizeOf(scale, LARGEST_SIDE, LARGEST_SIDE) : sizeOf(scale, rows, cols);
    return width + 2 + PANEL.narrowest <= canvas.width && height + 1 <= canvas.height;
  };
  return SCALES.find(fits) ?? SCALES[SCALES.length - 1];
}

export function layOut(canvas: Canvas, rows: number, cols: number): Layout {
  const scale = chooseScale(canvas, rows, cols);
  const { width, height } = sizeOf(scale, rows, cols);
  const gap = canvas.width - width > PANEL.widest + 2 ? 4 : 2;
  const panelWidth = Math.min(PANEL.widest, canvas.width - width - gap);
  const tallest = Math.max(height, PANEL.rows);
  const messageRows = Math.min(2, canvas.height - tallest);
  const left = Math.floor((canvas.width - width - gap - panelWidth) / 2);
  const top = Math.ceil((canvas.height - tallest - messageRows) / 2);
  const inset = tallest > PANEL.rows ? 1 : 0;
  return {
    scale,
    board: canvas.region(left, top + Math.floor((tallest - height) / 2), width, height),
    panel: canvas.region(left + width + gap, top + inset, panelWidth, tallest - 2 * inset),
    message: canvas.region(0, top + tallest, canvas.width, messageRows),
  };
}
