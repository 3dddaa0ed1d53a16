import { swapNames } from '../board/cells';
import { stakesOf } from '../mechanics';
import type { Position } from '../rules/position';
import { adviceFor, type Adviser } from '../solver/advice';
import { explain, rateByPlaying } from '../solver/lookahead';
import { rateSwaps } from '../solver/solver';
import type { Goal } from './goal';

/** Smaller losses are within the solver's own doubt, and are not held against the player. */
const DOUBT = 20;

/** The quicker solver knows only the gems. */
function usualAdviser({ mechanic }: Position): Adviser {
  if (!mechanic) return { rate: rateSwaps, advise: adviceFor };
  return mechanic.adviser ?? { rate: rateByPlaying, advise: explain };
}

/** As many points as can be had before the swaps run out, or a mechanic ends the game. */
export function highScoreBy(adviserOf: (position: Position) => Adviser): Goal {
  return {
    status: ({ legal, swapsLeft, mechanic }) =>
      legal.size === 0 || swapsLeft === 0 || mechanic?.ended ? 'over' : 'playing',
    best: (position) => adviserOf(position).rate(position)[0].swap,
    hint(position) {
      const adviser = adviserOf(position);
      const [best] = adviser.rate(position);
      return { type: 'hint', swap: swapNames(best.swap), reason: adviser.advise(position, best).reason };
    },
    judge(position, played) {
      const adviser = adviserOf(position);
      const ratings = adviser.rate(position);
      const [best] = ratings;
      const own = ratings.find(({ swap }) => swap === played) ?? best;
      const loss = best.worth - own.worth;
      if (loss <= DOUBT * stakesOf(position.rules)) return { best: played, loss: 0, reason: null };
      return { best: best.swap, loss, ...adviser.advise(position, best, own) };
    },
  };
}

export const highScore = highScoreBy(usualAdviser);
