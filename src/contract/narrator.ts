import type { Status } from '../../class/engine';
import type { Flags } from './flags';
import type { GameMemory } from './memory';

/** Asks to leave this game, saved, for one of the same mode with other flags. */
export interface Switch {
  readonly flags: Flags;
}

/** A game in sentences, for plain mode. */
export interface Narrator<View, Event> {
  /** Says what an event means, or nothing. `view` is as it stands after the whole move. */
  event(event: Event, view: View): string | undefined;
  /** Says where the game stands and asks for the next move. `events` are those just told. */
  view(view: View, events: readonly Event[]): string | undefined;
  /**
   * Reads this game's short forms as moves, or as `help`, `quit` or `start`. It sees each line before the
   * shared commands do; undefined leaves the line as typed. A string is an answer to print, and plays nothing.
   */
  parse?(line: string, view: View, status: Status, memory: GameMemory): string[] | string | Switch | undefined;
  /** A whole move in few words, in place of `event` and `view`, for a player at a terminal. A game opens with no events. */
  brief?(events: readonly Event[], view: View): string | undefined;
  /** Whether an event's words must leave a terminal's screen before the player answers. */
  isSecret?(event: Event): boolean;

  /** More to say when the game has ended, before the score. */
  ending?(view: View, isStored: boolean): string[];
}
