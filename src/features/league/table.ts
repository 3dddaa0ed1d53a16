/** A week's table, from what each player scored. */
import { withRanks } from '../../text/ranks';
import type { Friend, Play } from './files';

export interface Row extends Friend {
  readonly stars: number;
  /** The dates on which nobody did better, of those that two or more played. */
  readonly daysWon: readonly string[];
  /** Equal players share one. */
  readonly rank: number;
}

export interface Table {
  readonly days: readonly string[];
  /** Best first. */
  readonly rows: readonly Row[];
}

/** Stars, and then what parts equal stars: each score as a share of the day's best in its game, added up. */
interface Merit {
  stars: number;
  shares: number;
}

/** Shares are whole numbers, so that equal sums are equal in any order. */
const WHOLE_SHARE = 1_000_000;

const byMerit = (a: Merit, b: Merit): number => b.stars - a.stars || b.shares - a.shares;

export function starsIn(plays: readonly Play[]): number {
  return plays.reduce((sum, { stars }) => sum + stars, 0);
}

/** Those who played on a date, best first. */
export function dayRanking<Person extends Friend>(
  people: readonly Person[],
  date: string,
): (Merit & { person: Person; rank: number })[] {
  const best = new Map<string, number>();
  const played = people
    .map((person) => ({ person, plays: person.days.get(date) ?? [] }))
    .filter(({ plays }) => plays.length > 0);
  for (const { game, score } of played.flatMap(({ plays }) => plays))
    best.set(game, Math.max(score, best.get(game) ?? 1));
  const shareOf = ({ game, score }: Play): number => Math.round((WHOLE_SHARE * score) / (best.get(game) ?? 1));
  return withRanks(
    played.map(({ person, plays }) => ({
      person,
      stars: starsIn(plays),
      shares: plays.reduce((sum, play) => sum + shareOf(play), 0),
    })),
    byMerit,
  );
}

export function makeTable(people: readonly Friend[], days: readonly string[]): Table {
  const totals = people.map((person) => ({ ...person, stars: 0, shares: 0, daysWon: [] as string[] }));
  for (const date of days) {
    const ranking = dayRanking(totals, date);
    for (const { person, stars, shares, rank } of ranking) {
      person.stars += stars;
      person.shares += shares;
      if (rank === 1 && ranking.length > 1) person.daysWon.push(date);
    }
  }
  return { days, rows: withRanks(totals, byMerit) };
}

/** Nobody wins a week that they played alone. */
export function leadersOf({ rows }: Table): Row[] {
  const played = rows.filter(({ days }) => days.size > 0);
  return played.length > 1 ? played.filter(({ rank }) => rank === 1) : [];
}
