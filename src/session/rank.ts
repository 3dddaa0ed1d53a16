import { countOf, formatNumber, ordinal } from '../text/format';
import type { Session } from './session';

/** Beating one or two earlier tries is only finding one's feet. */
const GAMES_FOR_FANFARE = 3;

export interface Standing {
  /** How the game ranks, in a sentence. */
  readonly rank: string;
  readonly isBest: boolean;
  /** Whether that is cause to celebrate. */
  readonly isTriumph: boolean;
  /** Says which games it is ranked with, if not the ordinary ones. */
  readonly apart?: string;
}

export function describeRank({ rank, marks, playthrough: { score } }: Session): Standing | undefined {
  if (!rank) return undefined;
  const { games, place, previousBest, isFirst, recent } = rank;
  const apart = marks.length > 0 ? `Compared with games like it: ${marks.join(', ')}.` : undefined;
  const isBest = isFirst && score > 0;
  const standing = { isBest, isTriumph: isBest && games > GAMES_FOR_FANFARE, apart };
  if (previousBest === undefined) return { rank: 'Your first game here.', ...standing };
  const best = formatNumber(previousBest);
  if (isBest)
    return {
      rank: `A new best! ${score > previousBest ? `The old one was ${best}.` : 'It wins the tie-break.'}`,
      ...standing,
    };
  if (place === 1) return { rank: `Level with your best, of ${countOf(games, 'game')}.`, ...standing };
  const beaten = recent.filter((other) => other < score).length;
  const among = place
    ? `${ordinal(place)} of ${countOf(games, 'game')}.`
    : beaten > 0 && `Better than ${beaten} of your last ${recent.length - 1}.`;
  return { rank: `${among ? `${among} ` : ''}Your best is ${best}.`, ...standing };
}
