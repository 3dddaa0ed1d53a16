/** How a learner is getting on: the streak, what is due this week, and the words most often missed. */
import { addDays, daysBetween } from '../../../text/days';
import { countOf } from '../../../text/format';
import type { Card } from './cards';

const WEEK = 7;

/** The days in a row with an answer. A streak lasts through today, while there is still time to study. */
export function streakOf(days: ReadonlySet<string>, today: string): number {
  const last = days.has(today) ? today : addDays(today, -1);
  let count = 0;
  while (days.has(addDays(last, -count))) count++;
  return count;
}

/** How many words are due today, with those overdue, and on each of the next six days. */
export function dueThisWeek(cards: Iterable<Card>, today: string): number[] {
  const counts = Array<number>(WEEK).fill(0);
  for (const { due } of cards) {
    const wait = Math.max(0, daysBetween(today, due));
    if (wait < WEEK) counts[wait]++;
  }
  return counts;
}

export function describeWeek(counts: readonly number[]): string {
  const total = counts.reduce((sum, count) => sum + count);
  return `${countOf(total, 'word')} due`;
}

/** Those that were ever missed, the most often first. Among equals, the least well known comes first. */
export function mostMissed(cards: ReadonlyMap<string, Card>): [word: string, card: Card][] {
  return [...cards]
    .filter(([, { missed }]) => missed > 0)
    .sort(([, a], [, b]) => b.missed - a.missed || a.stability - b.stability);
}

export function describeMisses({ missed, asked }: Card): string {
  return `missed on ${missed} of ${countOf(asked, 'day')}`;
}
