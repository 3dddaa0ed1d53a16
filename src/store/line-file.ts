/** Files of JSON lines that are only ever appended to, so that no window, kill or full disk can undo an earlier line. */
import { appendFileSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { causeOf } from '../user-error';
import { checkSize, isObject, NewerVersionError, parseJson } from './disk';
import { readIfPresent } from './read-file';
import type { Store } from './store';

const VERSION = 1;
export const LINE_FILE_MEGABYTES = 200;
/** Enough of the file's end to see which release wrote to it last. */
const TAIL_BYTES = 8192;

export function hasNewerLines(text: string): boolean {
  return /^\{"version": ?(?:[2-9]|1\d)/m.test(text);
}

/** The file's bytes from `start` on. */
export function readLineFile(store: Store, path: string, start = 0): Buffer {
  try {
    return readIfPresent(path, LINE_FILE_MEGABYTES, start) ?? Buffer.alloc(0);
  } catch (error) {
    store.warn(causeOf(error));
    return Buffer.alloc(0);
  }
}

/** One write in append mode, which the system keeps whole however many windows write at once. Says whether it was made. */
export function appendLines(store: Store, path: string, items: readonly object[]): boolean {
  const lines = items.map((item) => `${JSON.stringify({ version: VERSION, ...item })}\n`).join('');
  let appended = false;
  store.trySaving(() => {
    mkdirSync(dirname(path), { recursive: true });
    const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    checkSize(path, size + Buffer.byteLength(lines) + 1, LINE_FILE_MEGABYTES);
    const tail = readLineFile(store, path, Math.max(0, size - TAIL_BYTES)).toString();
    if (hasNewerLines(tail)) return store.warn(new NewerVersionError(path).message);
    appendFileSync(path, tail === '' || tail.endsWith('\n') ? lines : `\n${lines}`);
    appended = true;
  });
  return appended;
}

/** Lines that cannot be used are passed over and stay in the file. `path` is for the warning about a newer release's. */
export function parseLineFile(store: Store, text: string, path: string): Record<string, unknown>[] {
  // A line can also begin where another window's torn one stops.
  const lines = text.split(/\n|(?=\{"version":\d+,"id":)/).map((line) => line.startsWith('{') && parseJson(line));
  const objects = lines.filter(isObject);
  if (objects.some(({ version }) => Number(version) > VERSION)) store.warn(new NewerVersionError(path).message);
  return objects.filter(({ version }) => version === VERSION);
}
