/** How a game describes a sound. */

/** A pitch for a time. At 0 Hz it is a rest. */
export interface Note {
  readonly hz: number;
  readonly ms: number;
  /** When it begins. By default, as the note before it ends. */
  readonly at?: number;
  /** By default `buzzer`. For `noise`, the pitch is how bright it is. */
  readonly voice?: 'buzzer' | 'bell' | 'knock' | 'noise';
  /** The pitch that it slides to. */
  readonly toHz?: number;
  /** From 0 to 1, which is the default. */
  readonly volume?: number;
}

/** A `mixed` sound joins whatever is sounding. The others take its place, and `whole` promises that none will take theirs. */
export type Manner = 'mixed' | 'alone' | 'whole';

export interface Cue {
  readonly notes: readonly Note[];
  readonly manner?: Manner;
}
