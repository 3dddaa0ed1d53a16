/** Some gems carry a bomb, which counts down with each swap. Clear it before it reaches 0. */
import * as v from 'valibot';
import type { Random } from '../../random';
import type { Board } from '../board/board';
import { cellName, cellNamed, CellSet, firstCell, rowOf, secondCell, type Cell, type Swap } from '../board/cells';
import type { BejeweledEvent, EndReason } from '../events';
import type { Position } from '../rules/position';
import { whole, type Mechanic, type MechanicState, type Step } from './mechanic';

export interface BombRules {
  /** How many are on the board at once. */
  readonly count: number;
  /** The swaps that a new one gives. Those that are lit together get `stagger` more each, to come due in turn. */
  readonly fuse: number;
  readonly stagger: number;
}

export interface Types {
  numbers: BombRules;
  /** `bombs` gives the swaps left to each, by cell, the shortest first. */
  fields: { bombs: Record<string, number>; defused: number };
  event:
    | { type: 'defuse'; cells: string[]; points: number; defused: number }
    /** After each swap: all the bombs, and which of them are new. */
    | { type: 'tick'; bombs: Record<string, number>; lit: string[] }
    | { type: 'explode'; cell: string };
  ending: 'bomb';
}

interface Bomb {
  readonly cell: Cell;
  readonly fuse: number;
}

const POINTS = 250;
/** New ones keep to the upper rows, where the gems change often enough to give a chance. */
const LOWEST_ROW = 4;
/** What the solver would give to be rid of a bomb with one swap left, and of an explosion. */
const WORTH = { danger: 6000, explosion: 20_000 };
const URGENT = 3;

class Bombs implements MechanicState {
  /** `bombs` is replaced and never changed, so copies share it. The shortest fuse is first. */
  constructor(
    private readonly rules: BombRules,
    private bombs: readonly Bomb[],
    public progress: number,
    public points = 0,
  ) {}

  get ended(): EndReason | null {
    return this.bombs[0]?.fuse === 0 ? 'bomb' : null;
  }

  clone(): Bombs {
    return new Bombs(this.rules, this.bombs, this.progress, this.points);
  }

  onExchange(swap: Swap): void {
    const [a, b] = [firstCell(swap), secondCell(swap)];
    this.bombs = this.bombs.map(({ cell, fuse }) => ({ cell: cell === a ? b : cell === b ? a : cell, fuse }));
  }

  onStep({ cleared, made }: Step, board: Board, events?: BejeweledEvent[]): void {
    const hit = this.bombs.filter(({ cell }) => cleared.has(cell));
    const gone = cleared.without(made.reduce((cells, { cell }) => cells.with(cell), new CellSet()));
    this.bombs = this.bombs
      .filter(({ cell }) => !cleared.has(cell))
      .map(({ cell, fuse }) => ({ cell: board.landingOf(cell, gone), fuse }));
    if (hit.length === 0) return;
    const points = POINTS * hit.length;
    this.progress += hit.length;
    this.points += points;
    events?.push({ type: 'defuse', cells: hit.map(({ cell }) => cellName(cell)), points, defused: this.progress });
  }

  afterSwap(position: Position, random: Random, events?: BejeweledEvent[]): void {
    const { board, goal } = position;
    this.bombs = this.bombs.map(({ cell, fuse }) => ({ cell, fuse: fuse - 1 }));
    const lit = this.ended ? [] : this.light(board, random);
    events?.push({ type: 'tick', bombs: this.view().bombs, lit: lit.map(cellName) });
    // Another mechanic may just have won the quest.
    if (this.ended && !goal.isMet?.(position)) events?.push({ type: 'explode', cell: cellName(this.bombs[0].cell) });
  }

  /** Makes up their number, and gives the cells of the new ones. */
  light(board: Board, random: Random): Cell[] {
    const { count, fuse, stagger } = this.rules;
    if (this.bombs.length >= count) return [];
    const taken = this.bombs.reduce((cells, { cell }) => cells.with(cell), board.specials.or(board.butterflies));
    const plain = board.gems.without(taken).list();
    const lowest = Math.max(LOWEST_ROW, rowOf(plain[0] ?? 0) + 2);
    const free = plain.filter((cell) => rowOf(cell) <= lowest);
    const lit: Bomb[] = [];
    while (this.bombs.length + lit.length < count && free.length > 0)
      lit.push({ cell: free.splice(random.below(free.length), 1)[0], fuse: fuse + stagger * lit.length });
    this.bombs = [...this.bombs, ...lit].sort((a, b) => a.fuse - b.fuse);
    return lit.map(({ cell }) => cell);
  }

  view(): Types['fields'] {
    const bombs = Object.fromEntries(this.bombs.map(({ cell, fuse }) => [cellName(cell), fuse]));
    return { bombs, defused: this.progress };
  }

  worth(): number {
    return -this.bombs.reduce((sum, { fuse }) => sum + (fuse === 0 ? WORTH.explosion : WORTH.danger / fuse), 0);
  }

  merits(_before: Board, _after: Board, events: readonly BejeweledEvent[]): string[] {
    const cells = events.flatMap((event) => (event.type === 'defuse' ? event.cells : []));
    const urgent = this.bombs.find(({ cell, fuse }) => fuse <= URGENT && cells.includes(cellName(cell)));
    return [
      urgent !== undefined && 'defuses a bomb that is about to go off',
      cells.length > 1 && `defuses ${cells.length} bombs`,
      cells.length > 0 && 'defuses a bomb',
    ].filter((merit) => merit !== false);
  }
}

export const bombs: Mechanic<Types> = {
  numbers: { count: 3, fuse: 20, stagger: 2 },
  stakes: 8,
  schema: () => v.object({ count: whole(1, 16), fuse: whole(1, 60), stagger: whole(0, 10) }),
  start(rules, board, random, view) {
    const lit = Object.entries(view?.bombs ?? {}).map(([name, fuse]) => ({ cell: cellNamed(name), fuse }));
    lit.sort((a, b) => a.fuse - b.fuse);
    const state = new Bombs(rules, lit, view?.defused ?? 0);
    if (!view) state.light(board, random);
    return state;
  },
};
