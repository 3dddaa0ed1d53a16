import type { Canvas } from '../../../class/drawing/canvas';
import { Picture } from '../../../class/drawing/picture';
import { drawPieces } from './draw/board';
import { piecesOnGrid } from './draw/grid';

export function paintCover(canvas: Canvas): void {
  const picture = new Picture(canvas, {
    across: 3,
    down: 2,
    blockRows: 3,
    textUnits: [
      [10, 5],
      [6, 3],
      [4, 2],
    ],
  });
  if (picture.isWithheld) return;
  drawPieces(
    picture,
    piecesOnGrid([
      ['S', 'L+', 'K'],
      ['G', 'O', '*'],
    ]),
  );
}
