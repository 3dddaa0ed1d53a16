/** Walls hold no gem and never move. Only the blast of a special breaks them. */
import * as v from 'valibot';
import type { Board } from '../board/board';
import { CellSet } from '../board/cells';
import type { BejeweledEvent } from '../events';
import type { Position } from '../rules/position';
import { cellsSchema, type Mechanic, type MechanicState, type Step } from './mechanic';

export interface Types {
  numbers: { readonly cells: readonly string[] };
  fields: { walls: string[]; broken: number };
  /** `broken` is the game's total. */
  event: { type: 'break'; cells: string[]; points: number; broken: number };
  ending: never;
}

const POINTS = 100;
/** What the solver would give for a wall, and for a special that may yet break some. */
const WORTH = { wall: 150, specials: { flame: 500, star: 1100, cube: 1400, supernova: 3000 } };

class Walls implements MechanicState {
  readonly ended = null;

  constructor(
    private walls: CellSet,
    public progress: number,
    public points = 0,
  ) {}

  clone(): Walls {
    return new Walls(this.walls, this.progress, this.points);
  }

  /** A cube has no blast of its own, so it breaks the walls beside the gems that it takes. */
  onStep({ blasts }: Step, board: Board, events?: BejeweledEvent[]): void {
    if (blasts.length === 0) return;
    const hit = blasts
      .reduce((cells, { special, reach }) => cells.or(special === 'cube' ? reach.spread() : reach), new CellSet())
      .and(this.walls);
    if (hit.isEmpty) return;
    const points = POINTS * hit.size;
    this.walls = this.walls.without(hit);
    board.earth = board.earth.without(hit);
    this.progress += hit.size;
    this.points += points;
    events?.push({ type: 'break', cells: hit.names(), points, broken: this.progress });
  }

  view(): Types['fields'] {
    return { walls: this.walls.names(), broken: this.progress };
  }

  worth({ board }: Position): number {
    return WORTH.wall * this.progress + (this.walls.isEmpty ? 0 : board.weighSpecials(WORTH.specials));
  }

  merits(before: Board, after: Board): string[] {
    const broken = before.earth.without(after.earth).and(this.walls).size;
    return [
      broken > 0 && `breaks ${broken === 1 ? 'a wall' : `${broken} walls`}`,
      !this.walls.isEmpty && after.specials.size > before.specials.size && 'makes a special, to break walls with',
    ].filter((merit) => merit !== false);
  }
}

export const walls: Mechanic<Types> = {
  numbers: { cells: [] },
  stakes: 8,
  schema: () => v.object({ cells: cellsSchema() }),
  // The deal's board has already left these cells without gems.
  start: ({ cells }, board, _random, view) =>
    new Walls(CellSet.named(view?.walls ?? cells).and(board.earth), view?.broken ?? 0),
};
