import type { Status } from '../../engine';
import { shuffleBoard } from '../board/arrange';
import type { Board } from '../board/board';
import { Cascade, type StepWatcher } from './cascade';
import type { Swap } from '../board/cells';
import type { Refill } from '../board/refill';
import { clearEvent, type BejeweledEvent, type BejeweledView } from '../events';
import type { MechanicState } from '../mechanics/mechanic';
import { startMechanics, stopsRefills } from '../mechanics';
import type { Goal } from '../goals/goal';
import type { Mode } from '../modes';
import type { Rules } from './rules';
import { SwapSet } from '../board/swap-set';

/** What a game has counted so far. */
class Tally {
  score = 0;
  swaps = 0;
  level = 1;
  /** Gems cleared towards the next level. */
  levelGems = 0;
  shuffles = 0;
  specialsMade = 0;
  /** The most steps in one move. */
  longestCombo = 0;
  /** The most points from one move. */
  bestMove = 0;

  /** Spelt out, since spreading an object takes many times as long. */
  clone(): Tally {
    const copy = new Tally();
    copy.score = this.score;
    copy.swaps = this.swaps;
    copy.level = this.level;
    copy.levelGems = this.levelGems;
    copy.shuffles = this.shuffles;
    copy.specialsMade = this.specialsMade;
    copy.longestCombo = this.longestCombo;
    copy.bestMove = this.bestMove;
    return copy;
  }
}

/** Where a game stands between moves, and how a swap takes it on: levels, shuffles and the end. It has no clock. */
export class Position {
  readonly legal = new SwapSet();
  /** Holds the totals of the last swap. */
  readonly cascade: Cascade;
  /** A mechanic may change the multiplier in the middle of a move, and that counts only from the next. */
  private multiplierOfMove = 1;
  private readonly supply: Refill | undefined;

  private constructor(
    readonly rules: Rules,
    readonly board: Board,
    private readonly refill: Refill,
    readonly goal: Goal,
    isRefilled: boolean,
    readonly mechanic?: MechanicState,
    readonly tally = new Tally(),
  ) {
    this.cascade = new Cascade(rules, mechanic);
    this.supply = isRefilled ? refill : undefined;
  }

  /** Takes over `board`. Its gaps and standing runs settle first, and count for nothing. A mechanic goes on from `view`. */
  static opening({ rules, goal }: Mode, board: Board, refill: Refill, view?: BejeweledView): Position {
    const isRefilled = rules.refills && !stopsRefills(rules);
    const supply = isRefilled ? refill : undefined;
    board.closeGaps(supply);
    new Cascade(rules).settle(board, supply);
    const mechanic = startMechanics(rules, board, refill.random, view, rules.quest?.aim);
    const position = new Position(rules, board, refill, goal, isRefilled, mechanic);
    if (position.mechanic) board.findRuns();
    position.findSwaps();
    return position;
  }

  get status(): Status {
    return this.goal.status(this);
  }

  get swapsLeft(): number | null {
    const { swapLimit } = this.rules;
    return swapLimit === null ? null : swapLimit + (this.mechanic?.addedSwaps ?? 0) - this.tally.swaps;
  }

  /** What the gems' points of the next swap are multiplied by. */
  get multiplier(): number {
    return this.mechanic?.multiplier ?? this.tally.level;
  }

  get shufflesLeft(): number | null {
    return this.rules.shuffles === null ? null : this.rules.shuffles - this.tally.shuffles;
  }

  /** The gems that this level takes. */
  get levelGoal(): number | null {
    const { levels } = this.rules;
    return levels && levels.base + levels.step * this.tally.level;
  }

  /** The game time at which the clock runs out, or the mechanic next acts. */
  get deadline(): number | undefined {
    const { clock } = this.rules;
    return clock ? clock.ms + clock.bonusMs * this.tally.specialsMade : this.mechanic?.deadline;
  }

  /** The swap must be legal. What it causes is added to `events`, where they are given. */
  play(swap: Swap, events?: BejeweledEvent[]): void {
    const { cascade, tally, mechanic, multiplier } = this;
    this.multiplierOfMove = multiplier;
    const before = mechanic?.points ?? 0;
    cascade.play(this.board, swap, this.supply, events && this.watcher(events));
    tally.swaps++;
    if (mechanic) this.playMechanic(mechanic, events);
    const points = cascade.points * multiplier + (mechanic?.points ?? 0) - before;
    tally.score += points;
    tally.specialsMade += cascade.specialsMade;
    tally.longestCombo = Math.max(tally.longestCombo, cascade.steps);
    tally.bestMove = Math.max(tally.bestMove, points);
    if (this.rules.levels) this.climb(cascade.gems);
    this.findSwaps();
  }

  /** A copy in which a swap has done what it is sure to do: nothing has fallen in, and no mechanic has had its turn. */
  withoutLuck(swap: Swap): Position {
    const after = this.clone();
    after.cascade.play(after.board, swap);
    after.tally.score += after.cascade.points * this.multiplier;
    return after;
  }

  /** For a mechanic that moves gems, so that the others can follow them. */
  exchange(swap: Swap): void {
    this.board.exchange(swap);
    this.mechanic?.onExchange?.(swap);
  }

  /** For a mechanic that has moved gems: clears the runs that stand, as further steps of the same move. */
  settle(events?: BejeweledEvent[]): void {
    this.cascade.settle(this.board, this.supply, events && this.watcher(events));
  }

  /** For a mechanic that swaps for someone else. It gives the points, which do not count here. */
  playForAnother(swap: Swap, watch: StepWatcher): number {
    const cascade = new Cascade(this.rules);
    cascade.play(this.board, swap, this.supply, watch);
    return cascade.points;
  }

  /** For a mechanic's deadline. */
  expire(events?: BejeweledEvent[]): void {
    this.mechanic?.expire?.(this.refill.random, events);
  }

  /** Given a `refill`, the copy knows nothing of the luck that this game has to come. */
  clone(refill = this.refill): Position {
    const { rules, board, goal, mechanic, tally } = this;
    const isRefilled = this.supply !== undefined;
    const copy = new Position(rules, board.clone(), refill.clone(), goal, isRefilled, mechanic?.clone(), tally.clone());
    copy.legal.copy(this.legal);
    return copy;
  }

  private playMechanic(mechanic: MechanicState, events?: BejeweledEvent[]): void {
    const { board, goal } = this;
    if (!goal.isMet?.(this)) mechanic.afterSwap?.(this, this.refill.random, events);
    if (goal.isMet?.(this) && !board.specials.isEmpty) {
      events?.push({ type: 'finale' });
      this.cascade.setOffAll(board, this.supply, events && this.watcher(events));
    }
    // The search for swaps reuses these comparisons.
    board.findRuns();
  }

  private watcher(events: BejeweledEvent[]): StepWatcher {
    const { board, multiplierOfMove: multiplier } = this;
    return (report) => {
      events.push(clearEvent(report, board, multiplier));
      for (const event of report.told) events.push(event);
    };
  }

  private climb(gems: number): void {
    const { tally } = this;
    tally.levelGems += gems;
    for (let goal; (goal = this.levelGoal) !== null && tally.levelGems >= goal; tally.level++) tally.levelGems -= goal;
  }

  private findSwaps(): void {
    const { board, legal, rules } = this;
    if (board.findSwapsAfterRuns(legal).size > 0) return;
    if (!rules.refills || this.shufflesLeft === 0 || this.swapsLeft === 0) return;
    if (this.mechanic?.ended || this.goal.isMet?.(this)) return;
    shuffleBoard(board, rules.fruits, this.refill.random);
    this.tally.shuffles++;
    board.findSwaps(legal);
  }
}
