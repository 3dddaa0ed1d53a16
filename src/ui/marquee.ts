import type { Canvas } from '../../class/drawing/canvas';
import { fitPicture, hasRoomForPictures, Picture, widthOfWords } from '../../class/drawing/picture';
import type { Color } from '../../class/drawing/themes';
import { BLOCK_ROWS } from './big-text';

const TILE_ROWS = 3;
const WIDEST_TILE = 6;

/** A word or a figure in the middle of `canvas`: in big letters or, as text, on tiles. The colours take turns. */
export function paintMarquee(canvas: Canvas, text: string, colors: readonly Color[]): void {
  const across = hasRoomForPictures(canvas, BLOCK_ROWS) ? widthOfWords(text) : 1;
  const shape = { across, down: 1, blockRows: BLOCK_ROWS, textUnits: [] };
  const fit = fitPicture(canvas, shape);
  if (!fit.asText) {
    const picture = new Picture(canvas, shape, fit);
    return [...text].forEach((char, index) => {
      const x = widthOfWords(text.slice(0, index + 1)) - widthOfWords(char) / 2;
      picture.write(char, { x, y: 0.5 }, colors[index % colors.length]);
    });
  }
  const chars = [...text.replaceAll(',', '')];
  const pitch = Math.min(WIDEST_TILE, 2 * Math.floor((canvas.width + 1) / chars.length / 2));
  if (pitch < 4 || canvas.height < TILE_ROWS) return canvas.centered(canvas.height >> 1, text, 'strong');
  const row = canvas.middle(pitch * chars.length - 1, TILE_ROWS);
  chars.forEach((char, index) => {
    const tile = row.region(index * pitch, 0, pitch - 1);
    if (tile.hasColor) tile.fill(colors[index % colors.length]);
    else tile.frame();
    tile.centered(1, char, 'strong');
  });
}
