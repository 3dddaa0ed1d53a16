/** Divides the room between the board, the panel beside it and the message under both. */
import type { Canvas } from '../../../../class/drawing/canvas';
import { fitPicture, Picture, type Shape } from '../../../../class/drawing/picture';
import { widthOf, wrap, type Line, type Span } from '../../../../class/drawing/text';
import { COLUMN_NAMES } from '../../../../class/match3/board/cells';

export interface BoardLayout {
  /** A unit is a cell of the board. */
  readonly picture: Picture;
  readonly panel: Canvas;
  readonly message: Canvas;
  /** Writes the names of the rows and columns. Call it after drawing the board. A column may have a mark instead. */
  paintLabels(markOf?: (col: number, isText: boolean) => Span | undefined): void;
}

const LABEL_WIDTH = 2;
const PANEL = { narrowest: 18, usual: 30, rows: 16 };
/** A smaller board does not get larger gems than one of this many rows. */
const FEWEST_ROWS = 5;
const TEXT_UNITS: Shape['textUnits'] = [
  [12, 5],
  [8, 4],
  [6, 3],
  [4, 2],
];

export function layOut(canvas: Canvas, rows: number, cols: number): BoardLayout {
  const shape = { across: cols, down: rows, blockRows: 3, textUnits: TEXT_UNITS };
  const room = canvas.region(
    0,
    0,
    canvas.width - LABEL_WIDTH - 2 - PANEL.narrowest,
    Math.floor((canvas.height - 2) * Math.min(1, rows / FEWEST_ROWS)),
  );
  const fit = fitPicture(room, shape);
  const spare = canvas.width - LABEL_WIDTH - fit.width;
  const gap = spare > PANEL.usual ? 4 : 2;
  const panelWidth = Math.min(Math.max(PANEL.usual, Math.round(fit.width * 0.55)), spare - gap);
  const tallest = Math.max(fit.height, PANEL.rows);
  const messageRows = Math.max(1, Math.min(2, canvas.height - tallest - 1));
  const left = LABEL_WIDTH + ((spare - gap - panelWidth) >> 1);
  // In the lowest window the letters take the place of the board's top half row.
  const top = Math.min(canvas.height - tallest - messageRows, 1 + ((canvas.height - tallest - messageRows) >> 1));
  const boardTop = top + ((tallest - fit.height) >> 1);
  const picture = new Picture(canvas.region(left, boardTop, fit.width, fit.height), shape, fit);
  return {
    picture,
    panel: canvas.region(left + fit.width + gap, top, panelWidth, tallest),
    message: canvas.region(0, top + tallest, canvas.width, messageRows),
    paintLabels(markOf) {
      const letters = canvas.region(left, Math.max(0, boardTop - 1), fit.width, 1);
      letters.fill();
      for (let col = 0; col < cols; col++) {
        const label = [markOf?.(col, fit.asText) ?? COLUMN_NAMES[col]];
        letters.text(Math.floor((col + 0.5) * fit.unit.width - 0.01) - ((widthOf(label) - 1) >> 1), 0, label, 'muted');
      }
      for (let row = 0; row < rows; row++)
        canvas.text(
          left - LABEL_WIDTH,
          boardTop + Math.floor((row + 0.5) * fit.unit.height + (fit.height - rows * fit.unit.height) / 2),
          `${row + 1}`,
          'muted',
        );
    },
  };
}

/** Centres a message under the board. `short` stands in where there is no room for all of it. */
export function paintMessage(canvas: Canvas, line: Line = '', short: Line = line): void {
  const lines = wrap(line, canvas.width);
  (lines.length > canvas.height ? [short] : lines).forEach((part, y) => canvas.centered(y, part));
}
