import * as v from 'valibot';
import type { Random } from '../../random';
import type { Board } from '../board/board';
import type { CellSet, Swap } from '../board/cells';
import type { Made, Run } from '../board/runs';
import type { BejeweledEvent, BejeweledView, EndReason } from '../events';
import type { Blast } from '../rules/blasts';
import type { Position } from '../rules/position';
import type { Adviser } from '../solver/advice';
import type { MechanicFields } from '.';

/** One step of a move, with its gems still in place. */
export interface Step {
  /** From 1. */
  readonly step: number;
  /** The gems' own, before any multiplier. */
  readonly points: number;
  readonly cleared: CellSet;
  readonly runs: readonly Run[];
  readonly blasts: readonly Blast[];
  readonly made: readonly Made[];
}

/**
 * A mechanic in one game: its own state, and the rules that change it. Play and search call the same
 * methods. `events` is given only where someone is watching.
 */
export interface MechanicState {
  /** All that it has scored, on top of the gems' own points. */
  readonly points: number;
  readonly ended: EndReason | null;
  /** What it counts, such as cells turned to gold. A quest sets a target for it. */
  readonly progress?: number;
  /** Multiplies the gems' points. */
  readonly multiplier?: number;
  /** Added to the limit of swaps. */
  readonly addedSwaps?: number;
  /** The game time at which `expire` is next due. */
  readonly deadline?: number;

  clone(): MechanicState;
  /** Two gems have traded places. */
  onExchange?(swap: Swap): void;
  onStep(step: Step, board: Board, events?: BejeweledEvent[]): void;
  /** Called once the gems have settled. */
  afterSwap?(position: Position, random: Random, events?: BejeweledEvent[]): void;
  expire?(random: Random, events?: BejeweledEvent[]): void;
  view(board: Board): MechanicFields;

  /** Stands in for the solver, where playing each swap by the rules would be too slow or would mislead. */
  readonly adviser?: Adviser;
  /** What the solver makes of the prospects, in points. Only differences matter. */
  worth(position: Position): number;
  /** What a swap is sure to do for the mode's goal, best first, each completing "That swap …". */
  merits(before: Board, after: Board, events: readonly BejeweledEvent[]): string[];
}

/** What a mechanic adds to the types of the game. Each is JSON. */
export interface MechanicTypes {
  /** Its tuning numbers, which a deal keeps under the mechanic's name. */
  readonly numbers: object;
  /** Its part of the view. */
  readonly fields: object;
  readonly event: { type: string };
  /** The reasons for which it may end a game. */
  readonly ending: string;
}

/** Something that changes how the gems play, on a whole board of 8×8. A mode may have several. */
export interface Mechanic<Types extends MechanicTypes> {
  /** What a new deal gets. */
  readonly numbers: Types['numbers'];
  /** Checks the numbers of a stored deal. */
  schema(): v.GenericSchema<unknown, Types['numbers']>;
  /** Sets a board up for a new game or, given a view, takes up where that stood. */
  start(numbers: Types['numbers'], board: Board, random: Random, view?: BejeweledView): MechanicState;
  /** About how many times more a swap can gain or lose than in `sprint`. The review goes by it. */
  readonly stakes: number;
  /** Cleared gems are not replaced, as it brings in new ones itself. */
  readonly stopsRefills?: boolean;
  /** Only the compiler reads this. */
  readonly types?: Types;
}

export const whole = (least: number, most = 1_000_000): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const fruitSchema = (): v.GenericSchema<string> => v.pipe(v.string(), v.regex(/^[SOLKGCWABH]$/));

export const cellsSchema = (): v.GenericSchema<string[]> =>
  v.pipe(v.array(v.pipe(v.string(), v.regex(/^[a-h][1-8]$/))), v.maxLength(64));

/** Something that comes ever more often: `first` times in 1,000 turns at the start, and `growth` more with each turn. */
export interface Pace {
  readonly first: number;
  readonly growth: number;
}

/** How many come on one turn, counted from 1. */
export function dueOn(turn: number, { first, growth }: Pace): number {
  const after = (turns: number): number => Math.floor((turns * (2 * first + growth * turns)) / 2000);
  return after(turn) - after(turn - 1);
}

export const paceSchema = (): v.GenericSchema<Pace> => v.object({ first: whole(0, 8000), growth: whole(1, 1000) });
