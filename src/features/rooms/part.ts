/** What a game may declare for rooms. Without it, each of its modes is a race on one deal. */
import type { Line } from '../../../class/drawing/text';
import type { MatchKind } from '../../../class/room/messages';

export interface RoomsPart<Deal, View> {
  /** Modes that never end, or that cannot be shared. */
  readonly unfit?: readonly string[];
  /** The modes that are not races. */
  readonly kinds?: Readonly<Record<string, MatchKind>>;
  /** A race ends as soon as the only player left is in the lead. */
  readonly isLastOneStanding?: boolean;
  /** Moves that would be unfair to the others, by their first word. */
  readonly barredVerbs?: readonly string[];
  /** A rival's game at a glance, in up to 20 columns. */
  miniature?(view: View, ascii: boolean): readonly Line[];
  /** The deal as one of the players has it. A watcher has no seat. */
  seated?(deal: Deal, names: readonly string[], seat: number | null): Deal;
  /** Each question that has been asked, and whether this player got it. */
  answers?(view: View): readonly (readonly [question: string, isRight: boolean])[];
}

declare module '../../contract/game' {
  interface Game<Deal, View, Event> {
    readonly rooms?: RoomsPart<Deal, View>;
  }
}
