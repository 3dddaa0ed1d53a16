/** What a game declares to be in the daily. */
import type { Flags } from '../../contract/flags';
import { weekday } from '../../store/dates';

/** Before this, every weekday had the same modes. */
const FIRST_VARIED_DAY = '2027-01-01';

export interface DayPlan {
  readonly mode: string;
  readonly flags?: Flags;
  /** For the menu, where the mode's name does not say it: "hard words". */
  readonly label?: string;
}

/** What a week, from Monday on, has for a date. Gives nothing for the days from before there were weeks. */
export function planInWeek(week: readonly DayPlan[], date: string): DayPlan | undefined {
  return date < FIRST_VARIED_DAY ? undefined : week[weekday(date)];
}

/** What a daily's score is worth. */
export interface Stars<Deal, View> {
  /** The five scores that each earn a star. Where finding them is slow, each call does a little and gives nothing yet. */
  steps(deal: Deal, date: string): readonly number[] | undefined;
  /** What the fifth asks for besides its score, in words such as "with no hint". */
  readonly fifth?: { readonly words: string; isMet(view: View): boolean };
}

export type ModeStars = Readonly<Record<string, readonly number[] | undefined>>;

export interface DailyPart<Deal, View> {
  /** What it gives for a past date must never change: codes are dealt again from it. */
  on(date: string): DayPlan;
  /** One line of emoji and figures, with no spoiler. */
  share(view: View, score: number, deal: Deal): string;
  readonly stars?: Stars<Deal, View>;
  /** The five scores that each earn a star outside the daily, under a mode's usual rules. A mode may have none. */
  readonly modeStars?: ModeStars;
}

declare module '../../contract/game' {
  interface Game<Deal, View, Event> {
    readonly daily?: DailyPart<Deal, View>;
  }
}
