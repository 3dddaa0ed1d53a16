/** Players that are programs, for `simulate` and for the daily's par. */
import type { Random } from '../../random';
import { Cascade } from '../rules/cascade';
import type { Swap } from '../board/cells';
import type { SwapSet } from '../board/swap-set';
import type { Position } from '../rules/position';
import { sureOutcome, worthOf } from './lookahead';

/** Chooses one of a position's legal swaps, of which there must be some. */
export type Policy = (position: Position, random: Random) => Swap;

export const anySwap = ({ legal }: Pick<Position, 'legal'>, random: Random): Swap => legal.at(random.below(legal.size));

/** Breaks ties at random. */
function most(legal: SwapSet, random: Random, gainOf: (swap: Swap) => number): Swap {
  let best: Swap[] = [];
  let highest = -Infinity;
  for (const swap of legal.list()) {
    const gain = gainOf(swap);
    if (gain > highest) [best, highest] = [[], gain];
    if (gain === highest) best.push(swap);
  }
  return random.pick(best);
}

/** Counts only the gems' own points. */
export function mostPoints({ rules, board, legal }: Pick<Position, 'rules' | 'board' | 'legal'>, random: Random): Swap {
  const [cascade, trial] = [new Cascade(rules), board.clone()];
  return most(legal, random, (swap) => (cascade.play(trial.copy(board), swap), cascade.points));
}

function sureGain(position: Position, swap: Swap): number {
  return position.goal.worth ? worthOf(position.withoutLuck(swap)) : sureOutcome(position, swap).points;
}

/** Takes the most that is sure without refills, in points or towards a quest's goal. */
const greedy: Policy = (position, random) =>
  position.mechanic ? most(position.legal, random, (swap) => sureGain(position, swap)) : mostPoints(position, random);

const solver: Policy = (position) => position.goal.best(position);

export const POLICIES = { random: anySwap, greedy, solver } satisfies Record<string, Policy>;
export type PolicyName = keyof typeof POLICIES;
