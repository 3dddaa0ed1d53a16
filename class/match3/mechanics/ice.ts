/** Columns of ice rise each second. Clears push them down, and upright runs shatter them. */
import * as v from 'valibot';
import type { Random } from '../../random';
import type { Board } from '../board/board';
import { COLUMN_NAMES, LARGEST_SIDE } from '../board/cells';
import type { BejeweledEvent, EndReason } from '../events';
import { dueOn, paceSchema, whole, type Pace, type Mechanic, type MechanicState, type Step } from './mechanic';

export interface IceRules {
  /** A turn is a second, and each that is due raises one column by a row. */
  readonly rising: Pace;
  /** How many columns rise together at first, and the seconds until each further one joins them. */
  readonly columns: number;
  readonly widenSeconds: number;
  /** The rows that each gem cleared pushes its column down. */
  readonly push: number;
  /** How long a column may stay at the top. */
  readonly freezeSeconds: number;
  /** For each row of ice shattered, before the multiplier. */
  readonly points: number;
  /** The multiplier's limit, and how long each step of it lasts. */
  readonly mostMultiplier: number;
  readonly multiplierSeconds: number;
}

interface Columns {
  /** The height of each, from 0 to 8. */
  ice: number[];
  /** For each, the seconds until it freezes the board; null unless it is at the top. */
  freezing: (number | null)[];
  multiplier: number;
}

export interface Types {
  numbers: IceRules;
  /** `multiplierSeconds` are those until the multiplier drops by one. */
  fields: Columns & { multiplierSeconds: number; seconds: number };
  event:
    /** A second has passed, or a clear has pushed the ice down. */
    ({ type: 'frost' | 'melt' } & Columns) | { type: 'shatter'; columns: string[]; points: number; multiplier: number };
  ending: 'frozen';
}

const RULES: IceRules = {
  rising: { first: 700, growth: 9 },
  columns: 3,
  widenSeconds: 25,
  push: 2,
  freezeSeconds: 5,
  points: 50,
  mostMultiplier: 8,
  multiplierSeconds: 6,
};
const SECOND_MS = 1000;
const TOP = LARGEST_SIDE;

/** What the solver would give to be rid of a column of each height, and for a step of the multiplier. */
const DANGER = [0, 0, 30, 120, 350, 800, 1600, 3200, 7000];
const MULTIPLIER_WORTH = 500;

class Ice implements MechanicState {
  points = 0;
  ended: EndReason | null = null;
  multiplier = 1;
  multiplierSeconds = 0;
  seconds = 0;
  deadline = SECOND_MS;

  /** `freezing` counts only for a column at the top. */
  constructor(
    private readonly rules: IceRules,
    private readonly heights: number[],
    private readonly freezing: number[],
  ) {}

  clone(): Ice {
    const copy = new Ice(this.rules, this.heights.slice(), this.freezing.slice());
    copy.points = this.points;
    copy.ended = this.ended;
    copy.multiplier = this.multiplier;
    copy.multiplierSeconds = this.multiplierSeconds;
    copy.seconds = this.seconds;
    copy.deadline = this.deadline;
    return copy;
  }

  onStep({ cleared }: Step, board: Board, events?: BejeweledEvent[]): void {
    const { heights, rules } = this;
    const before = this.points;
    let columns = '';
    let hasMoved = false;
    for (let col = 0; col < LARGEST_SIDE; col++) {
      const gems = cleared.countInColumn(col);
      if (gems === 0 || heights[col] === 0) continue;
      hasMoved = true;
      if (board.down.countInColumn(col) === 0) heights[col] = Math.max(0, heights[col] - rules.push * gems);
      else {
        this.points += rules.points * heights[col] * this.multiplier;
        this.multiplier = Math.min(rules.mostMultiplier, this.multiplier + 1);
        this.multiplierSeconds = rules.multiplierSeconds;
        heights[col] = 0;
        columns += COLUMN_NAMES[col];
      }
    }
    const { multiplier } = this;
    if (columns) events?.push({ type: 'shatter', columns: [...columns], points: this.points - before, multiplier });
    if (hasMoved) events?.push({ type: 'melt', ...this.state() });
  }

  expire(random: Random, events?: BejeweledEvent[]): void {
    const { heights, freezing, rules } = this;
    this.deadline += SECOND_MS;
    this.seconds++;
    if (this.multiplier > 1 && --this.multiplierSeconds === 0 && --this.multiplier > 1)
      this.multiplierSeconds = rules.multiplierSeconds;
    for (let col = 0; col < LARGEST_SIDE; col++)
      if (heights[col] === TOP && --freezing[col] <= 0) this.ended = 'frozen';
    for (let due = this.ended ? 0 : dueOn(this.seconds, rules.rising); due > 0; due--) this.raise(random);
    events?.push({ type: 'frost', ...this.state() });
  }

  /** Starts a new column while there are too few, and otherwise raises one of those that stand. */
  raise(random: Random): void {
    const { heights, rules } = this;
    const columns = [...heights.keys()];
    const bare = columns.filter((col) => heights[col] === 0);
    const rising = columns.filter((col) => heights[col] > 0 && heights[col] < TOP);
    const wanted = rules.columns + Math.floor(this.seconds / rules.widenSeconds);
    const choices = bare.length > 0 && LARGEST_SIDE - bare.length < wanted ? bare : rising;
    if (choices.length === 0) return;
    const col = random.pick(choices);
    if (++heights[col] === TOP) this.freezing[col] = rules.freezeSeconds;
  }

  view(): Types['fields'] {
    return { ...this.state(), multiplierSeconds: this.multiplierSeconds, seconds: this.seconds };
  }

  worth(): number {
    return this.heights.reduce((worth, height) => worth - DANGER[height], MULTIPLIER_WORTH * this.multiplier);
  }

  merits(_before: Board, _after: Board, events: readonly BejeweledEvent[]): string[] {
    const { heights } = this;
    const after = events.filter((event) => event.type === 'melt').at(-1) as { ice: number[] } | undefined;
    const shattered = events.flatMap((event) => (event.type === 'shatter' ? event.columns : []));
    const lowered = [...heights.keys()].filter((col) => after && after.ice[col] < heights[col]);
    const merits = lowered
      .sort((a, b) => heights[b] - heights[a])
      .map((col) => {
        const name = COLUMN_NAMES[col];
        if (heights[col] === TOP) return `stops column ${name} from freezing the board`;
        return shattered.includes(name)
          ? `shatters the ice in column ${name}`
          : `pushes down the ice in column ${name}`;
      });
    return shattered.length > 1 ? [`shatters ${shattered.length} columns of ice`, ...merits] : merits;
  }

  private state(): Columns {
    const freezing = this.heights.map((height, col) => (height === TOP ? this.freezing[col] : null));
    return { ice: [...this.heights], freezing, multiplier: this.multiplier };
  }
}

export const ice: Mechanic<Types> = {
  numbers: RULES,
  stakes: 6,
  schema: () =>
    v.object({
      rising: paceSchema(),
      columns: whole(1, LARGEST_SIDE),
      widenSeconds: whole(1, 600),
      push: whole(0, LARGEST_SIDE),
      freezeSeconds: whole(1, 600),
      points: whole(0),
      mostMultiplier: whole(1, 100),
      multiplierSeconds: whole(1, 600),
    }),
  start(rules, _board, random, view) {
    const heights = Array.from(COLUMN_NAMES, (_, col) => view?.ice?.[col] ?? 0);
    const state = new Ice(
      rules,
      heights,
      heights.map((_, col) => view?.freezing?.[col] ?? rules.freezeSeconds),
    );
    // Two rows to a column, so that there is something to shatter at once.
    for (let rows = view ? 0 : 2 * rules.columns; rows > 0; rows--) state.raise(random);
    if (!view) return state;
    const { multiplier = 1, multiplierSeconds = rules.multiplierSeconds, seconds = 0, ended } = view;
    return Object.assign(state, { multiplier, multiplierSeconds, seconds }, ended === 'frozen' && { ended });
  },
};
