/** What a contest shows: the figures that `--json` prints. */
import type { Cause } from './bot';
import type { Tally } from './contest';
import { estimate, type Interval } from './statistics';

export interface Standing {
  readonly name: string;
  readonly scores: readonly number[];
  readonly mean: number;
  readonly interval: Interval | null;
  readonly faults: number;
  readonly causes: Partial<Record<Cause, number>>;
  readonly stopped: number;
}

export interface Pair {
  readonly ahead: string;
  readonly behind: string;
  /** The mean of the differences on each deal, which leaves out the luck that both shared. */
  readonly difference: number;
  readonly interval: Interval | null;
  readonly p: number | null;
  readonly wins: number;
  readonly losses: number;
  readonly ties: number;
}

export function standingOf({ name, scores, faults, stopped }: Tally): Standing {
  const { mean, interval } = estimate(scores);
  const causes: Standing['causes'] = {};
  for (const { cause } of faults) causes[cause] = (causes[cause] ?? 0) + 1;
  return { name, scores, mean, interval, faults: faults.length, causes, stopped };
}

export function bestFirst(standings: readonly Standing[]): Standing[] {
  return standings.toSorted((a, b) => b.mean - a.mean);
}

function compare(ahead: Standing, behind: Standing): Pair {
  const gaps = ahead.scores.map((score, deal) => score - behind.scores[deal]);
  const { mean, interval, p } = estimate(gaps);
  const [wins, losses, ties] = [1, -1, 0].map((sign) => gaps.filter((gap) => Math.sign(gap) === sign).length);
  return { ahead: ahead.name, behind: behind.name, difference: mean, interval, p, wins, losses, ties };
}

export function pairsOf(standings: readonly Standing[]): Pair[] {
  const ranked = bestFirst(standings);
  return ranked.flatMap((ahead, place) => ranked.slice(place + 1).map((behind) => compare(ahead, behind)));
}
