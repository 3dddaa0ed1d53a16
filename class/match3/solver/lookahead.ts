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

/** About how many positions a decision would look at if no swap dropped out, and the fewest and most refills that it imagines for a swap. */
const EFFORT = { positions: 700, fewest: 2, most: 12, replies: 14, rounds: 4, finalists: 2 };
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

function worthOver(position: Position, swap: Swap, refill: Refill): number {
  const after = position.clone(refill);
  after.play(swap);
  const now = prospectOf(after);
  return after.status === 'playing' ? now + TRUST_IN_REPLY * (bestReply(after) - now) : now;
}

const meanOf = (worths: readonly number[], count = worths.length): number =>
  worths.slice(0, count).reduce((sum, worth) => sum + worth) / count;

/**
 * Every legal swap, the best first. All meet the same refills, so that luck favours none. After each round of refills
 * the worse half drop out, and are rated by how far they then trailed the eventual best.
 */
export function rateByPlaying(position: Position): Rating[] {
  const trials = position.legal.list().map((swap) => ({ swap, worths: [] as number[] }));
  const affordable = Math.round(EFFORT.positions / (trials.length * Math.min(trials.length + 1, EFFORT.replies)));
  const refills = Math.max(EFFORT.fewest, Math.min(EFFORT.most, affordable));
  let contenders = trials;
  for (let round = 1, sample = 0; round <= EFFORT.rounds; round++) {
    for (; sample < (round * refills) / EFFORT.rounds; sample++) {
      const refill = new Refill(new Random(`imagined ${sample}`), position.rules.fruits);
      for (const { swap, worths } of contenders) worths.push(worthOver(position, swap, refill));
    }
    contenders = contenders
      .toSorted((a, b) => meanOf(b.worths) - meanOf(a.worths))
      .slice(0, Math.max(EFFORT.finalists, contenders.length >> 1));
  }
  const [{ worths: best }] = contenders;
  return trials
    .map(({ swap, worths }) => ({ swap, worth: meanOf(best) + meanOf(worths) - meanOf(best, worths.length), plan: [] }))
    .sort((a, b) => b.worth - a.worth);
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
