import { setOff, type Blast } from './blasts';
import type { Board } from '../board/board';
import { CellSet, firstCell, secondCell, type Swap } from '../board/cells';
import { specialGem } from '../board/gems';
import type { Refill } from '../board/refill';
import type { BejeweledEvent } from '../events';
import type { Step, MechanicState } from '../mechanics/mechanic';
import type { Rules } from './rules';
import { listRuns, specialsMade } from '../board/runs';

/** One step of a move, told once its gems have fallen. */
export interface StepReport extends Step {
  /** What the mechanics made of it. */
  readonly told: readonly BejeweledEvent[];
}

export type StepWatcher = (report: StepReport) => void;

const NO_CELLS = new CellSet();
const NO_SWAP: Swap = -1;

/**
 * Plays out a swap, step by step, until no run stands. This is the one home of those rules: a game, the solver and
 * the puzzle search all call it. Its fields are the totals of the last swap, with points not yet multiplied by level.
 */
export class Cascade {
  points = 0;
  steps = 0;
  gems = 0;
  specialsMade = 0;
  private runs = 0;
  private readonly inRuns = new CellSet();

  constructor(
    private readonly rules: Rules,
    private readonly mechanic?: MechanicState,
  ) {}

  /** The swap must be legal. Without a `refill`, cleared cells stay empty. */
  play(board: Board, swap: Swap, refill?: Refill, watch?: StepWatcher): void {
    board.exchange(swap);
    this.mechanic?.onExchange?.(swap);
    this.points = this.steps = this.gems = this.specialsMade = this.runs = 0;
    this.settle(board, refill, watch, swap);
  }

  /** Clears runs until none stands. The first step takes account of `swap`, if one has just been made. */
  settle(board: Board, refill?: Refill, watch?: StepWatcher, swap = NO_SWAP): void {
    let byCube = swap !== NO_SWAP && board.movesCube(swap);
    for (; board.findRuns() || byCube; swap = NO_SWAP, byCube = false)
      if (watch || byCube || this.mechanic || !this.clearThrees(board, refill))
        this.clearAny(board, swap, refill, watch);
  }

  /** Sets off every special on the board, as further steps of the last swap. */
  setOffAll(board: Board, refill?: Refill, watch?: StepWatcher): void {
    board.findRuns();
    this.clearAny(board, NO_SWAP, refill, watch, board.specials);
    this.settle(board, refill, watch);
  }

  /** A short cut through `clearAny` for most steps: plain runs of three. Says whether it applied. */
  private clearThrees(board: Board, refill?: Refill): boolean {
    const { inRuns } = this;
    if (!board.takePlainThrees(inRuns)) return false;
    const gems = inRuns.size;
    for (let left = gems; left > 0; left -= 3) this.scoreRun(3);
    this.steps++;
    this.gems += gems;
    board.remove(inRuns, refill);
    return true;
  }

  /** `lit` are specials that go off though they are in no run. */
  private clearAny(board: Board, swap: Swap, refill?: Refill, watch?: StepWatcher, lit?: CellSet): void {
    const swapped = swap === NO_SWAP ? NO_CELLS : NO_CELLS.with(firstCell(swap)).with(secondCell(swap));
    const before = this.points;
    const inRuns = board.across.or(board.down);
    const runs = listRuns(board);
    for (const { length } of runs) this.scoreRun(length);
    const made = this.rules.specials ? specialsMade(board, runs, swapped) : [];
    const struck = lit ? inRuns.or(lit) : inRuns;
    const blasts = board.specials.and(struck.or(swapped)).isEmpty ? [] : setOff(board, struck, swapped);
    const cleared =
      blasts.length === 0 ? inRuns : inRuns.or(this.scoreBlasts(blasts, inRuns, lit ?? swapped.and(board.cubes)));

    const told: BejeweledEvent[] = [];
    const step = ++this.steps;
    const points = this.points - before;
    this.mechanic?.onStep({ step, points, cleared, runs, blasts, made }, board, watch && told);

    let kept = NO_CELLS;
    for (const { special, cell, fruit } of made) {
      board.set(cell, specialGem(fruit, special));
      kept = kept.with(cell);
    }
    this.specialsMade += made.length;
    this.gems += cleared.size;
    board.remove(cleared.without(kept), refill);
    watch?.({ step, points, cleared, runs, blasts, made, told });
  }

  private scoreRun(length: number): void {
    const { points } = this.rules;
    this.points += points.runs[length - 3] + points.earlierRun * this.runs++;
  }

  /** Scores the gems that go outside any run, and returns them. */
  private scoreBlasts(blasts: readonly Blast[], inRuns: CellSet, spent: CellSet): CellSet {
    let burnt = NO_CELLS;
    let blasted = spent;
    for (const { special, hit } of blasts) {
      if (special === 'flame') burnt = burnt.or(hit);
      else blasted = blasted.or(hit);
    }
    const { points } = this.rules;
    this.points += points.blasted * blasted.without(inRuns).size;
    this.points += points.burnt * burnt.without(blasted).without(inRuns).size;
    return burnt.or(blasted);
  }
}
