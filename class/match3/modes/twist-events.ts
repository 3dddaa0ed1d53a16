/** What butterflies, poker, the mine and ice tell of themselves, as JSON. */
import type { BoardView } from '../board/board';

export type Hand = 'pair' | 'spectrum' | 'two pair' | 'three' | 'full house' | 'four' | 'flush';
/** A blow turns a boulder to rock, and rock to soil. It digs out any other kind. */
export type Earth = 'soil' | 'rock' | 'boulder' | 'gold' | 'treasure';

/** Each member is there only in its own mode. */
export interface TwistView {
  butterflies?: string[];
  freed?: number;

  /** Fruit letters, with `?` for a wild card. */
  cards?: string[];
  skulls?: Hand[];
  /** How many have been made. */
  hands?: number;
  /** The hands that these cards can still become. */
  possible?: Hand[];
  /** The hands to go until another skull comes. */
  nextSkull?: number;
  /** At 100 it removes a skull. */
  skullMeter?: number;

  earth?: Record<string, Earth>;
  /** The rows by which the ground has risen. */
  depth?: number;

  /** For each column, from 0 to 8. */
  ice?: number[];
  /** For each column, the seconds until it freezes the board; null unless it is at the top. */
  freezing?: (number | null)[];
  multiplier?: number;
  /** The seconds until the multiplier drops by one. */
  multiplierSeconds?: number;
  seconds?: number;
}

type IceView = Required<Pick<TwistView, 'ice' | 'freezing' | 'multiplier'>>;

export type TwistEvent =
  /** `freed` is the game's total. */
  | { type: 'free'; cells: string[]; points: number; freed: number }
  /** The cells that they climb from, the highest first. */
  | { type: 'climb'; cells: string[] }
  | { type: 'hatch'; cells: string[] }
  | { type: 'caught'; cell: string }
  | { type: 'card'; card: string }
  | { type: 'toss'; hand: Hand; survived: boolean }
  | { type: 'hand'; hand: Hand; cards: string[]; points: number }
  /** A skull covers a hand, or leaves it. */
  | { type: 'skull' | 'reprieve'; hand: Hand }
  /** `cracked` has what is left of the rock that was hit. */
  | {
      type: 'dig';
      points: number;
      dug: { cell: string; kind: Earth; points: number }[];
      cracked: Record<string, Earth>;
    }
  | ({ type: 'rise'; depth: number; addedSwaps: number; earth: Record<string, Earth> } & BoardView)
  /** A second has passed, or a clear has pushed the ice down. */
  | ({ type: 'frost' | 'melt' } & IceView)
  | { type: 'shatter'; columns: string[]; points: number; multiplier: number };
