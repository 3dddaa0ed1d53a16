/**
 * What one game keeps between runs, beyond saves and scores. Nothing in it is ever changed: each value is added with its
 * time, and the game works out what follows from them all.
 */
import { statSync } from 'node:fs';
import { fingerprint } from '../../class/random';
import { isObject, parseJson, replaceFile } from './disk';
import { JsonFile } from './json-file';
import { appendLines, parseLineFile, readLineFile } from './line-file';
import { readIfPresent } from './read-file';
import type { Store } from './store';

const CACHE = { version: 1, megabytes: 5 };

export interface MemoryEntry {
  /** Of two entries with one id, only the earlier counts. So storing one again, or importing it twice, does no harm. */
  readonly id: string;
  /** The player's local time, as in 2026-12-30T23:55:00.000+01:00. It is empty for a value from `GAME.json`. */
  readonly time: string;
  readonly key: string;
  readonly value: unknown;
}

/** `source` tells apart equal values that are each to be kept, such as the same answer in two games. */
export function entryOf(source: string, key: string, value: unknown, time: string): MemoryEntry {
  return { id: source + fingerprint(JSON.stringify([key, value])), time, key, value };
}

export function entriesIn(store: Store, text: string, path: string): MemoryEntry[] {
  return parseLineFile(store, text, path).flatMap(({ id, time, key, value }) => {
    const isSound = typeof id === 'string' && typeof key === 'string' && typeof time === 'string';
    return isSound && (time === '' || !Number.isNaN(Date.parse(time))) ? { id, time, key, value } : [];
  });
}

/** Earlier releases kept one object for each game, in `GAME.json`. That file is now only read. */
export function entriesInObject(values: Record<string, unknown>): MemoryEntry[] {
  return Object.entries(values)
    .filter(([key]) => key !== 'version' && key !== 'counted')
    .map(([key, value]) => entryOf('', key, value, ''));
}

export class Memory {
  private readonly path: string;
  private entries?: Map<string, MemoryEntry>;

  /** Without `persist`, it starts empty and stores nothing. */
  constructor(
    private readonly store: Store,
    private readonly game: string,
    private readonly persist: boolean,
  ) {
    this.path = store.path('memory', `${game}.jsonl`);
  }

  /** Every value that has been kept under `key`, oldest first. */
  recall(...keys: string[]): MemoryEntry[] {
    return [...this.all().values()].filter(({ key }) => keys.includes(key));
  }

  remember(key: string, value: unknown): void {
    this.add([entryOf('', key, value, this.store.now)]);
  }

  /** Adds the entries that it does not have. Says whether all that it has is now on disk. */
  add(entries: readonly MemoryEntry[]): boolean {
    const added = entries.filter((entry) => !this.all().has(entry.id) && this.all().set(entry.id, entry));
    const unstored = this.persist ? [...this.unwritten, ...added] : [];
    if (unstored.length === 0) return true;
    const isStored = appendLines(this.store, this.path, unstored);
    this.store.unwritten.set(this.path, isStored ? [] : unstored);
    return isStored;
  }

  /** What `work` gives, as JSON. It is kept on disk until the memory grows, so that start-up need not read all of that. */
  cached<Value>(name: string, work: () => Value): Value {
    const sizes = [this.path, this.oldPath].map((path) => this.sizeOf(path));
    if (!this.persist || !sizes.some(Boolean) || this.unwritten.length > 0) return work();
    const path = this.store.path('memory', `${this.game}.${name}.cache.json`);
    const stamp = sizes.join();
    try {
      const stored = parseJson(readIfPresent(path, CACHE.megabytes)?.toString() ?? '');
      if (isObject(stored) && stored.version === CACHE.version && stored.stamp === stamp) {
        if (stored.check === fingerprint(JSON.stringify(stored.value))) return stored.value as Value;
      }
      this.entries = undefined;
      const value = work();
      const check = fingerprint(JSON.stringify(value));
      replaceFile(path, JSON.stringify({ version: CACHE.version, stamp, check, value }), CACHE.megabytes);
      return value;
    } catch {
      // Nothing is lost without a cache.
      return work();
    }
  }

  private get unwritten(): MemoryEntry[] {
    return (this.store.unwritten.get(this.path) ?? []) as MemoryEntry[];
  }

  private get oldPath(): string {
    return this.path.replace(/l$/, '');
  }

  private sizeOf(path: string): number {
    try {
      return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    } catch {
      return 0;
    }
  }

  private all(): Map<string, MemoryEntry> {
    if (this.entries || !this.persist) return (this.entries ??= new Map());
    const { store, path } = this;
    const stored = [
      ...entriesInObject(new JsonFile(store, this.oldPath).read()),
      ...entriesIn(store, readLineFile(store, path).toString(), path),
      ...this.unwritten,
    ];
    const byTime = stored.map((entry) => ({ entry, ms: Date.parse(entry.time) || 0 })).sort((a, b) => a.ms - b.ms);
    const entries = new Map<string, MemoryEntry>();
    for (const { entry } of byTime) if (!entries.has(entry.id)) entries.set(entry.id, entry);
    return (this.entries = entries);
  }
}
