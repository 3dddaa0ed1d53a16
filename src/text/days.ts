/** Dates are YYYY-MM-DD, which JavaScript reads as midnight UTC, where every day has 24 hours. */

const DAY_MS = 24 * 60 * 60 * 1000;

export function dayNumber(date: string): number {
  return Date.parse(date) / DAY_MS;
}

export function daysBetween(from: string, to: string): number {
  return dayNumber(to) - dayNumber(from);
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** "today", "tomorrow", "in 3 days". */
export function inDays(days: number): string {
  return days <= 0 ? 'today' : days === 1 ? 'tomorrow' : `in ${days} days`;
}
