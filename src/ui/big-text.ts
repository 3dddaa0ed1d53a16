import type { Canvas } from '../../class/drawing/canvas';
import { fitPicture, hasRoomForPictures, Picture, widthOfWords } from '../../class/drawing/picture';
import type { Color } from '../../class/drawing/themes';

/** Fewer rows of blocks than this cannot be read. */
export const BLOCK_ROWS = 5;

/**
 * Writes as large as `canvas` allows, from its left edge, and says whether it could: that takes pictures.
 * The size is chosen for `widest`, so that it stays the same while a figure changes.
 */
export function paintBigText(canvas: Canvas, text: string, color: Color, widest = text, scale = 1): boolean {
  if (!hasRoomForPictures(canvas, BLOCK_ROWS)) return false;
  const shape = {
    across: Math.max(widthOfWords(widest), widthOfWords(text)),
    down: 1,
    blockRows: BLOCK_ROWS,
    textUnits: [],
  };
  const fit = fitPicture(canvas, shape);
  if (!fit.asText) new Picture(canvas.region(0, 0, fit.width), shape, fit).write(text, { x: 0, y: 0.5, scale }, color);
  return !fit.asText;
}
