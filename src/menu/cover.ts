import type { Canvas } from '../../class/drawing/canvas';
import type { Game } from '../contract/game';
import { paintMarquee } from '../ui/big-text';

/** A game with no picture of its own is shown by its initial. */
export function paintCover(canvas: Canvas, game: Game): void {
  if (game.paintCover) game.paintCover(canvas);
  else paintMarquee(canvas, game.title.slice(0, 1).toUpperCase(), ['title']);
}
