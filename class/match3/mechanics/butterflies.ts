/** Butterflies climb a row with each swap. Clear them before the spider catches one at the top. */
import * as v from 'valibot';
import type { Random } from '../../random';
import type { Board } from '../board/board';
import { cellName, CellSet, colOf, LARGEST_SIDE, rowOf, swapDown, type Cell } from '../board/cells';
import { Bits, fruitOf } from '../board/gems';
import type { BejeweledEvent, EndReason } from '../events';
import type { Position } from '../rules/position';
import { dueOn, paceSchema, whole, type Pace, type Mechanic, type MechanicState, type Step } from './mechanic';

export interface ButterflyRules {
  /** How many there are to begin with. */
  readonly opening: number;
  /** A turn is a swap. */
  readonly hatching: Pace;
  /** The first scores `points`, and each after it `more` than the last. */
  readonly points: number;
  readonly more: number;
}

export interface Types {
  numbers: ButterflyRules;
  fields: { butterflies: string[]; freed: number };
  event:
    /** `freed` is the game's total. */
    | { type: 'free'; cells: string[]; points: number; freed: number }
    /** The cells that they climb from, the highest first. */
    | { type: 'climb'; cells: string[] }
    | { type: 'hatch'; cells: string[] }
    | { type: 'caught'; cell: string };
  ending: 'spider';
}

const RULES: ButterflyRules = { opening: 2, hatching: { first: 150, growth: 12 }, points: 400, more: 25 };

/** What the solver would give to be rid of a butterfly in each row, from the top, and of the spider. */
const DANGER = [9000, 3600, 1700, 800, 400, 200, 100, 50];
const CAUGHT = 25_000;

/** Of this many gems drawn, the one with most of its fruit along its way up hatches, so that few are beyond saving. */
const DRAWS = 6;

function hatch(board: Board, count: number, random: Random): Cell[] {
  const { gems } = board;
  // Each column's lowest gem, which need not be in the last row where there is earth.
  const bottom = gems.list().filter((cell) => rowOf(cell) === LARGEST_SIDE - 1 || !gems.has(cell + 1));
  const plain = bottom.filter((cell) => !board.specials.has(cell) && !board.butterflies.has(cell));
  const hatched: Cell[] = [];
  const kin = (cell: Cell): number =>
    board
      .cellsOf(fruitOf(board.get(cell)))
      .and(CellSet.rectangle(0, colOf(cell) - 1, LARGEST_SIDE - 1, colOf(cell) + 1)).size;
  while (hatched.length < count && plain.length > 0) {
    const drawn = Array.from({ length: DRAWS }, () => random.pick(plain));
    const chosen = drawn.reduce((best, cell) => (kin(cell) > kin(best) ? cell : best));
    hatched.push(...plain.splice(plain.indexOf(chosen), 1));
  }
  for (const cell of hatched) board.set(cell, board.get(cell) | Bits.Butterfly);
  return hatched.sort((a, b) => a - b);
}

class Butterflies implements MechanicState {
  ended: EndReason | null = null;

  constructor(
    private readonly rules: ButterflyRules,
    private freed: number,
    public points = 0,
  ) {}

  get progress(): number {
    return this.freed;
  }

  clone(): Butterflies {
    const copy = new Butterflies(this.rules, this.freed, this.points);
    copy.ended = this.ended;
    return copy;
  }

  onStep({ cleared }: Step, board: Board, events?: BejeweledEvent[]): void {
    const cells = cleared.and(board.butterflies);
    if (cells.isEmpty) return;
    let points = 0;
    for (let left = cells.size; left > 0; left--) points += this.rules.points + this.rules.more * this.freed++;
    this.points += points;
    events?.push({ type: 'free', cells: cells.names(), points, freed: this.freed });
  }

  afterSwap(position: Position, random: Random, events?: BejeweledEvent[]): void {
    const { board, tally } = position;
    const climbers = board.butterflies.list();
    if (climbers.length > 0 && rowOf(climbers[0]) === 0) {
      this.ended = 'spider';
      events?.push({ type: 'caught', cell: cellName(climbers[0]) });
      return;
    }
    for (const cell of climbers) position.exchange(swapDown(cell - 1));
    if (climbers.length > 0) events?.push({ type: 'climb', cells: climbers.map(cellName) });
    position.settle(events);
    // There is always one to chase.
    const due = Math.max(dueOn(tally.swaps, this.rules.hatching), board.butterflies.isEmpty ? 1 : 0);
    const hatched = due > 0 ? hatch(board, due, random) : [];
    if (hatched.length > 0) events?.push({ type: 'hatch', cells: hatched.map(cellName) });
  }

  view(board: Board): Types['fields'] {
    return { butterflies: board.butterflies.names(), freed: this.freed };
  }

  worth({ board }: Position): number {
    let worth = this.ended ? -CAUGHT : 0;
    for (const cell of board.butterflies.list()) worth -= DANGER[rowOf(cell)];
    return worth;
  }

  merits(before: Board, after: Board, events: readonly BejeweledEvent[]): string[] {
    const freed = events.flatMap((event) => (event.type === 'free' ? event.cells : [])).length;
    const [highest, left] = [before, after].map(({ butterflies }) =>
      Math.min(LARGEST_SIDE, ...butterflies.list().map(rowOf)),
    );
    const top = before.butterflies.list().at(0);
    const isGone = top !== undefined && freed > 0 && left > highest && !this.isLowered(before, after, top);
    return [
      highest === 0 &&
        left > 0 &&
        (isGone ? 'frees the butterfly under the spider' : 'pulls a butterfly away from the spider'),
      freed > 1 && `frees ${freed} butterflies`,
      isGone && before.butterflies.size > 1 && 'frees the highest butterfly',
      freed > 0 && 'frees a butterfly',
      freed === 0 && left > highest && 'brings the highest butterfly down',
      this.canFree(after) && 'lines up a butterfly to be freed',
    ].filter((merit) => merit !== false);
  }

  /** Whether the butterfly from `cell` is still there, lower in its column. */
  private isLowered(before: Board, after: Board, cell: Cell): boolean {
    const below = Array.from({ length: LARGEST_SIDE - 1 - rowOf(cell) }, (_, index) => cell + 1 + index);
    const count = (board: Board): number => below.filter((other) => board.get(other) === before.get(cell)).length;
    return count(after) > count(before);
  }

  /** Whether, once they have climbed, some butterfly is in a run or a swap from one. */
  private canFree(settled: Board): boolean {
    const board = settled.clone();
    for (const cell of board.butterflies.list()) if (rowOf(cell) > 0) board.exchange(swapDown(cell - 1));
    const frees = (trial: Board): boolean =>
      trial.findRuns() && !trial.across.or(trial.down).and(trial.butterflies).isEmpty;
    if (board.findRuns()) return frees(board);
    return board
      .findSwaps()
      .list()
      .some((swap) => {
        const trial = board.clone();
        trial.exchange(swap);
        return frees(trial);
      });
  }
}

export const butterflies: Mechanic<Types> = {
  numbers: RULES,
  stakes: 6,
  schema: () => v.object({ opening: whole(0, LARGEST_SIDE), hatching: paceSchema(), points: whole(0), more: whole(0) }),
  start(rules, board, random, view) {
    if (!view) hatch(board, rules.opening, random);
    const state = new Butterflies(rules, view?.freed ?? 0);
    if (view?.ended === 'spider') state.ended = view.ended;
    return state;
  },
};
