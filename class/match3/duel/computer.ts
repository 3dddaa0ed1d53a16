/** The computer's choice of swap. It sees no refills. Records hold only the player's swaps, so never change its choices. */
import { Random } from '../../random';
import type { Board } from '../board/board';
import type { Swap } from '../board/cells';
import { Refill } from '../board/refill';
import { SwapSet } from '../board/swap-set';
import { Cascade } from '../rules/cascade';
import type { Position } from '../rules/position';
import { POLICIES } from '../solver/policies';

export interface Skill {
  /** How many swaps in a hundred it picks blindly. */
  readonly slips: number;
  /** How many refills it imagines for each swap, to see what that would leave. With none it takes the most points. */
  readonly refills: number;
}

/** Weakest first. */
export const SKILLS: readonly Skill[] = [
  { slips: 100, refills: 0 },
  { slips: 55, refills: 0 },
  { slips: 10, refills: 0 },
  { slips: 8, refills: 2 },
  { slips: 0, refills: 12 },
];

/** What another swap is worth, in points. */
const EXTRA_SWAP = 220;
/** A crowded board gets fewer refills, so that a choice never takes longer than a frame or so. */
const MOST_POSITIONS = 2500;

function bestSurePoints(board: Board, cascade: Cascade, trial: Board, legal: SwapSet): number {
  board.findSwaps(legal);
  let best = 0;
  for (let index = 0; index < legal.size; index++) {
    cascade.play(trial.copy(board), legal.at(index));
    best = Math.max(best, cascade.points + (cascade.specialsMade > 0 ? EXTRA_SWAP : 0));
  }
  return best;
}

function weighReplies({ rules, board, legal }: Position, mostRefills: number, hasReply: boolean): Swap {
  const [cascade, after, trial, replies] = [new Cascade(rules), board.clone(), board.clone(), new SwapSet()];
  const refills = Math.min(mostRefills, Math.ceil(MOST_POSITIONS / legal.size ** 2));
  const imagined = new Refill(new Random('imagined'), rules.fruits);
  const worthOf = (swap: Swap): number => {
    let goesAgain = false;
    cascade.play(after.copy(board), swap, undefined, ({ step, made }) => (goesAgain ||= step === 1 && made.length > 0));
    const refill = imagined.clone();
    let total = 0;
    for (let sample = 0; sample < refills; sample++) {
      cascade.play(after.copy(board), swap, refill);
      total += cascade.points;
      const next = bestSurePoints(after, cascade, trial, replies);
      total += goesAgain ? next - (hasReply ? EXTRA_SWAP : 0) : hasReply ? -next : 0;
    }
    return total;
  };
  const rated = legal.list().map((swap) => ({ swap, worth: worthOf(swap) }));
  return rated.reduce((best, other) => (other.worth > best.worth ? other : best)).swap;
}

/** `hasReply` is false in the game's last turn, when it no longer matters what is left. */
export function chooseSwap(position: Position, { slips, refills }: Skill, random: Random, hasReply: boolean): Swap {
  if (random.below(100) < slips) return POLICIES.random(position, random);
  return refills === 0 ? POLICIES.greedy(position, random) : weighReplies(position, refills, hasReply);
}
