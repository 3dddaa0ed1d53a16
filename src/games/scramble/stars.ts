import type { Deal } from '../../../class/anagram/deal';
import type { ScrambleView } from '../../../class/anagram/view';
import type { Stars } from '../../features/daily/part';

/** The seven words of an early daily score 7 at most, and a jumble 9. */
const STEPS = { scramble: [1, 3, 5, 7, 7], jumble: [2, 4, 6, 9, 9] };

export const stars: Stars<Deal, ScrambleView> = {
  steps: ({ kind }) => (kind === 'scramble' ? STEPS.scramble : STEPS.jumble),
  fifth: { words: 'with no slip or hint', isMet: ({ strikes, hints }) => strikes + hints === 0 },
};
