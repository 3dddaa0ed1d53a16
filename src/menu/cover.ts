import type { Canvas } from '../../class/drawing/canvas';
import type { Game } from '../contract/game';
import { paintMarquee } from '../ui/big-text';

export function paintInitial(canvas: Canvas, { title }: Game): void {
  paintMarquee(canvas, title.slice(0, 1).toUpperCase(), ['title']);
}

/** A game with no picture of its own is shown by its initial. */
export function paintCover(canvas: Canvas, game: Game): void {
  if (game.paintCover) game.paintCover(canvas);
  else paintInitial(canvas, game);
}
