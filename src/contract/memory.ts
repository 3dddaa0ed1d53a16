/** The part of a Game that remembers things from one game to the next. */
import type { Status } from '../../class/engine';
import type { Flags } from './flags';

/** JSON values that a game keeps between runs. They are only ever added, so none is lost to a later one. */
export interface GameMemory {
  /** Every value under these keys, oldest first, each with its local time. They come from disk, so check them. */
  recall(...keys: string[]): readonly { readonly key: string; readonly value: unknown; readonly time: string }[];
  remember(key: string, value: unknown): void;
  /** What `work` gives, as JSON. It is run again only when the memory has grown. */
  cached<Value>(name: string, work: () => Value): Value;
}

/** Something for a game's memory. */
export type MemoryNote = readonly [key: string, value: unknown];

/** A game as it stands after a move. */
export interface PlayedGame<Deal, View, Event> {
  readonly deal: Deal;
  readonly status: Status;
  readonly marks: readonly string[];
  readonly flags: Flags;
  view(this: void): View;
  /** All of them, in order. They are worked out as they are read, so leave them unread where they are not needed. */
  readonly events: Iterable<Event>;
}

/** A game that the menu can offer, such as a list of words with some due. */
export interface Shortcut {
  readonly label: string;
  /** A few words on what waits there. */
  readonly about: string;
  readonly mode: string;
  readonly flags: Flags;
  /** It calls for play today, and so belongs on the front page. */
  readonly isDue: boolean;
}

export interface MemoryPart<Deal, View, Event> {
  /** All that a game has given its memory so far. It is asked after each move, and each note is kept once. */
  progress?(played: PlayedGame<Deal, View, Event>): readonly MemoryNote[];
  /** Flags to add to those that the player gave, from a setting or an earlier choice. A daily or a rival's deal gets none. */
  defaultFlags?(given: Flags, memory: GameMemory, setting: (name: string) => string | undefined): Flags;
  /** `now` is the local time. One whose file is no longer there is not shown. */
  shortcuts?(memory: GameMemory, now: string): readonly Shortcut[];
}
