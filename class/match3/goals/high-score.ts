import { swapNames } from '../board/cells';
import { stakesOf } from '../mechanics';
import type { Position } from '../rules/position';
import { adviceFor, type Advice } from '../solver/advice';
import { explain, rateByPlaying } from '../solver/lookahead';
import { rateSwaps, type Rating } from '../solver/solver';
import type { Goal } from './goal';

/** Smaller losses are within the solver's own doubt, and are not held against the player. */
const DOUBT = 20;

/** The quicker solver knows only the gems. */
const rate = (position: Position): Rating[] => (position.mechanic ? rateByPlaying : rateSwaps)(position);
const advise = (position: Position, best: Rating, rival?: Rating): Advice =>
  (position.mechanic ? explain : adviceFor)(position, best, rival);

/** As many points as can be had before the swaps run out, or a mechanic ends the game. */
export const highScore: Goal = {
  status: ({ legal, swapsLeft, mechanic }) =>
    legal.size === 0 || swapsLeft === 0 || mechanic?.ended ? 'over' : 'playing',
  best: (position) => rate(position)[0].swap,
  hint(position) {
    const [best] = rate(position);
    return { type: 'hint', swap: swapNames(best.swap), reason: advise(position, best).reason };
  },
  judge(position, played) {
    const ratings = rate(position);
    const [best] = ratings;
    const own = ratings.find(({ swap }) => swap === played) ?? best;
    const loss = best.worth - own.worth;
    if (loss <= DOUBT * stakesOf(position.rules)) return { best: played, loss: 0, reason: null };
    return { best: best.swap, loss, ...advise(position, best, own) };
  },
};
