/** What a game may declare for races. Without it, a race goes by moves or by the clock. */

/** How two games on one deal are compared, and made short enough for a challenge code. */
export interface Racing<Deal, View> {
  /** What a race goes by, such as "swap", and how many of them are done. */
  unit(view: View): string;
  unitsDone(view: View): number;
  /** These go by the clock instead. */
  readonly timedModes: readonly string[];
  /** The deal as it was made when codes had that version, where its numbers have changed since. */
  earlierDeal?(deal: Deal, codeVersion: number): Deal | undefined;
  /** The moves that a code can name by number, where not just the legal ones. Codes depend on this list: never change it. */
  likelyMoves?(view: View, deal: Deal, legal: readonly string[]): readonly string[];
}

declare module '../../contract/game' {
  interface Game<Deal, View, Event> {
    readonly racing?: Racing<Deal, View>;
  }
}
