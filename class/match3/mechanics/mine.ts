/** Runs dig the earth under the gems. Each time it is dug down to the last row, it rises and more swaps are given. */
import * as v from 'valibot';
import type { Random } from '../../random';
import type { Board, BoardView } from '../board/board';
import { cellAt, cellName, cellNamed, CellSet, LARGEST_SIDE, rowOf, type Cell } from '../board/cells';
import { Bits } from '../board/gems';
import type { BejeweledEvent } from '../events';
import type { Position } from '../rules/position';
import { whole, type Mechanic, type MechanicState, type Step } from './mechanic';

/** In how many of 100 new cells: `first` at the surface, and `more` with each rise, up to `most`. */
interface Share {
  readonly first: number;
  readonly more: number;
  readonly most: number;
}

export interface MineRules {
  /** The swaps that each rise gives. */
  readonly addedSwaps: number;
  /** When a blow leaves no more than this many cells above the line, they give way too. Older deals have none. */
  readonly crumble?: number;
  /** The rest is soil. */
  readonly shares: Readonly<Record<Exclude<Earth, 'soil'>, Share>>;
  /** For any blow, and for what it digs out. Gold and treasure gain `richer` percent with each rise. */
  readonly points: { readonly blow: number; readonly gold: number; readonly treasure: number; readonly richer: number };
}

/** A blow turns a boulder to rock, and rock to soil. It digs out any other kind. */
export type Earth = 'soil' | 'rock' | 'boulder' | 'gold' | 'treasure';

interface Dig {
  type: 'dig';
  points: number;
  dug: { cell: string; kind: Earth; points: number }[];
  /** What is left of the rock that was hit. */
  cracked: Record<string, Earth>;
}

export interface Types {
  numbers: MineRules;
  /** `depth` is the rows by which the ground has risen. */
  fields: { earth: Record<string, Earth>; depth: number };
  event: Dig | ({ type: 'rise'; addedSwaps: number } & Types['fields'] & BoardView);
  ending: never;
}

const RULES: MineRules = {
  addedSwaps: 15,
  crumble: 1,
  shares: {
    treasure: { first: 3, more: 1, most: 10 },
    gold: { first: 20, more: 1, most: 25 },
    boulder: { first: 0, more: 2, most: 35 },
    rock: { first: 0, more: 5, most: 30 },
  },
  points: { blow: 50, gold: 250, treasure: 1500, richer: 25 },
};
const EARTH_ROWS = 3;
export const RISE_ROWS = 2;
const LAST = LARGEST_SIDE - 1;
const BLOWS: Record<Earth, number> = { soil: 1, gold: 1, treasure: 1, rock: 2, boulder: 3 };

/** What the solver would give for a blow that the next rise needs, for the last of them, and for a swap. */
const WORTH = { blow: 250, stray: 150, swap: 450 };

/** The earth that stands between the player and the next rise. */
const inTheWay = ({ earth }: Board): CellSet => earth.and(CellSet.rectangle(0, 0, LAST - 1, LAST));

class Mine implements MechanicState {
  readonly ended = null;

  /** `kinds` is by cell. It is replaced and never changed, so copies share it. */
  constructor(
    private readonly rules: MineRules,
    private kinds: readonly (Earth | undefined)[],
    private depth: number,
    public points = 0,
    public addedSwaps = 0,
  ) {}

  get progress(): number {
    return this.depth;
  }

  clone(): Mine {
    return new Mine(this.rules, this.kinds, this.depth, this.points, this.addedSwaps);
  }

  /** Runs give one blow between them to the earth that they touch, and each blast one more. */
  onStep({ runs, blasts }: Step, board: Board, events?: BejeweledEvent[]): void {
    const inRuns = runs.reduce((cells, run) => cells.or(run.cells), new CellSet());
    const struck = [inRuns.spread(), ...blasts.map(({ reach }) => reach)].flatMap((cells) =>
      cells.and(board.earth).list(),
    );
    if (struck.length === 0) return;
    const kinds = [...this.kinds];
    const dig: Dig = { type: 'dig', points: 0, dug: [], cracked: {} };
    const strike = (cell: Cell): void => {
      const kind = kinds[cell];
      if (!kind) return;
      const points = this.pointsFor(kind);
      dig.points += points;
      kinds[cell] = kind === 'boulder' ? 'rock' : kind === 'rock' ? 'soil' : undefined;
      if (kinds[cell]) return;
      board.earth = board.earth.without(new CellSet().with(cell));
      dig.dug.push({ cell: cellName(cell), kind, points });
    };
    struck.forEach(strike);
    const left = inTheWay(board);
    if (left.size <= (this.rules.crumble ?? 0)) for (const cell of left.list()) while (kinds[cell]) strike(cell);
    this.kinds = kinds;
    this.points += dig.points;
    if (!events) return;
    for (const cell of struck) if (kinds[cell]) dig.cracked[cellName(cell)] = kinds[cell];
    events.push(dig);
  }

  afterSwap({ board }: Position, random: Random, events?: BejeweledEvent[]): void {
    if (!inTheWay(board).isEmpty) return;
    const kinds: (Earth | undefined)[] = [];
    board.earth = new CellSet();
    for (let col = 0; col <= LAST; col++) {
      for (let cell = cellAt(0, col); cell <= cellAt(LAST - RISE_ROWS, col); cell++) {
        board.set(cell, board.get(cell + RISE_ROWS));
        kinds[cell] = this.kinds[cell + RISE_ROWS];
        if (kinds[cell]) board.earth = board.earth.with(cell);
      }
    }
    this.kinds = kinds;
    this.depth += RISE_ROWS;
    this.addedSwaps += this.rules.addedSwaps;
    this.lay(board, RISE_ROWS, random);
    const { depth, rules } = this;
    events?.push({ type: 'rise', depth, addedSwaps: rules.addedSwaps, earth: this.named(board), ...board.layout() });
  }

  /** Fills the lowest rows with new earth. */
  lay(board: Board, rows: number, random: Random): void {
    const kinds = [...this.kinds];
    const area = CellSet.rectangle(LARGEST_SIDE - rows, 0, LAST, LAST);
    for (const cell of area.list()) {
      board.set(cell, Bits.Empty);
      kinds[cell] = this.draw(random);
    }
    board.earth = board.earth.or(area);
    this.kinds = kinds;
  }

  view(board: Board): Types['fields'] {
    return { earth: this.named(board), depth: this.depth };
  }

  worth({ board }: Position): number {
    const cells = inTheWay(board).list();
    const blows = cells.reduce((sum, cell) => sum + this.effortOf(cell), 0);
    const perRise = WORTH.swap * this.rules.addedSwaps + WORTH.blow * RISE_ROWS * LARGEST_SIDE * 1.5;
    return (perRise * this.depth) / RISE_ROWS - blows;
  }

  merits(before: Board, after: Board, events: readonly BejeweledEvent[]): string[] {
    const digs = events.filter((event) => event.type === 'dig');
    const dug = digs.flatMap((dig) => dig.dug);
    const needed = inTheWay(before).size - inTheWay(after).size;
    return [
      inTheWay(after).isEmpty && `digs down to the last row, for ${this.rules.addedSwaps} more swaps`,
      dug.some(({ kind }) => kind === 'treasure') && 'digs up treasure',
      needed > 1 && `digs ${needed} cells above the line`,
      dug.some(({ kind }) => kind === 'gold') && 'digs up gold',
      needed > 0 && 'digs above the line',
      digs.some(({ cracked }) => Object.keys(cracked).length > 0) && 'cracks rock',
      dug.length > 0 && 'opens up the ground',
    ].filter((merit) => merit !== false);
  }

  /** Earth at the sides is the hardest to reach, and so the most worth digging while there is a chance. */
  private effortOf(cell: Cell): number {
    const isAtSide = cell < cellAt(0, 1) || cell >= cellAt(0, LAST);
    const height = LAST - 1 - rowOf(cell);
    return BLOWS[this.kinds[cell] as Earth] * (WORTH.blow + (isAtSide ? WORTH.stray : 0)) + (height * WORTH.stray) / 3;
  }

  private draw(random: Random): Earth {
    let roll = random.below(100);
    for (const kind of ['treasure', 'gold', 'boulder', 'rock'] as const) {
      const { first, more, most } = this.rules.shares[kind];
      roll -= Math.min(most, first + (more * this.depth) / RISE_ROWS);
      if (roll < 0) return kind;
    }
    return 'soil';
  }

  private pointsFor(kind: Earth): number {
    const { points } = this.rules;
    if (kind !== 'gold' && kind !== 'treasure') return points.blow;
    return Math.round((points[kind] * (100 + (points.richer * this.depth) / RISE_ROWS)) / 1000) * 10;
  }

  private named(board: Board): Record<string, Earth> {
    return Object.fromEntries(board.earth.list().map((cell) => [cellName(cell), this.kinds[cell] as Earth]));
  }
}

export const mine: Mechanic<Types> = {
  numbers: RULES,
  stakes: 5,
  schema: () => {
    const share = v.object({ first: whole(0, 100), more: whole(0, 100), most: whole(0, 100) });
    return v.object({
      addedSwaps: whole(0, 1000),
      crumble: v.optional(whole(0, 16)),
      shares: v.object({ treasure: share, gold: share, boulder: share, rock: share }),
      points: v.object({ blow: whole(0), gold: whole(0), treasure: whole(0), richer: whole(0, 1000) }),
    });
  },
  start(rules, board, random, view) {
    const kinds: Earth[] = [];
    for (const name of board.earth.names()) kinds[cellNamed(name)] = view?.earth?.[name] ?? 'soil';
    const state = new Mine(rules, kinds, view?.depth ?? 0);
    if (!view) state.lay(board, EARTH_ROWS, random);
    return state;
  },
};
