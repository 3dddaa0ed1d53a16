/** Dates are YYYY-MM-DD, which JavaScript reads as midnight UTC, where every day has 24 hours. */

const DAY_MS = 24 * 60 * 60 * 1000;

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}
