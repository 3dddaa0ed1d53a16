/** Judges each swap of a game by what the player could see at the time, and not by what then fell in. */
import { Bejeweled } from '../../bejeweled';
import { splitMove } from '../../engine';
import type { TimedMove } from '../../playthrough';
import { reasonFor, whyLost } from './advice';
import type { BoardView } from '../board/board';
import { Cascade } from '../rules/cascade';
import { swapNamed, swapNames, type Swap } from '../board/cells';
import type { Deal } from '../deal';
import type { Position } from '../rules/position';
import { solvePuzzle } from '../puzzles/search';
import { FRUIT_COUNTS } from '../rules/rules';
import { rateSwaps } from './solver';

/** A swap that gives up this many points, at level 1, is rated 50%; twice as many, 25%. */
const HALVING_LOSS = 150;
/** Each kind of fruit fewer than usual makes every swap worth about this much more. */
const FEWER_FRUITS = 2.5;
/** Smaller losses are within the solver's own doubt, and are not held against the player. */
const DOUBT = 20;
/** What a puzzle's mistakes are counted as. */
const PUZZLE_LOSS = { extraSwap: HALVING_LOSS, lost: 1000 };
const MOST_COSTLY = 5;

interface Verdict {
  best: Swap;
  /** At level 1. */
  loss: number;
  reason: string | null;
}

/** Its `board` and `specials` are as they stood before it. */
export interface ReviewedSwap extends BoardView {
  /** Counts from 1, swaps that were taken back included. */
  number: number;
  played: [string, string];
  /** The same as `played` where that was as good as any. */
  best: [string, string];
  /** What makes `best` better, completing "That swap …". */
  reason: string | null;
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

function judgeByPoints(position: Position, played: Swap): Verdict {
  const ratings = rateSwaps(position);
  const [best] = ratings;
  const own = ratings.find(({ swap }) => swap === played) ?? best;
  const loss = best.worth - own.worth;
  if (loss <= DOUBT) return { best: played, loss: 0, reason: null };
  return { best: best.swap, loss, reason: reasonFor(position, best, own) };
}

/** Gives nothing where the puzzle was lost already, or is too large to solve. */
function judgePuzzle({ rules, board }: Position, played: Swap): Verdict | undefined {
  const solution = solvePuzzle(board);
  if (!Array.isArray(solution)) return undefined;
  const after = board.clone();
  new Cascade(rules).play(after, played);
  const rest = solvePuzzle(after);
  if (rest === 'unknown') return undefined;
  const [best] = solution;
  if (rest === 'lost') return { best, loss: PUZZLE_LOSS.lost, reason: `can still win; after yours, ${whyLost(after)}` };
  const extra = rest.length + 1 - solution.length;
  if (extra === 0) return { best: played, loss: 0, reason: null };
  return { best, loss: extra * PUZZLE_LOSS.extraSwap, reason: 'clears the board sooner' };
}

/** Yields the swaps one by one, so that a caller can do other things in between. The moves must be legal. */
export function* reviewSwaps(deal: Deal, log: readonly TimedMove[]): Generator<ReviewedSwap, void> {
  const game = new Bejeweled(deal);
  const { refills, fruits } = deal.rules;
  const halvingLoss = HALVING_LOSS * FEWER_FRUITS ** Math.max(0, FRUIT_COUNTS.usual - fruits);
  let number = 0;
  for (const { move } of log) {
    const { verb, rest } = splitMove(move);
    if (verb !== 'swap') {
      game.play(move, 0, false);
      continue;
    }
    const { position, score } = game;
    const played = swapNamed(rest.split(' '));
    const judge = refills ? judgeByPoints : judgePuzzle;
    const verdict = position.legal.size > 1 ? judge(position, played) : undefined;
    const judged = {
      number: ++number,
      played: swapNames(played),
      best: swapNames(verdict?.best ?? played),
      reason: verdict?.reason ?? null,
      loss: Math.round((verdict?.loss ?? 0) * position.tally.level),
      accuracy: verdict ? Math.round(100 * 0.5 ** (verdict.loss / halvingLoss)) : null,
    };
    const layout = position.board.layout();
    game.play(move, 0, false);
    yield { ...judged, points: game.score - score, score: game.score, ...layout };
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
