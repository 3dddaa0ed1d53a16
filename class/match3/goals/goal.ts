import type { Status } from '../../engine';
import type { Board } from '../board/board';
import type { Swap } from '../board/cells';
import type { BejeweledView, HintEvent } from '../events';
import type { Position } from '../rules/position';

/** What the review makes of one swap. */
export interface SwapReview {
  readonly best: Swap;
  /** In points at level 1. */
  readonly loss: number;
  readonly reason: string | null;
  /** The further swaps that the reason counts on. */
  readonly followUps?: readonly Swap[];
}

/** What a mode is played for: when it ends, and what makes one swap better than another. */
export interface Goal {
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
  /** For a goal that is reached in mid-play. The mechanics then do no more harm, and the specials that are left go off. */
  isMet?(position: Position): boolean;
  /** What the solver plays for, in points, where that is not the score. */
  worth?(position: Position): number;
  /** What a position promises beyond that. The solver counts it, and `greedy` does not. */
  promise?(position: Position): number;
  view?(position: Position): Pick<BejeweledView, 'quest'>;
}
