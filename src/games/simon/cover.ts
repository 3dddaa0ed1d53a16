import type { Canvas } from '../../../class/drawing/canvas';
import { Picture } from '../../../class/drawing/picture';
import type { Color } from '../../../class/drawing/themes';
import { PADS } from '../../../class/simon';
import { BODY, padSprite } from './draw/sprites';

export function paintCover(canvas: Canvas): void {
  const picture = new Picture(canvas, {
    across: 2,
    down: 2,
    blockRows: 3,
    textUnits: [
      [12, 5],
      [8, 3],
      [7, 3],
      [6, 1],
    ],
  });
  picture.draw(BODY, { x: 0, y: 0, width: 2 });
  PADS.forEach((pad, index) => {
    const isLit = pad === 'red';
    const tint: Color = `${pad}-${isLit ? 'on' : 'off'}`;
    const text = (cells: Canvas): void => {
      cells.fill(tint);
      if (!cells.hasColor && !isLit && cells.height > 1) cells.frame();
      cells.centered(cells.height >> 1, isLit ? '▶ R ◀' : pad[0].toUpperCase());
    };
    picture.draw({ ...padSprite(index, isLit), tint, text }, { x: index % 2, y: index >> 1 });
  });
}
