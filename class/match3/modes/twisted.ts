/** What the modes with a Twist share. */
import { swapNames } from '../board/cells';
import type { Rules } from '../rules/rules';
import { explain, rateByPlaying } from '../solver/lookahead';
import type { Mode, ModeName } from './mode';
import { DOUBT } from './scoring';
import type { TwistMaker } from './twist';

/** `stakes` is about how many times more a swap can gain or lose than in `sprint`. */
export function twistedMode(name: ModeName & keyof Rules, rules: Rules, twist: TwistMaker, stakes: number): Mode {
  return {
    name,
    rules,
    twist,
    stakes,
    fits: (other) => other[name] !== undefined,
    status: (position) => (position.twist?.ended || position.swapsLeft === 0 ? 'over' : 'playing'),
    best: (position) => rateByPlaying(position)[0].swap,
    hint(position) {
      const [best] = rateByPlaying(position);
      return { type: 'hint', swap: swapNames(best.swap), reason: explain(position, best) };
    },
    judge(position, played) {
      const ratings = rateByPlaying(position);
      const [best] = ratings;
      const own = ratings.find(({ swap }) => swap === played) ?? best;
      const loss = best.worth - own.worth;
      if (loss <= DOUBT * stakes) return { best: played, loss: 0, reason: null };
      return { best: best.swap, loss, reason: explain(position, best, own) };
    },
  };
}
