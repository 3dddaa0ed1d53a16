/**
 * What the menu and the end screen need from the results, kept in a small file so that start-up does not grow with
 * history. It is only a cache: it catches up with results that it has not seen, and is rebuilt if in any doubt.
 */
import * as v from 'valibot';
import { isObject, parseJson, replaceFile } from './disk';
import { readIfPresent, TooLargeError } from './read-file';
import {
  byMerit,
  byRanking,
  countedDate,
  meritOf,
  parseLines,
  parseWholeFile,
  rankingKey,
  readResultBytes,
  readResults,
  streakDate,
  type Merit,
  type Result,
} from './results';
import type { SUMMARY } from './schemas';
import type { Store } from './store';

const schemas = (): typeof import('./schemas') => require('./schemas');

const VERSION = 3;
const MOST_MEGABYTES = 5;
export const RANKED_PLACES = 10;
/** Enough for the dailies of the last few days. */
const KEPT_DAILIES = 12;
/** Enough for a chart of a ranking's spread. */
const KEPT_SCORES = 100;
const SEAM_BYTES = 200;
/** With more new results than this, parsing the whole file is as quick as looking for each in it. */
const MOST_ADDED = 20;

type Content = v.InferOutput<typeof SUMMARY>;

/** How a score ranks among its kind. `place` is missing outside the top ten. */
export interface Rank {
  readonly games: number;
  readonly place?: number;
  readonly previousBest?: number;
  /** It beats every earlier game, if only on a tie-break. */
  readonly isFirst: boolean;
  /** The latest scores, oldest first, with this one among them. */
  readonly recent: readonly number[];
}

/** Lists of numbers, with commas inside each and spaces between them. */
function listsIn(text = ''): Merit[] {
  return text ? text.split(' ').map((list) => list.split(',').map(Number)) : [];
}

function emptyContent(): Content {
  return { version: VERSION, offset: 0, seam: '', rankings: {}, dailyDates: [], streakDates: [], latestDailies: [] };
}

export class Summary {
  private readonly path: string;
  private content = emptyContent();
  private writable = true;

  constructor(private readonly store: Store) {
    this.path = store.path('summary.json');
    try {
      this.load();
    } catch (error) {
      const problem = error instanceof TooLargeError ? error.message : `Cannot read ${this.path}.`;
      this.writable = store.setAside(this.path, `${problem} It is only a summary of your scores, and is made again.`);
    }
    this.catchUp();
  }

  /** The dates on which a daily counted and was played to its end. */
  get streakDates(): readonly string[] {
    return this.content.streakDates;
  }

  best(key: string): number | undefined {
    return listsIn(this.content.rankings[key]?.top)[0]?.[0];
  }

  /** How many games each ranking holds. */
  get counts(): [key: string, games: number][] {
    return Object.entries(this.content.rankings).map(([key, { games }]) => [key, games]);
  }

  /** Where a stored result stands. */
  rankOf(result: Result): Rank {
    const { games = 1, top, recent } = this.content.rankings[rankingKey(result)] ?? {};
    const [merits, merit] = [listsIn(top), meritOf(result)];
    const place = merits.filter((other) => byMerit(other, merit) < 0).length + 1;
    const rival = merits.at(place === 1 ? 1 : 0);
    return {
      games,
      place: place <= RANKED_PLACES ? place : undefined,
      previousBest: rival?.[0],
      isFirst: rival !== undefined && byMerit(merit, rival) < 0,
      recent: listsIn(recent).flat(),
    };
  }

  /** The attempts that count for a date, oldest first. */
  dailyResults(date: string): Result[] {
    const { dailyDates, latestDailies } = this.content;
    if (!dailyDates.includes(date)) return [];
    const allKept = latestDailies.length < KEPT_DAILIES || (countedDate(latestDailies[0]) ?? date) < date;
    return (allKept ? latestDailies : readResults(this.store)).filter((result) => countedDate(result) === date);
  }

  private load(): void {
    const bytes = readIfPresent(this.path, MOST_MEGABYTES);
    if (!bytes) return;
    const stored = parseJson(bytes.toString());
    const version = isObject(stored) ? Number(stored.version) : NaN;
    this.writable = !(version > VERSION);
    // One from an earlier release is simply made again.
    if (this.writable && !(version < VERSION)) this.content = v.parse(schemas().SUMMARY, stored);
  }

  private catchUp(): void {
    const { offset } = this.content;
    const seam = Buffer.from(this.content.seam, 'base64');
    const seamAt = Math.max(0, offset - seam.length);
    if (offset > 0 && readResultBytes(this.store, seamAt).equals(seam)) return;

    const bytes = readResultBytes(this.store);
    const isSameFile = offset > 0 && bytes.subarray(seamAt, offset).equals(seam);
    const added = isSameFile ? parseLines(this.store, bytes.toString('utf8', offset)) : [];
    if (isSameFile && this.areAllNew(added, bytes)) this.add(added);
    else {
      this.content = emptyContent();
      this.add(parseWholeFile(this.store, bytes));
    }
    // A last line without its end may be whole or still being written, so it is not a place to carry on from.
    if (bytes.at(-1) !== 0x0a) return;
    this.content.offset = bytes.length;
    this.content.seam = bytes.subarray(-SEAM_BYTES).toString('base64');
    try {
      if (this.writable) replaceFile(this.path, JSON.stringify(this.content), MOST_MEGABYTES);
    } catch {
      // Nothing is lost: the next start catches up again.
    }
  }

  /** Whether these results share no game and no daily with any other, so that each simply counts. */
  private areAllNew(added: readonly Result[], bytes: Buffer): boolean {
    if (added.length > MOST_ADDED) return false;
    return added.every((result, index) => {
      const id = `"${result.id}"`;
      const date = countedDate(result);
      const rivals = date ? [...this.dailyResults(date), ...added.slice(0, index)] : [];
      const isSecondAttempt = rivals.some((other) => other.game === result.game && countedDate(other) === date);
      return !isSecondAttempt && !bytes.includes(id, bytes.indexOf(id) + 1);
    });
  }

  private add(results: readonly Result[]): void {
    const { content } = this;
    for (const [key, added] of byRanking(results)) {
      const { games = 0, top, recent } = content.rankings[key] ?? {};
      content.rankings[key] = {
        games: games + added.length,
        top: [...listsIn(top), ...added.map(meritOf)].sort(byMerit).slice(0, RANKED_PLACES).join(' '),
        recent: [...listsIn(recent), ...added.map(({ score }) => score)].slice(-KEPT_SCORES).join(' '),
      };
    }
    const dailies = results.filter(countedDate);
    const withDates = (dates: string[], dateOf: (result: Result) => string | undefined): string[] =>
      [...new Set([...dates, ...results.flatMap((result) => dateOf(result) ?? [])])].sort();
    content.dailyDates = withDates(content.dailyDates, countedDate);
    content.streakDates = withDates(content.streakDates, streakDate);
    const byDate = (a: Result, b: Result): number =>
      Date.parse(countedDate(a) ?? '') - Date.parse(countedDate(b) ?? '');
    content.latestDailies = [...content.latestDailies, ...dailies].sort(byDate).slice(-KEPT_DAILIES);
  }
}
