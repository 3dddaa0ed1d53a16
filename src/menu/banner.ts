import type { Canvas } from '../../class/drawing/canvas';
import { fitPicture, Picture } from '../../class/drawing/picture';
import type { Color } from '../../class/drawing/themes';

const WORD = [...'ARCADE'];
const COLORS: readonly Color[] = ['wrong', 'blast', 'yellow-on', 'right', 'cursor', 'held'];
const SHAPE = { across: WORD.length * 0.9, down: 1, blockRows: 4, textUnits: [[8, 3]] as const };

/** The name in big letters or, as text, on tiles. */
export function paintBanner(canvas: Canvas): void {
  const fit = fitPicture(canvas, SHAPE);
  const picture = new Picture(canvas, SHAPE, fit);
  WORD.forEach((letter, index) => {
    const color = COLORS[index];
    if (!fit.asText) picture.write(letter, { x: (index + 0.5) * 0.9, y: 0.5 }, color);
    picture.draw(
      { fill: color, text: (cells) => cells.centered(1, letter) },
      { x: index * 0.875, y: 0, width: 0.625, height: 1 },
    );
  });
}
