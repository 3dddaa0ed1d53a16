/** What the map and the tales both draw. */
import type { Canvas } from '../../../../class/drawing/canvas';
import { Picture, type Spot } from '../../../../class/drawing/picture';
import { fitPicture } from '../../../../class/drawing/picture-fit';
import { LAND } from './road';

/** Gives nothing, and draws nothing, where there is no room for a picture or none is wanted. */
export function landscape(canvas: Canvas, land: string): Picture | undefined {
  const shape = { ...LAND, blockRows: 3, textUnits: [] };
  const fit = fitPicture(canvas, shape);
  if (fit.asText || canvas.target.appearance.theme === 'contrast') return undefined;
  const picture = new Picture(canvas, shape, fit);
  picture.draw({ art: `land/${land}` }, { x: 0, y: 0, width: LAND.across, height: LAND.down });
  return picture;
}

/** It is a shadow until it is won. */
export function drawPrize(picture: Picture, prize: string, isWon: boolean, spot: Spot): void {
  picture.draw({ art: `quest/${prize}${isWon ? '' : '-shadow'}` }, spot);
}

/** Each chapter has the rival of its own strength. */
export function drawRival(picture: Picture, chapter: number, spot: Spot): void {
  picture.draw({ art: `rival/${chapter + 1}` }, spot);
}
