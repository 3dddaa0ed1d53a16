/** The modes that are played for points, and differ only in their numbers. */
import { swapNames } from '../board/cells';
import { BASIC, ENDLESS, type Rules } from '../rules/rules';
import { adviceFor } from '../solver/advice';
import { rateSwaps } from '../solver/solver';
import type { Mode, ModeName } from './mode';

/** Smaller losses are within the solver's own doubt, and are not held against the player. */
export const DOUBT = 20;
const LEVELS = { base: 70, step: 30 };

export function scoringMode(name: ModeName, rules: Rules, fits: Mode['fits']): Mode {
  return {
    name,
    rules,
    fits,
    status: ({ legal, swapsLeft }) => (legal.size === 0 || swapsLeft === 0 ? 'over' : 'playing'),
    best: (position) => rateSwaps(position)[0].swap,
    hint(position) {
      const [best] = rateSwaps(position);
      return { type: 'hint', swap: swapNames(best.swap), reason: adviceFor(position, best).reason };
    },
    judge(position, played) {
      const ratings = rateSwaps(position);
      const [best] = ratings;
      const own = ratings.find(({ swap }) => swap === played) ?? best;
      const loss = best.worth - own.worth;
      if (loss <= DOUBT) return { best: played, loss: 0, reason: null };
      return { best: best.swap, loss, ...adviceFor(position, best, own) };
    },
  };
}

export const lightning = scoringMode(
  'lightning',
  { ...ENDLESS, clock: { ms: 60_000, bonusMs: 5000 } },
  ({ clock }) => clock !== null,
);
export const sprint = scoringMode('sprint', { ...ENDLESS, swapLimit: 30 }, ({ swapLimit }) => swapLimit !== null);
export const zen = scoringMode('zen', { ...ENDLESS, levels: LEVELS, undo: true }, ({ shuffles }) => shuffles === null);
export const classic = scoringMode(
  'classic',
  { ...ENDLESS, levels: LEVELS, shuffles: 2 },
  ({ levels }) => levels !== null,
);
export const basic = scoringMode('basic', BASIC, () => true);
