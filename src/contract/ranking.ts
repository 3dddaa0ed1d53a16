/** The part of a Game that says more of a result than its score does. */
import type { GameRecord } from './game';

export interface RankingPart<Deal, View> {
  /** A few words on a finished game, kept with its score: "level 4", "2 hints". */
  detail?(view: View): string;
  /** Among equal scores, the game with the lower first number ranks higher, then by the second, and so on. */
  tieBreak?(view: View, record: GameRecord<Deal>): readonly number[] | undefined;
  /** Says what those numbers are, as in "1 strike, in 1:32". */
  describeTieBreak?(numbers: readonly number[]): string;
}
