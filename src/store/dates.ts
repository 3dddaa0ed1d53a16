/** Dates as YYYY-MM-DD on the player's own calendar. */
import { addDays, dayNumber } from '../text/days';

export function localDate(moment: Date): string {
  const twoDigits = (part: number): string => String(part).padStart(2, '0');
  return `${moment.getFullYear()}-${twoDigits(moment.getMonth() + 1)}-${twoDigits(moment.getDate())}`;
}

/** Such as 2026-12-30T23:55:00.000+01:00, which gives both the moment and the player's own calendar. */
export function localTime(moment: Date): string {
  const ahead = -moment.getTimezoneOffset() * 60_000;
  const offset = new Date(Math.abs(ahead)).toISOString().slice(11, 16);
  return new Date(moment.getTime() + ahead).toISOString().replace('Z', (ahead < 0 ? '-' : '+') + offset);
}

export function msUntilTomorrow(moment: Date): number {
  return new Date(moment.getFullYear(), moment.getMonth(), moment.getDate() + 1).getTime() - moment.getTime();
}

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

/** 0 for Monday. */
export function weekday(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

const SPARE_DAYS = { earnedEvery: 7, most: 2 };

export interface Streaks {
  readonly current: number;
  readonly longest: number;
  /** Each covers one missed day, which then neither adds to the streak nor ends it. */
  readonly spare: number;
}

/** Today need not be played yet, and after a flight west the last date can be tomorrow's. */
export function streaks(dates: readonly string[], today: string): Streaks {
  const now = dayNumber(today);
  let [previous, run, inRow, spare, longest] = [-Infinity, 0, 0, 0, 0];
  let standing = { current: 0, spare: 0 };
  for (const day of Float64Array.from(dates, dayNumber).sort()) {
    if (day === previous) continue;
    const missed = day - previous - 1;
    if (missed > spare) [run, spare] = [0, 0];
    else spare -= missed;
    run++;
    inRow = missed === 0 ? inRow + 1 : 1;
    if (inRow % SPARE_DAYS.earnedEvery === 0) spare = Math.min(SPARE_DAYS.most, spare + 1);
    previous = day;
    longest = Math.max(longest, run);
    const missedSince = Math.max(0, now - day - 1);
    if (day <= now + 1 && missedSince <= spare) standing = { current: run, spare: spare - missedSince };
  }
  return { ...standing, longest };
}

const MONTHS = 'January February March April May June July August September October November December';

export function monthOf(date: string): string {
  return MONTHS.split(' ')[Number(date.slice(5, 7)) - 1];
}
