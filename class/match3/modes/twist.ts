import type { Random } from '../../random';
import type { Board } from '../board/board';
import type { CellSet } from '../board/cells';
import type { Made, Run } from '../board/runs';
import type { BejeweledEvent, BejeweledView, EndReason } from '../events';
import type { Blast } from '../rules/blasts';
import type { Position } from '../rules/position';
import type { Rules } from '../rules/rules';
import type { TwistView } from './twist-events';

/** One step of a move, with its gems still in place. */
export interface Step {
  /** From 1. */
  readonly step: number;
  readonly cleared: CellSet;
  readonly runs: readonly Run[];
  readonly blasts: readonly Blast[];
  readonly made: readonly Made[];
}

/**
 * What a mode adds to the gems in one game: its own state, and the rules that change it. Play and search call the same
 * methods. `events` is given only where someone is watching.
 */
export interface Twist {
  /** All that it has scored, on top of the gems' own points. */
  readonly points: number;
  readonly ended: EndReason | null;
  /** Multiplies the gems' points. */
  readonly multiplier?: number;
  /** Added to the limit of swaps. */
  readonly addedSwaps?: number;
  /** The game time at which `expire` is next due. */
  readonly deadline?: number;

  clone(): Twist;
  onStep(step: Step, board: Board, events?: BejeweledEvent[]): void;
  /** Called once the gems have settled. */
  afterSwap?(position: Position, random: Random, events?: BejeweledEvent[]): void;
  expire?(random: Random, events?: BejeweledEvent[]): void;
  view(board: Board): TwistView;

  /** What the solver makes of the prospects, in points. Only differences matter. */
  worth(position: Position): number;
  /** What a swap is sure to do for the mode's goal, best first, each completing "That swap …". */
  merits(before: Board, after: Board, events: readonly BejeweledEvent[]): string[];
}

/** Sets a board up for a new game or, given a view, takes up where that stood. */
export type TwistMaker = (rules: Rules, board: Board, random: Random, view?: BejeweledView) => Twist;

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
