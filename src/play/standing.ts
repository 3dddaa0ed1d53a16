import { countOf, formatNumber, ordinal } from '../ui/format';
import type { Sitting } from './sitting';

/** How a finished game ranks, in a sentence, and whether that is cause to celebrate. */
export function describeStanding({
  standing,
  marks,
  playthrough,
}: Sitting): { text: string; isBest: boolean } | undefined {
  if (!standing) return undefined;
  const { games, place, previousBest } = standing;
  const apart = marks.length > 0 ? ` Ranked apart: ${marks.join(', ')}.` : '';
  if (previousBest === undefined) {
    const isBest = playthrough.score > 0;
    return { text: (isBest ? 'A new best! Your first score here.' : 'Your first game here.') + apart, isBest };
  }
  if (playthrough.score > previousBest)
    return { text: `A new best! The old one was ${formatNumber(previousBest)}.${apart}`, isBest: true };
  const rank = place
    ? `${ordinal(place)} of ${countOf(games, 'game')}.`
    : `Outside the top ten of ${countOf(games, 'game')}.`;
  return { text: `${rank} Your best is ${formatNumber(previousBest)}.${apart}`, isBest: false };
}
