import type { Picture } from '../../class/drawing/picture';
import type { Color } from '../../class/drawing/themes';
import { scatter, slowing } from '../animation/easing';

const COLORS: readonly Color[] = ['title', 'held', 'right', 'blue-on', 'yellow-on'];
const PIECES = 26;

/** Stars that burst from the middle of a picture of this size and fall. `part` goes from 0 to 1. */
export function drawConfetti(picture: Picture, across: number, down: number, part: number): void {
  const width = Math.min(0.6, Math.max(across, down) / 14);
  for (let piece = 0; piece < PIECES && part < 1; piece++) {
    const angle = (2 * Math.PI * piece) / PIECES;
    const reach = slowing(part) * (0.2 + 0.35 * scatter(piece));
    const x = across * (0.5 + Math.cos(angle) * reach) - width / 2;
    const y = down * (0.45 + Math.sin(angle) * reach + 0.35 * part ** 2) - width / 2;
    picture.draw({ art: 'star', tint: COLORS[piece % COLORS.length] }, { x, y, width, scale: part < 0.8 ? 1 : 0.625 });
  }
}
