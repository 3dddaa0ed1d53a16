/**
 * What the menu and the end screen need from the results, kept in a small file so that start-up does not grow with
 * history. It is only a cache: it catches up with results that it has not seen, and is rebuilt if in any doubt.
 */
import { join } from 'node:path';
import * as v from 'valibot';
import { folders, isObject, parseJson, readIfPresent, replaceFile, setAside } from './disk';
import {
  identityOf,
  parseResults,
  parseWholeFile,
  rankingKey,
  readResultBytes,
  readResults,
  RESULT,
  type Result,
} from './results';

const VERSION = 1;
export const RANKED_PLACES = 10;
/** Enough for today's and yesterday's dailies, and for telling a result that was just stored twice. */
const KEPT_RESULTS = 12;
const SEAM_BYTES = 200;

const SUMMARY = v.object({
  version: v.literal(VERSION),
  /** How much of the results file is taken in, and the bytes just before that point, to know the file again. */
  offset: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  seam: v.string(),
  rankings: v.record(v.string(), v.object({ games: v.number(), top: v.array(v.number()) })),
  // Checked in bulk: this is the one part that grows, by a date a day.
  dailyDates: v.custom<string[]>((dates) => Array.isArray(dates) && /^[\d,-]*$/.test(dates.join())),
  latestDailies: v.array(RESULT),
  latestIds: v.array(v.string()),
});

type Content = v.InferOutput<typeof SUMMARY>;

/** How a score stands among its kind. `place` is missing outside the top ten. */
export interface Rank {
  readonly games: number;
  readonly place?: number;
  readonly previousBest?: number;
}

function emptyContent(): Content {
  return { version: VERSION, offset: 0, seam: '', rankings: {}, dailyDates: [], latestDailies: [], latestIds: [] };
}

function countedDate({ marks, daily }: Result): string | undefined {
  return marks.includes('daily') ? daily?.date : undefined;
}

export class Summary {
  private readonly path = join(folders().data, 'summary.json');
  private content = emptyContent();
  private writable = true;

  constructor() {
    try {
      this.load();
    } catch {
      this.writable = setAside(
        this.path,
        `Cannot read ${this.path}. It is only a summary of your scores, and is made again.`,
      );
    }
    this.catchUp();
  }

  /** The dates on which a daily was played and counted. */
  get dailyDates(): readonly string[] {
    return this.content.dailyDates;
  }

  best(key: string): number | undefined {
    return this.content.rankings[key]?.top[0];
  }

  /** Where a result that is not stored yet will stand. */
  rankOf(result: Result): Rank {
    const { games, top } = this.content.rankings[rankingKey(result)] ?? { games: 0, top: [] };
    const place = top.filter((score) => score > result.score).length + 1;
    return { games: games + 1, place: place <= RANKED_PLACES ? place : undefined, previousBest: top[0] };
  }

  /** The attempts that count for a date, oldest first. */
  dailyResults(date: string): Result[] {
    const { dailyDates, latestDailies } = this.content;
    if (!dailyDates.includes(date)) return [];
    const allKept = latestDailies.length < KEPT_RESULTS || (countedDate(latestDailies[0]) ?? date) < date;
    return (allKept ? latestDailies : readResults()).filter((result) => countedDate(result) === date);
  }

  private load(): void {
    const bytes = readIfPresent(this.path);
    if (!bytes) return;
    const stored = parseJson(bytes.toString());
    this.writable = !(isObject(stored) && Number(stored.version) > VERSION);
    if (this.writable) this.content = v.parse(SUMMARY, stored);
  }

  private catchUp(): void {
    const seam = Buffer.from(this.content.seam, 'base64');
    let start = Math.max(0, this.content.offset - seam.length);
    let bytes = readResultBytes(start);
    let known = seam.length;
    if (!bytes.subarray(0, known).equals(seam)) {
      this.content = emptyContent();
      bytes = readResultBytes();
      start = known = 0;
    }
    this.add(known === 0 ? parseWholeFile(bytes) : parseResults(bytes.toString('utf8', known)));
    const end = bytes.lastIndexOf('\n') + 1;
    if (end <= known) return;
    this.content.offset = start + end;
    this.content.seam = bytes.toString('base64', Math.max(0, end - SEAM_BYTES), end);
    try {
      if (this.writable) replaceFile(this.path, JSON.stringify(this.content));
    } catch {
      // Nothing is lost: the next start catches up again.
    }
  }

  private add(results: readonly Result[]): void {
    if (results.length === 0) return;
    const { content } = this;
    const dates = new Set(content.dailyDates);
    const seen = new Set(content.latestIds);
    for (const result of results.filter((candidate) => !seen.has(identityOf(candidate)))) {
      const ranking = (content.rankings[rankingKey(result)] ??= { games: 0, top: [] });
      ranking.games++;
      ranking.top = [...ranking.top, result.score].sort((a, b) => b - a).slice(0, RANKED_PLACES);
      content.latestIds.push(identityOf(result));
      const date = countedDate(result);
      if (date === undefined) continue;
      dates.add(date);
      content.latestDailies.push(result);
    }
    content.dailyDates = [...dates].sort();
    content.latestIds = content.latestIds.slice(-KEPT_RESULTS);
    const byDate = (a: Result, b: Result): number =>
      Date.parse(countedDate(a) ?? '') - Date.parse(countedDate(b) ?? '');
    content.latestDailies = content.latestDailies.sort(byDate).slice(-KEPT_RESULTS);
  }
}
