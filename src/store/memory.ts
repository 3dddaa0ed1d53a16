import { join } from 'node:path';
import { folders } from './disk';
import { JsonFile } from './json-file';

/** What one game keeps between runs, beyond saves and scores. It is read when first asked for. */
export class Memory {
  private readonly file?: JsonFile;
  private values?: Record<string, unknown>;

  constructor(game: string, persist: boolean) {
    if (persist) this.file = new JsonFile(join(folders().data, 'memory', `${game}.json`));
  }

  recall(key: string): unknown {
    this.values ??= this.file?.read() ?? {};
    return this.values[key];
  }

  remember(key: string, value: unknown): void {
    this.values = { ...(this.values ?? this.file?.read()), [key]: value };
    this.file?.update({ [key]: value });
  }
}
