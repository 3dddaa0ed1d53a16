/** The contract between a game's rules and everything that plays them. */

export type Status = 'playing' | 'won' | 'over';

/** Something that a move caused, as plain JSON. */
export interface GameEvent {
  readonly type: string;
}

/** Why a move was not played, as a sentence for the player. */
export interface Refusal {
  readonly refused: string;
  /** What deadlines that were due before the move have caused all the same. */
  readonly events?: readonly GameEvent[];
}

export type Outcome<Event extends GameEvent = GameEvent> = Event[] | Refusal;

/** Players who take turns in one game. In a room, its engine also takes the moves `pass` and `concede SEAT`. */
export interface Seats {
  readonly turn: number;
  readonly scores: readonly number[];
}

/**
 * A game's rules. An engine is deterministic: the same deal and moves always give the same state.
 * Time is an argument, in whole milliseconds since the game began.
 */
export interface Engine<View = unknown, Event extends GameEvent = GameEvent> {
  readonly status: Status;
  readonly score: number;
  /** True once the player has had help that ranks the result apart. */
  readonly assisted?: boolean;
  /** The game time at which `expire` is due, while a clock is running. */
  readonly deadline?: number | undefined;
  readonly seats?: Seats;
  /** In a game of rounds: the player is done with this one. Once all are, a room plays `next` for them. */
  readonly isWaiting?: boolean;

  /** Begins the game and returns its opening events. */
  start?(): Outcome<Event>;
  /**
   * Plays one move, whose first word is in lower case. A refusal changes nothing, the random generator included.
   * When `watched` is false the events are thrown away, so the engine need not build them.
   */
  play(move: string, now: number, watched?: boolean): Outcome<Event>;
  /** What happens when the deadline is reached. It must end the game or move the deadline. */
  expire?(): Event[];
  /** What happens when the player gives up. The game is over afterwards, with or without this. */
  resign?(): Event[];
  /** What the player may know, as fresh JSON. */
  view(now: number): View;
  /** The legal moves, or null where they cannot be listed. */
  moves(): string[] | null;
}

export function refuse(reason: string): Refusal {
  return { refused: reason };
}

export function isRefusal(outcome: Outcome): outcome is Refusal {
  return !Array.isArray(outcome);
}

/** Splits a move into its verb, in lower case, and the rest as written: its case rules are the game's business. */
export function splitMove(move: string): { verb: string; rest: string } {
  const [verb, ...words] = move.trim().split(/\s+/);
  return { verb: verb.toLowerCase(), rest: words.join(' ') };
}
