import type { Canvas } from '../../../../class/drawing/canvas';
import { Picture } from '../../../../class/drawing/picture';
import { drawConfetti } from '../../../ui/confetti';
import { drawBackdrop } from '../draw/board';

const SIDE = 3;

/** A landscape with a prize before it, which is a shadow until it is won. `cheer` goes from 0 to 1 as confetti falls. */
export function paintPrize(canvas: Canvas, backdrop: string, prize: string, isWon: boolean, cheer = 1): void {
  const picture = new Picture(canvas, { across: SIDE, down: SIDE, blockRows: 3, textUnits: [[6, 3]] });
  const text = (cells: Canvas): void => {
    const inside = cells.frame(isWon ? 'accent' : 'line', isWon ? 'double' : 'round');
    inside.centered((inside.height - 1) >> 1, isWon ? prize.toUpperCase() : '?', isWon ? 'accent' : 'muted');
  };
  drawBackdrop(picture, SIDE, SIDE, backdrop);
  picture.draw({ art: `quest/${prize}${isWon ? '' : '-shadow'}`, text }, { x: 0.35, y: 0.35, width: SIDE - 0.7 });
  drawConfetti(picture, SIDE, SIDE, cheer);
}
