/** Divides the room between the board, the panel beside it and the message under both. */
import type { Canvas } from '../../../../class/drawing/canvas';
import { Picture } from '../../../../class/drawing/picture';
import { fitPicture, type Fit, type Shape } from '../../../../class/drawing/picture-fit';
import { widthOf, wrap, type Line, type Span } from '../../../../class/drawing/text';
import { COLUMN_NAMES } from '../../../../class/match3/board/cells';

export interface BoardLayout {
  /** A unit is a cell of the board. */
  readonly picture: Picture;
  readonly panel: Canvas;
  readonly message: Canvas;
  /** Writes the names of the rows and columns. Call it after drawing the board. A column may have a mark instead. */
  paintLabels(markOf?: (col: number) => Span | undefined): void;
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

const SIDEBAR_MESSAGE_ROWS = 4;

const shapeOf = (rows: number, cols: number): Shape => ({
  across: cols,
  down: rows,
  blockRows: 3,
  textUnits: TEXT_UNITS,
});

function fitUnderTitle(body: Canvas, rows: number, cols: number): Fit {
  const width = body.width - LABEL_WIDTH - 2 - PANEL.narrowest;
  const height = Math.floor((body.height - 2) * Math.min(1, rows / FEWEST_ROWS));
  return fitPicture(body.region(0, 0, width, height), shapeOf(rows, cols));
}

/** The board asks for the window's whole height where only that makes it a picture. */
export function fullHeightWidth(body: Canvas, window: Canvas, rows: number, cols: number): number | undefined {
  const fit = fitPicture(window, shapeOf(rows, cols));
  return fitUnderTitle(body, rows, cols).asText && !fit.asText ? fit.width : undefined;
}

/** No row is left for the names of the columns, so they go in the corners of the squares, as on a small chessboard. */
function layOutWithSidebar(canvas: Canvas, sidebar: Canvas, rows: number, cols: number): BoardLayout {
  const picture = new Picture(canvas, shapeOf(rows, cols));
  const panelRows = sidebar.height - SIDEBAR_MESSAGE_ROWS;
  return {
    picture,
    panel: sidebar.region(0, 0, sidebar.width, panelRows),
    message: sidebar.region(0, panelRows, sidebar.width - 1),
    paintLabels(markOf) {
      for (let y = 0; y < rows; y++) picture.watermark(`${y + 1}`, { x: 0, y });
      for (let x = 0; x < cols; x++) {
        const mark = markOf?.(x);
        picture.watermark(COLUMN_NAMES[x], { x: x + 5 / 6, y: rows - 1 / 3 });
        if (mark) picture.cells({ x, y: 0 }).centered(0, [mark]);
      }
    },
  };
}

export function layOut(canvas: Canvas, rows: number, cols: number, sidebar?: Canvas): BoardLayout {
  if (sidebar) return layOutWithSidebar(canvas, sidebar, rows, cols);
  const shape = shapeOf(rows, cols);
  const fit = fitUnderTitle(canvas, rows, cols);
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
        const label = [markOf?.(col) ?? COLUMN_NAMES[col]];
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

/** Under the board it is centred. `short` stands in where there is no room for all of it. */
export function paintMessage(canvas: Canvas, line: Line = '', short: Line = line): void {
  const lines = wrap(wrap(line, canvas.width).length > canvas.height ? short : line, canvas.width);
  if (canvas.height < SIDEBAR_MESSAGE_ROWS) lines.forEach((part, y) => canvas.centered(y, part));
  else lines.forEach((part, y) => canvas.text(0, y, part));
}
