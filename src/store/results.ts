/** Every finished game, one line each, in a file that is only ever appended to. */
import { closeSync, fstatSync, mkdirSync, openSync, readSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { warn } from '../ui/notices';
import { causeOf } from '../user-error';
import { folders, isMissing, isObject, NewerVersionError, parseJson, setAside, trySaving } from './disk';
import { DATE, MARKS, NAME } from './record';

const VERSION = 1;
/** Enough of the file's end to see which release wrote to it last. */
const TAIL_BYTES = 8192;

export const RESULT = v.object({
  id: NAME,
  game: NAME,
  mode: NAME,
  score: v.pipe(v.number(), v.finite()),
  status: v.picklist(['won', 'over']),
  /** The player's local date when the game ended. */
  date: DATE,
  seed: v.string(),
  marks: MARKS,
  detail: v.optional(v.string()),
  /** The date whose daily this was, and its line for sharing. Only a result marked `daily` counts for that date. */
  daily: v.optional(v.object({ date: DATE, share: v.string() })),
});

export type Result = v.InferOutput<typeof RESULT>;

/** Results are ranked against those with the same key. */
export function rankingKey({ game, mode, marks }: Pick<Result, 'game' | 'mode' | 'marks'>): string {
  return [game, mode, ...marks].join(' · ');
}

function resultsPath(): string {
  return join(folders().data, 'results.jsonl');
}

function withFile<Value>(flags: string, use: (descriptor: number, size: number) => Value): Value {
  const descriptor = openSync(resultsPath(), flags);
  try {
    return use(descriptor, fstatSync(descriptor).size);
  } finally {
    closeSync(descriptor);
  }
}

function bytesAt(descriptor: number, start: number, end: number): Buffer {
  const bytes = Buffer.allocUnsafe(Math.max(0, end - start));
  return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, start));
}

function warnOfNewerVersion(): void {
  warn(new NewerVersionError(resultsPath()).message);
}

/** One write in append mode, which the system keeps whole however many games end at once. Says whether it was made. */
export function appendResult(result: Result): boolean {
  let appended = false;
  trySaving(() => {
    mkdirSync(dirname(resultsPath()), { recursive: true });
    withFile('a+', (descriptor, size) => {
      const tail = bytesAt(descriptor, Math.max(0, size - TAIL_BYTES), size).toString();
      const versions = Array.from(tail.matchAll(/^\{"version": ?(\d+)/gm), ([, version]) => Number(version));
      if (versions.some((version) => version > VERSION)) return warnOfNewerVersion();
      const afterTornLine = tail !== '' && !tail.endsWith('\n');
      writeFileSync(descriptor, `${afterTornLine ? '\n' : ''}${JSON.stringify({ version: VERSION, ...result })}\n`);
      appended = true;
    });
  });
  return appended;
}

/** The file's bytes from `start` on. */
export function readResultBytes(start = 0): Buffer {
  try {
    return withFile('r', (descriptor, size) => bytesAt(descriptor, start, size));
  } catch (error) {
    if (!isMissing(error)) warn(`Cannot read the scores in ${resultsPath()}: ${causeOf(error)}.`);
    return Buffer.alloc(0);
  }
}

/** Lines that cannot be used are passed over and stay in the file. A game that ended twice counts once. */
export function parseResults(text: string): Result[] {
  const results = new Map<string, Result>();
  let newer = false;
  for (const line of text.split('\n')) {
    const raw = line.startsWith('{') ? parseJson(line) : undefined;
    if (!isObject(raw)) continue;
    newer ||= Number(raw.version) > VERSION;
    const parsed = raw.version === VERSION ? v.safeParse(RESULT, raw) : undefined;
    if (parsed?.success && !results.has(identityOf(parsed.output)))
      results.set(identityOf(parsed.output), parsed.output);
  }
  if (newer) warnOfNewerVersion();
  return [...results.values()];
}

/** Two windows can take one game to different ends, and both are kept. */
export function identityOf({ id, score }: Result): string {
  return `${id}:${score}`;
}

/** Parses the whole file. One with no line of ours in it is set aside, so that new scores do not go into it. */
export function parseWholeFile(bytes: Buffer): Result[] {
  const text = bytes.toString().replace(/^\ufeff/, '');
  const ours = text.trim() === '' || text.includes('{"version":') || '{"version":'.startsWith(text);
  if (!ours) setAside(resultsPath(), `Cannot read ${resultsPath()}: it holds no scores.`);
  return ours ? parseResults(text) : [];
}

/** Every result, oldest first. */
export function readResults(): Result[] {
  return parseWholeFile(readResultBytes());
}
