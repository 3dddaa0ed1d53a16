/** Every cell is lead, and turns to gold where a gem is cleared. Thick lead takes two clears. */
import * as v from 'valibot';
import type { Board } from '../board/board';
import { CellSet, colOf, LARGEST_SIDE, rowOf } from '../board/cells';
import type { BejeweledEvent } from '../events';
import { cellsSchema, whole, type Mechanic, type MechanicState, type Step } from './mechanic';

export interface AlchemyRules {
  /** The cells that take two clears. */
  readonly thick: readonly string[];
  /** When no more than this many are left they turn by themselves, so that no game drags over a corner. */
  readonly last: number;
}

export interface Types {
  numbers: AlchemyRules;
  /** `thick` cells are in `lead` too. */
  fields: { lead: string[]; thick: string[]; gold: string[] };
  /** `cells` have turned to gold, and `thinned` take one clear more. */
  event: { type: 'gild'; cells: string[]; thinned: string[]; points: number };
  ending: never;
}

const POINTS = 50;
/** What the solver would give for a clear that is still needed, and more for one that is hard to reach. */
const WORTH = { clear: 150, side: 120, row: 35 };
const SIDES = CellSet.rectangle(0, 0, LARGEST_SIDE - 1, 0).or(
  CellSet.rectangle(0, LARGEST_SIDE - 1, LARGEST_SIDE - 1, LARGEST_SIDE - 1),
);
const ROWS = Array.from({ length: LARGEST_SIDE }, (_, row) => CellSet.rectangle(row, 0, row, LARGEST_SIDE - 1));

/** Combos reach the top and the middle by themselves. */
function effortOf(cells: CellSet): number {
  let effort = WORTH.side * cells.and(SIDES).size;
  for (let row = 0; row < LARGEST_SIDE; row++) effort += (WORTH.clear + WORTH.row * row) * cells.and(ROWS[row]).size;
  return effort;
}

class Alchemy implements MechanicState {
  readonly ended = null;

  constructor(
    private readonly rules: AlchemyRules,
    private lead: CellSet,
    private thick: CellSet,
    private gold: CellSet,
    public points = 0,
  ) {}

  get progress(): number {
    return this.gold.size;
  }

  clone(): Alchemy {
    return new Alchemy(this.rules, this.lead, this.thick, this.gold, this.points);
  }

  onStep({ cleared }: Step, _board: Board, events?: BejeweledEvent[]): void {
    const struck = cleared.and(this.lead);
    if (struck.isEmpty) return;
    const plain = struck.without(this.thick);
    const turned = this.lead.size - plain.size <= this.rules.last ? this.lead : plain;
    this.lead = this.lead.without(turned);
    this.thick = this.thick.without(struck).without(turned);
    this.gold = this.gold.or(turned);
    const points = POINTS * turned.size;
    this.points += points;
    events?.push({ type: 'gild', cells: turned.names(), thinned: struck.without(turned).names(), points });
  }

  view(): Types['fields'] {
    return { lead: this.lead.names(), thick: this.thick.names(), gold: this.gold.names() };
  }

  worth(): number {
    return -effortOf(this.lead) - effortOf(this.thick);
  }

  merits(_before: Board, _after: Board, events: readonly BejeweledEvent[]): string[] {
    const gilds = events.filter((event) => event.type === 'gild');
    const turned = CellSet.named(gilds.flatMap(({ cells }) => cells)).list();
    const isAtEdge = (place: number): boolean => place === 0 || place === LARGEST_SIDE - 1;
    return [
      turned.some((cell) => isAtEdge(rowOf(cell)) && isAtEdge(colOf(cell))) && 'turns a corner to gold',
      turned.length > 0 && `turns ${turned.length === 1 ? 'a cell' : `${turned.length} cells`} to gold`,
      gilds.some(({ thinned }) => thinned.length > 0) && 'wears down thick lead',
    ].filter((merit) => merit !== false);
  }
}

export const alchemy: Mechanic<Types> = {
  numbers: { thick: [], last: 3 },
  stakes: 6,
  schema: () => v.object({ thick: cellsSchema(), last: whole(0, 64) }),
  start(rules, board, _random, view) {
    const lead = view?.lead ? CellSet.named(view.lead) : board.cells.without(board.earth);
    const thick = CellSet.named(view?.thick ?? rules.thick).and(lead);
    return new Alchemy(rules, lead, thick, CellSet.named(view?.gold ?? []));
  },
};
