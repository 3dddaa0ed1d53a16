/** Stars and medals, as pictures where there are any. */
import type { Canvas } from '../../class/drawing/canvas';
import { Picture, type Sprite } from '../../class/drawing/picture';
import { fitPicture } from '../../class/drawing/picture-fit';
import type { Span } from '../../class/drawing/text';
import type { Color } from '../../class/drawing/themes';
import { springing } from '../animation/easing';

export type Metal = 'bronze' | 'silver' | 'gold';

export const MOST_STARS = 5;

export interface StarCount {
  readonly earned: number;
  /** What the next star asks for, such as "4,200" or "9 with no hint", while it can be had. */
  readonly next?: string;
}

const METAL_COLORS: Record<Metal, Color> = { bronze: 'sand', silver: 'steel', gold: 'accent' };
const MEDAL_FILLS: Record<Metal, Color> = { bronze: 'bronze', silver: 'spent', gold: 'title' };

const PIXEL_STAR = `
  .....##.....
  .....##.....
  ....####....
  .##########.
  ..########..
  ...######...
  ...######...
  ..###..###..
  ..#......#..`;
const STAR: Sprite = {
  art: 'star',
  blocks: (_columns, rows) =>
    rows > 3 ? undefined : { rows: PIXEL_STAR.trim().split(/\s+/), colors: { '#': '#808080' } },
};

export function starSpans(earned: number, outOf: number, gap = ''): Span[] {
  return [
    [`★${gap}`.repeat(earned), 'accent'],
    [`☆${gap}`.repeat(outOf - earned), 'line'],
  ];
}

export function starSentence({ earned, next }: StarCount): string {
  return `${earned} of ${MOST_STARS} stars${next ? `; the next is at ${next}` : ''}.`;
}

export function medalSpan(metal: Metal | null): Span {
  return metal ? ['●', METAL_COLORS[metal]] : ['○', 'line'];
}

export function metalSpan(metal: Metal): Span {
  return [metal, METAL_COLORS[metal]];
}

/** `earned` may be fractional, as the last star springs up. */
export function paintStars(canvas: Canvas, earned: number, outOf: number): void {
  const shape = { across: outOf, down: 1, blockRows: 3, textUnits: [] };
  const fit = fitPicture(canvas, shape);
  if (fit.asText) return canvas.centered((canvas.height - 1) >> 1, starSpans(Math.ceil(earned), outOf, ' '));
  const picture = new Picture(canvas, shape, fit);
  for (let x = 0; x < outOf; x++) {
    const scale = picture.isBlocks ? 1 : 0.75;
    if (earned < x + 1) picture.draw({ ...STAR, tint: 'spent' }, { x, y: 0, opacity: 0.4, scale });
    if (earned > x) picture.draw({ ...STAR, tint: 'title' }, { x, y: 0, scale: springing(Math.min(1, earned - x)) });
  }
}

export function paintMedal(canvas: Canvas, metal: Metal | null): void {
  const picture = new Picture(canvas, { across: 1, down: 1, blockRows: 4, textUnits: [[7, 3]] });
  const text = (cells: Canvas): void => {
    if (metal && cells.hasColor) cells.fill(MEDAL_FILLS[metal]);
    else cells.frame();
    cells.centered(1, metal ? '★' : '☆');
  };
  picture.draw({ art: `medal/${metal ?? 'none'}`, text }, { x: 0, y: 0 });
}
