/** What a game declares to have built-in players. */
import type { Engine } from '../../../class/engine';
import type { Random } from '../../../class/random';

/** Chooses a move for an engine that its game made. */
export type Policy = (engine: Engine, random: Random) => string;

declare module '../../contract/game' {
  interface Game<Deal, View, Event> {
    /** Weakest first. */
    readonly policies?: Readonly<Record<string, Policy>>;
  }
}
