/**
 * The solver for modes with a mechanic. It plays each swap by the game's own rules over imagined refills, then the best
 * reply, and asks the mechanic what the outcome is worth. It never reads the game's own refills.
 */
import { Random } from '../../random';
import type { Board } from '../board/board';
import type { Swap } from '../board/cells';
import { Refill } from '../board/refill';
import type { BejeweledEvent } from '../events';
import type { MechanicState } from '../mechanics/mechanic';
import { Cascade } from '../rules/cascade';
import type { Position } from '../rules/position';
import { adviceFor, type Advice } from './advice';
import { WORTH, type Rating } from './solver';

/** About how many positions one decision looks at, and the fewest and most refills that it imagines for a swap. */
const EFFORT = { positions: 700, fewest: 2, most: 12, replies: 14 };
/** The reply is chosen knowing what will fall, which flatters it. */
const TRUST_IN_REPLY = 0.7;

export function worthOf(position: Position): number {
  const { tally, board, legal, mechanic, goal } = position;
  const kept = position.status === 'playing' ? board.weighSpecials(WORTH) + WORTH.swap * legal.size : 0;
  return (goal.worth?.(position) ?? tally.score) + kept + (mechanic as MechanicState).worth(position);
}

const prospectOf = (position: Position): number => worthOf(position) + (position.goal.promise?.(position) ?? 0);

function bestReply(position: Position): number {
  const { legal } = position;
  const tried = Math.min(legal.size, EFFORT.replies);
  let best = -Infinity;
  for (let index = 0; index < tried; index++) {
    const next = position.clone();
    next.play(legal.at(Math.floor((index * legal.size) / tried)));
    best = Math.max(best, prospectOf(next));
  }
  return best;
}

/** Every legal swap, the best first. All meet the same refills, so that luck favours none. */
export function rateByPlaying(position: Position): Rating[] {
  const swaps = position.legal.list();
  const positions = EFFORT.positions * (position.goal.effort ?? 1);
  const affordable = Math.round(positions / (swaps.length * Math.min(swaps.length + 1, EFFORT.replies)));
  const refills = Array.from(
    { length: Math.max(EFFORT.fewest, Math.min(EFFORT.most, affordable)) },
    (_, sample) => new Refill(new Random(`imagined ${sample}`), position.rules.fruits),
  );
  const rate = (swap: Swap): Rating => {
    let total = 0;
    for (const refill of refills) {
      const after = position.clone(refill);
      after.play(swap);
      const now = prospectOf(after);
      total += after.status === 'playing' ? now + TRUST_IN_REPLY * (bestReply(after) - now) : now;
    }
    return { swap, worth: total / refills.length, plan: [] };
  };
  return swaps.map(rate).sort((a, b) => b.worth - a.worth);
}

/** What a swap does whatever falls in, before anything else moves. */
export function sureOutcome(
  position: Position,
  swap: Swap,
  events?: BejeweledEvent[],
): { board: Board; points: number } {
  const before = position.mechanic as MechanicState;
  const [board, mechanic] = [position.board.clone(), before.clone()];
  const cascade = new Cascade(position.rules, mechanic);
  cascade.play(board, swap, undefined, events && (({ told }) => events.push(...told)));
  return { board, points: cascade.points * position.multiplier + mechanic.points - before.points };
}

function meritsOf(position: Position, { swap }: Rating): string[] {
  const events: BejeweledEvent[] = [];
  const { board } = sureOutcome(position, swap, events);
  return (position.mechanic as MechanicState).merits(position.board, board, events);
}

/** Why a swap is good, or better than `rival`: for the mode's goal if it can be, and otherwise for the gems. */
export function explain(position: Position, rating: Rating, rival?: Rating): Advice {
  const shared = rival ? meritsOf(position, rival) : [];
  const reason = meritsOf(position, rating).find((merit) => !shared.includes(merit));
  return reason ? { reason } : adviceFor(position, rating, rival);
}
