/** Where the league is kept: a file for each week, so that showing one costs the same after any number of years. */
import { weekday } from '../../store/dates';
import type { Store } from '../../store/store';
import { addDays } from '../../text/days';

export const LEAGUE_FOLDER = 'league';

/** A week is known by its Monday. */
export function mondayOf(date: string): string {
  return addDays(date, -weekday(date));
}

export function daysOfWeek(monday: string): string[] {
  return Array.from({ length: 7 }, (_, day) => addDays(monday, day));
}

export function weekPath(store: Store, date: string): string {
  return store.path(LEAGUE_FOLDER, `${mondayOf(date)}.jsonl`);
}
