/** Players that are programs, for `simulate` and for the daily's par. */
import type { Random } from '../../random';
import { Cascade } from '../rules/cascade';
import type { Swap } from '../board/cells';
import type { Position } from '../rules/position';
import { sureOutcome } from './lookahead';

/** Chooses one of a position's legal swaps, of which there must be some. */
export type Policy = (position: Position, random: Random) => Swap;

const atRandom: Policy = ({ legal }, random) => legal.at(random.below(legal.size));

/** Takes the most points that are sure without refills, and breaks ties at random. */
const greedy: Policy = (position, random) => {
  const { rules, board, legal, mechanic } = position;
  const cascade = new Cascade(rules);
  const trial = board.clone();
  let best: Swap[] = [];
  let most = -1;
  for (const swap of legal.list()) {
    if (!mechanic) cascade.play(trial.copy(board), swap);
    const { points } = mechanic ? sureOutcome(position, swap) : cascade;
    if (points > most) [best, most] = [[], points];
    if (points === most) best.push(swap);
  }
  return random.pick(best);
};

const solver: Policy = (position) => position.goal.best(position);

export const POLICIES = { random: atRandom, greedy, solver };
export type PolicyName = keyof typeof POLICIES;
