import type { Status } from '../../engine';
import { shuffleBoard } from '../board/arrange';
import type { Board } from '../board/board';
import { Cascade, type StepWatcher } from './cascade';
import type { Swap } from '../board/cells';
import type { Refill } from '../board/refill';
import { modeOf } from '../modes';
import type { Mode } from '../modes/mode';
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
  private readonly supply: Refill | undefined;

  private constructor(
    readonly rules: Rules,
    readonly board: Board,
    private readonly refill: Refill,
    readonly mode: Mode = modeOf(rules),
    readonly tally = new Tally(),
  ) {
    this.cascade = new Cascade(rules);
    this.supply = rules.refills ? refill : undefined;
  }

  /** Takes over `board`. Its gaps and standing runs settle first, and count for nothing. */
  static opening(rules: Rules, board: Board, refill: Refill): Position {
    const position = new Position(rules, board, refill);
    board.closeGaps(position.supply);
    position.cascade.settle(board, position.supply);
    position.findSwaps();
    return position;
  }

  get status(): Status {
    return this.mode.status(this);
  }

  get swapsLeft(): number | null {
    return this.rules.swapLimit === null ? null : this.rules.swapLimit - this.tally.swaps;
  }

  get shufflesLeft(): number | null {
    return this.rules.shuffles === null ? null : this.rules.shuffles - this.tally.shuffles;
  }

  /** The gems that this level takes. */
  get levelGoal(): number | null {
    const { levels } = this.rules;
    return levels && levels.base + levels.step * this.tally.level;
  }

  /** The game time at which the clock runs out. */
  get deadline(): number | undefined {
    const { clock } = this.rules;
    return clock ? clock.ms + clock.bonusMs * this.tally.specialsMade : undefined;
  }

  /** The swap must be legal. */
  play(swap: Swap, watch?: StepWatcher): void {
    const { cascade, tally } = this;
    cascade.play(this.board, swap, this.supply, watch);
    const points = cascade.points * tally.level;
    tally.score += points;
    tally.swaps++;
    tally.specialsMade += cascade.specialsMade;
    tally.longestCombo = Math.max(tally.longestCombo, cascade.steps);
    tally.bestMove = Math.max(tally.bestMove, points);
    if (this.rules.levels) this.climb(cascade.gems);
    this.findSwaps();
  }

  clone(): Position {
    const copy = new Position(this.rules, this.board.clone(), this.refill.clone(), this.mode, this.tally.clone());
    copy.board.findSwaps(copy.legal);
    return copy;
  }

  private climb(gems: number): void {
    const { tally } = this;
    tally.levelGems += gems;
    for (let goal; (goal = this.levelGoal) !== null && tally.levelGems >= goal; tally.level++) tally.levelGems -= goal;
  }

  private findSwaps(): void {
    const { board, legal, rules } = this;
    if (board.findSwapsAfterRuns(legal).size > 0) return;
    if (!this.supply || this.shufflesLeft === 0 || this.swapsLeft === 0) return;
    shuffleBoard(board, rules.fruits, this.refill.random);
    this.tally.shuffles++;
    board.findSwaps(legal);
  }
}
