/** Players that are programs, for `simulate` and for the daily's par. */
import type { Random } from '../../random';
import { Cascade } from '../rules/cascade';
import type { Swap } from '../board/cells';
import type { Position } from '../rules/position';
import { sureOutcome, worthOf } from './lookahead';

/** Chooses one of a position's legal swaps, of which there must be some. */
export type Policy = (position: Position, random: Random) => Swap;

const atRandom: Policy = ({ legal }, random) => legal.at(random.below(legal.size));

function sureGain(position: Position, swap: Swap): number {
  return position.goal.worth ? worthOf(position.withoutLuck(swap)) : sureOutcome(position, swap).points;
}

/** Takes the most that is sure without refills, in points or towards a quest's goal, and breaks ties at random. */
const greedy: Policy = (position, random) => {
  const { rules, board, legal, mechanic } = position;
  const cascade = new Cascade(rules);
  const trial = board.clone();
  let best: Swap[] = [];
  let most = -Infinity;
  for (const swap of legal.list()) {
    if (!mechanic) cascade.play(trial.copy(board), swap);
    const points = mechanic ? sureGain(position, swap) : cascade.points;
    if (points > most) [best, most] = [[], points];
    if (points === most) best.push(swap);
  }
  return random.pick(best);
};

const solver: Policy = (position) => position.goal.best(position);

export const POLICIES = { random: atRandom, greedy, solver };
export type PolicyName = keyof typeof POLICIES;
