/** Every finished game, one line each, in a file that is only ever appended to. */
import { appendFileSync, mkdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { warn } from '../notices';
import { causeOf } from '../user-error';
import { checkSize, folders, isObject, NewerVersionError, parseJson, setAside, trySaving } from './disk';
import { readIfPresent } from './read-file';
import { finishedGames } from './saves';
import type { RESULT } from './schemas';

const schemas = (): typeof import('./schemas') => require('./schemas');

const VERSION = 1;
export const RESULTS_MEGABYTES = 200;
/** Enough of the file's end to see which release wrote to it last. */
const TAIL_BYTES = 8192;

export type Result = v.InferOutput<typeof RESULT>;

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

function resultsPath(): string {
  return join(folders().data, 'results.jsonl');
}

function warnOfNewerVersion(): void {
  warn(new NewerVersionError(resultsPath()).message);
}

/** The file's bytes from `start` on. */
export function readResultBytes(start = 0): Buffer {
  try {
    return readIfPresent(resultsPath(), RESULTS_MEGABYTES, start) ?? Buffer.alloc(0);
  } catch (error) {
    warn(causeOf(error));
    return Buffer.alloc(0);
  }
}

/** One write in append mode, which the system keeps whole however many games end at once. Says whether it was made. */
export function appendResults(results: readonly Result[]): boolean {
  const path = resultsPath();
  const line = results.map((result) => `${JSON.stringify({ version: VERSION, ...result })}\n`).join('');
  let appended = false;
  trySaving(() => {
    mkdirSync(dirname(path), { recursive: true });
    const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    checkSize(path, size + Buffer.byteLength(line) + 1, RESULTS_MEGABYTES);
    const tail = readResultBytes(Math.max(0, size - TAIL_BYTES)).toString();
    const versions = Array.from(tail.matchAll(/^\{"version": ?(\d+)/gm), ([, version]) => Number(version));
    if (versions.some((version) => version > VERSION)) return warnOfNewerVersion();
    appendFileSync(path, tail === '' || tail.endsWith('\n') ? line : `\n${line}`);
    appended = true;
  });
  return appended;
}

/** Lines that cannot be used are passed over and stay in the file. */
export function parseLines(text: string): Result[] {
  let newer = false;
  // A line can also begin where another window's torn one stops.
  const results = text.split(/\n|(?=\{"version":)/).flatMap((line) => {
    const raw = line.startsWith('{') ? parseJson(line) : undefined;
    if (!isObject(raw)) return [];
    newer ||= Number(raw.version) > VERSION;
    const parsed = raw.version === VERSION ? v.safeParse(schemas().RESULT, raw) : undefined;
    return parsed?.success ? [parsed.output] : [];
  });
  if (newer) warnOfNewerVersion();
  return results;
}

/** The date that a result counts as the daily of. */
export function countedDate({ marks, daily }: Result): string | undefined {
  return marks.includes('daily') ? daily?.date : undefined;
}

/** The date whose streak a result keeps. */
export function streakDate(result: Result): string | undefined {
  return result.keptStreak ? result.daily?.date : result.gaveUp ? undefined : countedDate(result);
}

/** Keeps one result for each game, as docs/files.md defines that. */
function withoutRepeats(results: readonly Result[], folder?: string): Result[] {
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
export function countedResults(text: string, folder?: string): Result[] {
  return withOneAttemptCounted(withoutRepeats(parseLines(text), folder));
}

/** Parses the whole file. One with no line of ours in it is set aside, so that new scores do not go into it. */
export function parseWholeFile(bytes: Buffer): Result[] {
  const text = bytes.toString().replace(/^\ufeff/, '');
  // A full disk can leave nothing but the first few characters of several lines.
  const ours = text.includes('{"version":') || /^[\s{"version]*$/.test(text);
  if (!ours) setAside(resultsPath(), `Cannot read ${resultsPath()}: it holds no scores.`);
  return ours ? countedResults(text) : [];
}

/** Every result, oldest first. */
export function readResults(): Result[] {
  return parseWholeFile(readResultBytes());
}
