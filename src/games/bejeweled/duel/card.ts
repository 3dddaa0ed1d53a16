/** A player's card beside the board. */
import type { Canvas } from '../../../../class/drawing/canvas';
import { truncate } from '../../../../class/drawing/text';

export const SEAT_COLORS = ['info', 'fire'] as const;
export const CARD = { width: 28, height: 4 };
/** How long arrows point at the other player's swap before it is made. */
export const POINTING_MS = { computer: 900, person: 350 };

/** Draws its frame at the top of `space`, heavy for the player who is up, and gives what lies inside. */
export function paintCard(space: Canvas, name: string, seat: number, isUp: boolean): Canvas {
  const card = space.region(0, 0, Math.min(CARD.width, space.width), CARD.height);
  const inside = card.frame(isUp ? SEAT_COLORS[seat] : 'line', isUp ? 'heavy' : 'round');
  card.text(1, 0, ` ${isUp ? '▸ ' : ''}${truncate(name, card.width - 6)} `, SEAT_COLORS[seat]);
  return inside;
}
