/** What a game declares to go over a finished game from the scores. */
import type { PageMaker } from '../../contract/scene';

/** A page that goes over a finished game. */
export type Review = PageMaker;

declare module '../../contract/game' {
  interface Game<Deal, View, Event> {
    review?(record: GameRecord<Deal>): Review;
  }
}
