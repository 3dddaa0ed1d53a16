/** Dates as YYYY-MM-DD on the player's own calendar. Arithmetic is done in UTC, where every day has 24 hours. */

const DAY_MS = 24 * 60 * 60 * 1000;

export function localDate(moment = new Date()): string {
  const twoDigits = (part: number): string => String(part).padStart(2, '0');
  return `${moment.getFullYear()}-${twoDigits(moment.getMonth() + 1)}-${twoDigits(moment.getDate())}`;
}

export function msUntilTomorrow(moment = new Date()): number {
  return new Date(moment.getFullYear(), moment.getMonth(), moment.getDate() + 1).getTime() - moment.getTime();
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

/** 0 for Monday. */
export function weekday(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

/** Runs of consecutive dates. Today need not be played yet, and after a flight west the last date can be tomorrow's. */
export function streaks(dates: readonly string[], today: string): { current: number; longest: number } {
  const streak = { current: 0, longest: 0 };
  const dayOf = (date: string): number => Date.parse(date) / DAY_MS;
  const now = dayOf(today);
  let previous = -Infinity;
  let run = 0;
  for (const day of Float64Array.from(dates, dayOf).sort()) {
    if (day !== previous) run = day === previous + 1 ? run + 1 : 1;
    previous = day;
    streak.longest = Math.max(streak.longest, run);
    if (Math.abs(day - now) <= 1) streak.current = run;
  }
  return streak;
}
