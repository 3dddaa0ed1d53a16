import { countOf, formatNumber, ordinal } from '../text/format';
import type { Session } from './session';

export interface Verdict {
  /** How the game ranks, in a sentence. */
  readonly rank: string;
  /** Whether that is cause to celebrate. */
  readonly isBest: boolean;
  /** Says why it is ranked apart, if it is. */
  readonly apart?: string;
}

export function describeRank({ rank, marks, playthrough: { score } }: Session): Verdict | undefined {
  if (!rank) return undefined;
  const { games, place, previousBest } = rank;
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
