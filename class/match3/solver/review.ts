/** Judges each swap of a game by what the player could see at the time, and not by what then fell in. */
import { Bejeweled } from '../../bejeweled';
import { splitMove } from '../../engine';
import type { TimedMove } from '../../playthrough';

import type { BoardView } from '../board/board';

import { swapNamed, swapNames } from '../board/cells';
import type { Deal } from '../deal';
import type { DuelDeal } from '../duel/deal';
import { Duel } from '../duel/duel';
import { stakesOf, type MechanicFields } from '../mechanics';

import { FRUIT_COUNTS } from '../rules/rules';

/** A swap that gives up this many points, at level 1, is rated 50%; twice as many, 25%. */
const HALVING_LOSS = 150;
/** Each kind of fruit fewer than usual makes every swap worth about this much more. */
const FEWER_FRUITS = 2.5;

const MOST_COSTLY = 5;

/** Its `board`, `specials` and what the mode adds are as they stood before it. */
export interface ReviewedSwap extends BoardView, MechanicFields {
  /** Counts from 1, swaps that were taken back included. */
  number: number;
  played: [string, string];
  /** The same as `played` where that was as good as any. */
  best: [string, string];
  /** What makes `best` better, completing "That swap …". */
  reason: string | null;
  /** The swaps after `best` that the reason counts on, on a board where no new gems fall. */
  followUps: [string, string][];
  /** The points that it gave up, by the solver's estimate. */
  loss: number;
  /** From 0 to 100; null where there was no choice. */
  accuracy: number | null;
  /** What it did score, and the score after it. */
  points: number;
  score: number;
}

export interface Review {
  /** The mean over the swaps where there was a choice. */
  accuracy: number | null;
  swaps: ReviewedSwap[];
  /** The numbers of the swaps that lost most, the worst first. */
  costliest: number[];
}

/** In a duel only the player's own swaps count, or both sides' where two shared the keyboard. */
function* beforeOwnSwaps(
  deal: DuelDeal,
  log: readonly TimedMove[],
): Generator<{ game: Bejeweled; move: string; at: number }, void> {
  const duel = new Duel(deal);
  for (const { move, at } of log) {
    if (splitMove(move).verb === 'swap' && duel.moves().length > 0) yield { game: duel.alone(), move, at };
    duel.play(move);
  }
}

/** Plays a game again, and stops before each swap. The game may be the same one each time: clone it to keep it. */
export function* beforeEachSwap(
  deal: Deal,
  log: readonly TimedMove[],
): Generator<{ game: Bejeweled; move: string; at: number }, void> {
  if ('duel' in deal) return yield* beforeOwnSwaps(deal as DuelDeal, log);
  const game = new Bejeweled(deal);
  for (const { move, at } of log) {
    while (at >= (game.deadline ?? Infinity)) game.expire();
    if (splitMove(move).verb === 'swap') yield { game, move, at };
    game.play(move, at, false);
  }
}

export function countSwaps(deal: Deal, log: readonly TimedMove[]): number {
  return [...beforeEachSwap(deal, log)].length;
}

/** Yields the swaps one by one, so that a caller can do other things in between. The moves must be legal. */
export function* reviewSwaps(deal: Deal, log: readonly TimedMove[]): Generator<ReviewedSwap, void> {
  const { fruits } = deal.rules;
  const halvingLoss = HALVING_LOSS * stakesOf(deal.rules) * FEWER_FRUITS ** Math.max(0, FRUIT_COUNTS.usual - fruits);
  let number = 0;
  for (const { game, move } of beforeEachSwap(deal, log)) {
    const { position, score } = game;
    const played = swapNamed(splitMove(move).rest.split(' '));

    const verdict = position.legal.size > 1 ? position.goal.judge(position, played) : undefined;
    const judged = {
      number: ++number,
      played: swapNames(played),
      best: swapNames(verdict?.best ?? played),
      reason: verdict?.reason ?? null,
      followUps: (verdict?.followUps ?? []).map(swapNames),
      loss: Math.round((verdict?.loss ?? 0) * position.tally.level),
      accuracy: verdict ? Math.round(100 * 0.5 ** (verdict.loss / halvingLoss)) : null,
    };
    const layout = { ...position.board.layout(), ...position.mechanic?.view(position.board) };
    const after = position.clone();
    after.play(played);
    yield { ...judged, points: after.tally.score - score, score: after.tally.score, ...layout };
  }
}

export function summarize(swaps: ReviewedSwap[]): Review {
  const rated = swaps.flatMap(({ accuracy }) => accuracy ?? []);
  const costly = swaps.filter(({ loss }) => loss > 0).sort((a, b) => b.loss - a.loss);
  return {
    accuracy: rated.length === 0 ? null : Math.round(rated.reduce((sum, value) => sum + value) / rated.length),
    costliest: costly.slice(0, MOST_COSTLY).map(({ number }) => number),
    swaps,
  };
}
