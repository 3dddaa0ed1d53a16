import type { Deal } from '../../../class/anagram/deal';
import type { ScrambleView } from '../../../class/anagram/view';
import type { ModeStars, Stars } from '../../features/daily/part';

/** The first day on which the daily was a jumble. */
export const FIRST_DAILY = '2026-12-26';

/** The seven words of an early daily or a weekend score 7 at most, and a jumble 9. */
const STEPS = { early: [1, 3, 5, 7, 7], weekend: [1, 2, 4, 6, 7], jumble: [2, 4, 6, 9, 9] };

export const stars: Stars<Deal, ScrambleView> = {
  steps: ({ kind }, date) => (kind !== 'scramble' ? STEPS.jumble : date < FIRST_DAILY ? STEPS.early : STEPS.weekend),
  fifth: { words: 'with no slip or hint', isMet: ({ strikes, hints }) => strikes + hints === 0 },
};

/** A round of `learn` has as many words as are due, so its score says nothing. */
export const modeStars: ModeStars = {
  classic: [2, 4, 6, 8, 10],
  timed: [2, 5, 9, 14, 20],
  twist: [500, 2000, 5000, 10_000, 18_000],
  jumble: [2, 4, 6, 8, 9],
};
