import type { Color } from '../../../class/drawing/themes';
import type { Board } from '../../../class/match3/board/board';
import type { Cell, Swap } from '../../../class/match3/board/cells';
import type { Gem } from '../../../class/match3/board/gems';

/** A place on the board, which may lie between cells. */
export interface Spot {
  readonly row: number;
  readonly col: number;
}

/** A swap that is pointed out. */
export interface Pointer {
  readonly swap: Swap;
  /** Without one, there are only the signs. */
  readonly fill?: Color;
  /** Crosses in place of arrows. */
  readonly wrong?: boolean;
}

/** A board as it is drawn at one moment, which trails the game while an animation runs. */
export interface Picture {
  board: Board;
  /** Cells that are flashing or being blasted. */
  lit?: ReadonlyMap<Cell, Color>;
  /** Gems on their way between cells. */
  floating?: readonly (Spot & { gem: Gem })[];
  /** Points, where they were won. */
  popup?: Spot & { text: string };
  pointers?: readonly Pointer[];
  /** Words across the middle of the board. */
  banner?: string;
}
