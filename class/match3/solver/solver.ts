/**
 * Rates swaps from what the player can see. It never reads the game's own refills, and its effort is counted in
 * positions, so the same board always gets the same answer.
 *
 * A swap's worth has two parts: what it gives on average over imagined refills, and the best run of follow-ups that
 * is sure to be there because it uses only gems already on the board.
 */
import { Random } from '../../random';

import type { Board } from '../board/board';
import { Cascade } from '../rules/cascade';
import type { Swap } from '../board/cells';

import { Refill } from '../board/refill';
import type { Rules } from '../rules/rules';
import { SwapSet } from '../board/swap-set';

/** What the player knows when choosing. A Position will do, as its refills are private. */
export interface Situation {
  readonly rules: Rules;
  readonly board: Board;
  readonly swapsLeft: number | null;
  readonly shufflesLeft: number | null;
}

export interface Rating {
  readonly swap: Swap;
  /** In points at level 1. Only the differences between the swaps of one board mean anything. */
  readonly worth: number;
  /** The follow-ups that it has in mind. */
  readonly plan: readonly Swap[];
}

/** For one decision: refills imagined for each swap, follow-ups in a plan, and about how many positions in all plans. */
const EFFORT = { refills: 24, followUps: 4, positions: 4000 };

/** What things are worth in points, tuned by simulating `sprint`. */
export const WORTH = {
  // For keeping a special on the board.
  flame: 60,
  star: 200,
  cube: 950,
  supernova: 1200,
  /** For each legal swap afterwards. */
  swap: 17,
  /** For each gem that a follow-up clears, whose refill may start a combo. */
  gem: 10,
  crowding: 1.5,
  /** For the seconds that a new special adds. */
  extraTime: 500,
  deadBoard: 3000,
};
/** A follow-up counts this much less than the swap before it, as a refill may spoil it or offer better. */
const DISCOUNT = 0.8;
/** With fewer swaps left than this, there may be no chance to use what is kept. */
const SWAPS_TO_CASH_IN = 5.5;
/** Against a clock the end may come at any time, so the solver plays as if it were this near. */
const SWAPS_ON_THE_CLOCK = 5;

/** A run of follow-ups, and the board after it. */
interface Plan {
  readonly swaps: readonly Swap[];
  readonly board: Board;
  readonly gain: number;
  readonly held: number;
}

class Search {
  private readonly cascade: Cascade;
  private readonly trial: Board;
  private readonly legal = new SwapSet();
  private readonly swapsLeft: number;
  private readonly depth: number;
  /** How many plans are carried from one follow-up to the next. */
  private readonly width: number;

  constructor(
    private readonly situation: Situation,
    swaps: number,
  ) {
    const { rules, board, swapsLeft } = situation;
    this.cascade = new Cascade(rules);
    this.trial = board.clone();
    this.swapsLeft = swapsLeft ?? (rules.clock ? SWAPS_ON_THE_CLOCK : Infinity);
    this.depth = Math.min(EFFORT.followUps, this.swapsLeft - 1);
    // Each of the swaps has plans of its own, and each plan has about as many swaps again.
    this.width = Math.ceil(EFFORT.positions / (swaps * Math.max(swaps, 8) * EFFORT.followUps));
  }

  rate(swap: Swap): Rating {
    const now = this.overRefills(swap);
    const after = this.situation.board.clone();
    this.cascade.play(after, swap);
    const { gain, swaps } = this.bestPlan(after);
    return { swap, worth: now + this.crowding(after) + gain, plan: swaps };
  }

  /** What is kept for later counts for less as the end nears, and for nothing at the end. */
  private usefulness(swapsPlayed: number): number {
    return Math.min(1, (this.swapsLeft - swapsPlayed) / SWAPS_TO_CASH_IN);
  }

  private held(board: Board, swapsPlayed: number): number {
    return board.weighSpecials(WORTH) * this.usefulness(swapsPlayed);
  }

  /** What the swap just played has won. */
  private won(): number {
    const { points, specialsMade } = this.cascade;
    return this.situation.rules.clock ? points + WORTH.extraTime * specialsMade : points;
  }

  /** Every swap meets the same refills, so that luck favours none of them. */
  private overRefills(swap: Swap): number {
    const { rules, board, shufflesLeft } = this.situation;
    const refill = new Refill(new Random('imagined'), rules.fruits);
    let total = 0;
    for (let sample = 0; sample < EFFORT.refills; sample++) {
      this.cascade.play(this.trial.copy(board), swap, refill);
      const { size } = this.trial.findSwapsAfterRuns(this.legal);
      total += this.won() + this.held(this.trial, 1);
      if (this.swapsLeft > 1) total += WORTH.swap * size;
      // Where a dead board costs the game, even a few swaps are too few.
      if (shufflesLeft !== null) total -= WORTH.deadBoard / (1 + size) ** 2;
    }
    return total / EFFORT.refills;
  }

  /** A board on which a few fruits crowd out the rest has more runs to come. */
  private crowding(board: Board): number {
    const { fruits } = this.situation.rules;
    const mean = board.gems.size / fruits;
    let spread = 0;
    for (let fruit = 1; fruit <= fruits; fruit++) spread += (board.cellsOf(fruit).size - mean) ** 2;
    return WORTH.crowding * spread * this.usefulness(1);
  }

  /** A beam search, without refills. */
  private bestPlan(board: Board): Plan {
    let plans: Plan[] = [{ swaps: [], board, gain: 0, held: this.held(board, 1) }];
    let [best] = plans;
    for (let followUp = 1; followUp <= this.depth && plans.length > 0; followUp++) {
      plans = this.extend(plans, followUp);
      if (plans.length > 0 && plans[0].gain > best.gain) [best] = plans;
    }
    return best;
  }

  /** The best plans that are one swap longer, the very best first. */
  private extend(plans: readonly Plan[], followUp: number): Plan[] {
    const { cascade, trial, legal } = this;
    const width = followUp === this.depth ? 1 : this.width;
    const weight = DISCOUNT ** followUp;
    const kept: Plan[] = [];
    for (const plan of plans) {
      plan.board.findSwaps(legal);
      for (let index = 0; index < legal.size; index++) {
        const swap = legal.at(index);
        cascade.play(trial.copy(plan.board), swap);
        const held = this.held(trial, followUp + 1);
        const gain = plan.gain + weight * (this.won() + WORTH.gem * cascade.gems + held - plan.held);
        if (kept.length === width && gain <= kept[width - 1].gain) continue;
        const board = kept.length === width ? (kept.pop() as Plan).board.copy(trial) : trial.clone();
        let place = kept.length;
        for (; place > 0 && kept[place - 1].gain < gain; place--) kept[place] = kept[place - 1];
        kept[place] = { swaps: plan.swaps.concat(swap), board, gain, held };
      }
    }
    return kept;
  }
}

/** Every legal swap, the best first. */
export function rateSwaps(situation: Situation): Rating[] {
  const swaps = situation.board.findSwaps().list();
  const search = new Search(situation, swaps.length);
  return swaps.map((swap) => search.rate(swap)).sort((a, b) => b.worth - a.worth);
}
