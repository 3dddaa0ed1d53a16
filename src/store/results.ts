/** Every finished game, one line each, in a file that is only ever appended to. */
import * as v from 'valibot';
import { appendLines, parseLineFile, readLineFile } from './line-file';
import { finishedGames } from './saves';
import type { OUTCOME, RESULT } from './schemas';
import type { Store } from './store';

const schemas = (): typeof import('./schemas') => require('./schemas');

export type Result = v.InferOutput<typeof RESULT>;

export type Outcome = v.InferOutput<typeof OUTCOME>;

/** Results are ranked against those with the same key. */
export function rankingKey({ game, mode, marks }: Pick<Result, 'game' | 'mode' | 'marks'>): string {
  return [game, mode, ...marks].join(' · ');
}

export function byRanking(results: readonly Result[]): Map<string, Result[]> {
  const groups = new Map<string, Result[]>();
  for (const result of results) {
    const key = rankingKey(result);
    if (!groups.get(key)?.push(result)) groups.set(key, [result]);
  }
  return groups;
}

/** A result's score, and then whatever breaks a tie. */
export type Merit = readonly number[];

export function meritOf({ score, tieBreak = [] }: Pick<Result, 'score' | 'tieBreak'>): Merit {
  return [score, ...tieBreak];
}

/** Sorts the better first. A result from before its mode had tie-breaks comes after its equals. */
export function byMerit(a: Merit, b: Merit): number {
  const differs = a.findIndex((value, index) => index < b.length && value !== b[index]);
  if (differs < 0) return b.length - a.length;
  return differs === 0 ? b[0] - a[0] : a[differs] - b[differs];
}

const FILE = 'results.jsonl';

/** The file's bytes from `start` on. */
export function readResultBytes(store: Store, start = 0): Buffer {
  return readLineFile(store, store.path(FILE), start);
}

/** Says whether they were stored. */
export function appendResults(store: Store, results: readonly Result[]): boolean {
  return appendLines(store, store.path(FILE), results);
}

export function parseLines(store: Store, text: string): Result[] {
  return parseLineFile(store, text, store.path(FILE)).flatMap((line) => {
    const { success, output } = v.safeParse(schemas().RESULT, line);
    return success ? [output] : [];
  });
}

/** The date that a result counts as the daily of. */
export function countedDate({ marks, daily }: Result): string | undefined {
  return marks.includes('daily') ? daily?.date : undefined;
}

/** The date whose streak a result keeps. */
export function streakDate(result: Result): string | undefined {
  return result.keptStreak ? result.daily?.date : result.gaveUp ? undefined : countedDate(result);
}

/** Keeps one result for each game, as docs/reference/files.md defines that. */
function withoutRepeats(results: readonly Result[], folder: string): Result[] {
  const keptById = new Map<string, Result[]>();
  let recorded: Map<string, Set<string>> | undefined;
  const outcomeOf = ({ score, status, detail, marks }: Result): string => [score, status, detail, marks].join();
  return results.filter((result) => {
    const { id, movesHash } = result;
    const kept = keptById.get(id);
    if (!kept) return keptById.set(id, [result]);
    if (movesHash && kept.some((other) => other.movesHash === movesHash)) return false;
    // Without a hash, only the records can tell a second game with an equal outcome from the first one stored twice.
    const inDoubt = kept.some((other) => !(movesHash && other.movesHash) && outcomeOf(other) === outcomeOf(result));
    if (inDoubt && ((recorded ??= finishedGames(folder)).get(id)?.size ?? 0) <= kept.length) return false;
    return kept.push(result);
  });
}

/** Of two attempts at one daily, the first in the file counts, and the other was practice. */
function withOneAttemptCounted(results: readonly Result[]): Result[] {
  const counted = new Set<string>();
  return results.map((result) => {
    const date = countedDate(result);
    const daily = `${result.game} ${date}`;
    if (date === undefined || (!counted.has(daily) && counted.add(daily))) return result;
    return { ...result, marks: result.marks.map((mark) => (mark === 'daily' ? 'practice' : mark)) };
  });
}

/** The results that count, of those in the text of a data folder's file. */
export function countedResults(store: Store, text: string, folder = store.folders.data): Result[] {
  return withOneAttemptCounted(withoutRepeats(parseLines(store, text), folder));
}

/** Parses the whole file. One with no line of ours in it is set aside, so that new scores do not go into it. */
export function parseWholeFile(store: Store, bytes: Buffer): Result[] {
  const text = bytes.toString().replace(/^\ufeff/, '');
  // A full disk can leave nothing but the first few characters of several lines.
  const ours = text.includes('{"version":') || /^[\s{"version]*$/.test(text);
  if (!ours) store.setAside(store.path(FILE), `Cannot read ${store.path(FILE)}: it holds no scores.`);
  return ours ? countedResults(store, text) : [];
}

/** Every result, oldest first. */
export function readResults(store: Store): Result[] {
  return parseWholeFile(store, readResultBytes(store));
}
