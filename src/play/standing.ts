import { countOf, formatNumber, ordinal } from '../ui/format';
import type { Sitting } from './sitting';

export interface Verdict {
  /** How the game ranks, in a sentence. */
  readonly rank: string;
  /** Whether that is cause to celebrate. */
  readonly isBest: boolean;
  /** Says why it is ranked apart, if it is. */
  readonly apart?: string;
}

export function describeStanding({ standing, marks, playthrough: { score } }: Sitting): Verdict | undefined {
  if (!standing) return undefined;
  const { games, place, previousBest } = standing;
  const apart = marks.length > 0 ? `Ranked apart: ${marks.join(', ')}.` : undefined;
  const isBest = score > (previousBest ?? 0);
  if (previousBest === undefined)
    return { rank: isBest ? 'A new best! Your first score here.' : 'Your first game here.', isBest, apart };
  const best = formatNumber(previousBest);
  if (isBest) return { rank: `A new best! The old one was ${best}.`, isBest, apart };
  return {
    rank: `${place ? ordinal(place) : 'Outside the top ten'} of ${countOf(games, 'game')}. Your best is ${best}.`,
    isBest,
    apart,
  };
}
