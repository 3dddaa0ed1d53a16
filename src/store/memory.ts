import { join } from 'node:path';
import { folders } from './disk';
import { JsonFile } from './json-file';

type Values = Record<string, unknown>;

/** A game can end twice only while its save waits to be filed, so the latest few are enough to know again. */
const GAMES_NOTED = 50;

/** What one game keeps between runs, beyond saves and scores. It is read when first asked for. */
export class Memory {
  private readonly file?: JsonFile;
  private values?: Values;

  constructor(game: string, persist: boolean) {
    if (persist) this.file = new JsonFile(join(folders().data, 'memory', `${game}.json`));
  }

  recall(key: string): unknown {
    this.values ??= this.file?.read() ?? {};
    return this.values[key];
  }

  remember(key: string, value: unknown): void {
    this.change(() => ({ [key]: value }));
  }

  /** Takes in a finished game, unless it has been already. The changes and the note of that are one write. */
  countOnce(game: string, changesTo: (present: Values) => Values): void {
    this.change((present) => {
      const counted: unknown[] = Array.isArray(present.counted) ? present.counted : [];
      if (counted.includes(game)) return {};
      return { ...changesTo(present), counted: [...counted, game].slice(-GAMES_NOTED) };
    });
  }

  /** Takes in another machine's values. `merge` settles those that differ. Says whether they were stored. */
  mergeIn(theirs: Values, merge: (key: string, ours: unknown, theirs: unknown) => unknown): boolean {
    const changesTo = (ours: Values): Values =>
      Object.fromEntries(
        Object.entries(theirs)
          .filter(
            ([key, value]) =>
              key !== 'version' && key !== 'counted' && JSON.stringify(ours[key]) !== JSON.stringify(value),
          )
          .map(([key, value]) => [key, Object.hasOwn(ours, key) ? merge(key, ours[key], value) : value]),
      );
    this.values = undefined;
    return this.file?.update(changesTo) ?? false;
  }

  private change(changesTo: (present: Values) => Values): void {
    if (this.file?.update(changesTo)) this.values = undefined;
    else {
      const present = this.values ?? this.file?.read() ?? {};
      this.values = { ...present, ...changesTo(present) };
    }
  }
}
