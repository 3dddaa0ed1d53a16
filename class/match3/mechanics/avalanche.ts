/** Cleared gems are not replaced. A few fall after each swap instead, and the game is lost when there is no room for them. */
import * as v from 'valibot';
import type { Random } from '../../random';
import type { Board, BoardView } from '../board/board';
import { cellName, CellSet, colOf, LARGEST_SIDE, type Cell } from '../board/cells';
import { Bits } from '../board/gems';
import type { BejeweledEvent, EndReason } from '../events';
import type { Position } from '../rules/position';
import { dueOn, paceSchema, whole, type Mechanic, type MechanicState, type Pace, type Step } from './mechanic';

export interface AvalancheRules {
  /** The rows that are full at the start. */
  readonly rows: number;
  /** A turn is a swap. */
  readonly falling: Pace;
  /** More fall where the board would have fewer gems than this, so that there is always something to swap. */
  readonly fewest: number;
}

export interface Types {
  numbers: AvalancheRules;
  /** `next` gems fall after the coming swap, and `room` cells are empty. */
  fields: { avalanche: { cleared: number; next: number; room: number } };
  event: ({ type: 'fall'; cells: string[] } & BoardView) | { type: 'bury' };
  ending: 'buried';
}

/** What the solver would give for a gem less on a crowded board, and to escape being buried. */
const WORTH = { crowding: 12, buried: 20_000 };
const AMPLE_ROOM = 24;

const gapsOf = (board: Board): CellSet => board.cells.without(board.earth).without(board.gems);

class Avalanche implements MechanicState {
  readonly points = 0;

  constructor(
    private readonly rules: AvalancheRules,
    public progress: number,
    private swaps: number,
    public ended: EndReason | null,
  ) {}

  private get next(): number {
    return dueOn(this.swaps + 1, this.rules.falling);
  }

  clone(): Avalanche {
    return new Avalanche(this.rules, this.progress, this.swaps, this.ended);
  }

  onStep({ cleared }: Step): void {
    this.progress += cleared.size;
  }

  afterSwap(position: Position, random: Random, events?: BejeweledEvent[]): void {
    const { board, rules } = position;
    const isBuried = this.next > gapsOf(board).size;
    const count = Math.max(this.next, this.rules.fewest - board.gems.size);
    this.swaps++;
    const gaps = gapsOf(board).list();
    const fallen: Cell[] = [];
    while (fallen.length < count && gaps.length > 0) {
      // An emptier column is the likelier, which keeps the heap level.
      const col = colOf(random.pick(gaps));
      const [cell] = gaps.splice(
        gaps.findLastIndex((gap) => colOf(gap) === col),
        1,
      );
      board.set(cell, 1 + random.below(rules.fruits));
      fallen.push(cell);
    }
    events?.push({ type: 'fall', cells: fallen.map(cellName), ...board.layout() });
    if (!isBuried) return position.settle(events);
    this.ended = 'buried';
    events?.push({ type: 'bury' });
  }

  view(board: Board): Types['fields'] {
    return { avalanche: { cleared: this.progress, next: this.next, room: gapsOf(board).size } };
  }

  worth({ board }: Position): number {
    return this.ended ? -WORTH.buried : -WORTH.crowding * Math.max(0, AMPLE_ROOM - gapsOf(board).size) ** 2;
  }

  merits(before: Board, after: Board): string[] {
    const cleared = before.gems.size - after.gems.size;
    const isRescue = gapsOf(before).size + 3 < this.next && gapsOf(after).size >= this.next;
    return [isRescue && 'makes room for the next fall', cleared > 3 && `clears ${cleared} gems`].filter(
      (merit) => merit !== false,
    );
  }
}

export const avalanche: Mechanic<Types> = {
  numbers: { rows: 4, falling: { first: 7000, growth: 60 }, fewest: 36 },
  stakes: 6,
  stopsRefills: true,
  schema: () => v.object({ rows: whole(3, LARGEST_SIDE), falling: paceSchema(), fewest: whole(0, 64) }),
  start(rules, board, _random, view) {
    const above = CellSet.rectangle(0, 0, LARGEST_SIDE - 1 - rules.rows, LARGEST_SIDE - 1);
    if (!view) for (const cell of above.list()) board.set(cell, Bits.Empty);
    const ended = view?.ended === 'buried' ? view.ended : null;
    return new Avalanche(rules, view?.avalanche?.cleared ?? 0, view?.swaps ?? 0, ended);
  },
};
