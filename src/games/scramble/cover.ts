import type { Canvas } from '../../../class/drawing/canvas';
import { Picture } from '../../../class/drawing/picture';
import { drawTile } from './draw/tiles';

/** A word scrambled, above the same word solved. */
const ROWS = ['NUF', 'FUN'];

export function paintCover(canvas: Canvas): void {
  const picture = new Picture(canvas, {
    across: 3,
    down: 2,
    blockRows: 3,
    textUnits: [
      [10, 5],
      [6, 3],
      [5, 3],
      [4, 3],
      [4, 1],
    ],
  });
  ROWS.forEach((word, row) =>
    [...word].forEach((letter, col) =>
      drawTile(picture, { letter, color: row ? 'right' : 'tile', row, col }, { x: col, y: row }),
    ),
  );
}
