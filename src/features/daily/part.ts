/** What a game declares to be in the daily. */
import type { Flags } from '../../contract/flags';

/** What a daily's score is worth. */
export interface Stars<Deal, View> {
  /** The five scores that each earn a star. Where finding them is slow, each call does a little and gives nothing yet. */
  steps(deal: Deal): readonly number[] | undefined;
  /** What the fifth asks for besides its score, in words such as "with no hint". */
  readonly fifth?: { readonly words: string; isMet(view: View): boolean };
}

export interface DailyPart<Deal, View> {
  on(date: string): { readonly mode: string; readonly flags?: Flags };
  /** One line of emoji and figures, with no spoiler. */
  share(view: View, score: number, deal: Deal): string;
  readonly stars?: Stars<Deal, View>;
}

declare module '../../contract/game' {
  interface Game<Deal, View, Event> {
    readonly daily?: DailyPart<Deal, View>;
  }
}
