import type { Status } from '../../engine';
import type { Board } from '../board/board';
import type { Swap } from '../board/cells';
import type { HintEvent } from '../events';
import type { Position } from '../rules/position';
import type { Rules } from '../rules/rules';
import type { TwistMaker } from './twist';

export type ModeName =
  'classic' | 'basic' | 'zen' | 'lightning' | 'sprint' | 'puzzle' | 'butterflies' | 'poker' | 'mine' | 'ice';

/** What the review makes of one swap. */
export interface SwapReview {
  readonly best: Swap;
  /** In points at level 1. */
  readonly loss: number;
  readonly reason: string | null;
  /** The further swaps that the reason counts on. */
  readonly followUps?: readonly Swap[];
}

/** All that sets one mode's play apart. Nothing outside this folder asks which mode a game is in. */
export interface Mode {
  readonly name: ModeName;
  /** What a new deal gets. A stored one brings its own numbers. */
  readonly rules: Rules;
  /** Whether a deal with these rules is of this mode. Deals do not hold its name. */
  fits(rules: Rules): boolean;
  status(position: Position): Status;
  /** The solver's choice. There must be a legal swap. */
  best(position: Position): Swap;
  hint(position: Position): HintEvent;
  /** Gives nothing where there is nothing to judge by. */
  judge(position: Position, played: Swap): SwapReview | undefined;
  /** For a mode with boards of its own in place of random ones. They count from 1. */
  readonly boards?: { readonly count: number; at(number: number): Board };
  /** The fewest swaps that win from this board, for a mode that can be won so. */
  parOf?(board: Board): number | undefined;
  readonly canRestart?: boolean;
  /** For a mode with state and rules of its own, which is played on a whole board of 8×8. */
  readonly twist?: TwistMaker;
  /** How many times larger its mistakes run than those of `sprint`. */
  readonly stakes?: number;
}
