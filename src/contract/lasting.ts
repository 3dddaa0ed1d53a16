/** The parts of a Game that outlast one game: what it remembers, how it ranks, and what waits in the menu. */
import type { FinishedGame, Flags, GameMemory, GameRecord, Remembered } from './game';

/** @internal A game that the menu can offer, such as a list of words with some due. */
export interface Shortcut {
  readonly label: string;
  /** A few words on what waits there. */
  readonly about: string;
  readonly mode: string;
  readonly flags: Flags;
  /** It calls for play today, and so belongs on the front page. */
  readonly isDue: boolean;
}

export interface LastingParts<Deal, View, Event> {
  /** @internal A few words on a finished game, kept with its score: "level 4", "2 hints". */
  detail?(view: View): string;
  /** @internal Among equal scores, the game with the lower first number ranks higher, then by the second, and so on. */
  tieBreak?(view: View, record: GameRecord<Deal>): readonly number[] | undefined;
  /** @internal Folds a finished game into what the game remembers, and returns the values that change. It must be pure. */
  progress?(this: void, remembered: Remembered, finished: FinishedGame<Deal, View, Event>): Remembered;
  /** @internal The value to keep where two machines remember different ones under a key. It must lose nothing. */
  mergeMemory?(key: string, ours: unknown, theirs: unknown): unknown;
  /** @internal */
  shortcuts?(memory: GameMemory, today: string): readonly Shortcut[];
  /** @internal This game's part in the daily. `share` is one line of emoji and figures, with no spoiler. */
  readonly daily?: {
    on(date: string): { readonly mode: string; readonly flags?: Flags };
    share(view: View, score: number, deal: Deal): string;
  };
}
