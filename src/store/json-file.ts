import { decodeText } from '../text/decode';
import { causeOf, UserError } from '../user-error';
import { isObject, NewerVersionError, parseJson, replaceFile } from './disk';
import { readIfPresent } from './read-file';
import type { Store } from './store';

const VERSION = 1;
const MOST_MEGABYTES = 5;

/** Allows what people do by hand: comments, commas too many or too few, names without quotes, their editor's encoding. */
function parseEdited(bytes: Buffer): unknown {
  // Loaded only when strict JSON has failed.
  const { jsonrepair } = require('jsonrepair') as typeof import('jsonrepair');
  return JSON.parse(jsonrepair(decodeText(bytes, 'it').trim() || '{}'));
}

/** A small versioned JSON object on disk. Keys that this release does not know are kept. */
export class JsonFile {
  /** A file that people edit is never moved away, since they will want to mend it. */
  constructor(
    private readonly store: Store,
    readonly path: string,
    private readonly isEdited = false,
  ) {}

  read(): Record<string, unknown> {
    return this.load() ?? {};
  }

  /** Changes some keys, on top of whatever another window has written meanwhile. Says whether it could. */
  update(changesTo: (present: Record<string, unknown>) => Record<string, unknown>): boolean {
    const present = this.load();
    if (!present) return false;
    const text = JSON.stringify({ version: VERSION, ...present, ...changesTo(present) }, null, 2);
    return this.store.trySaving(() => replaceFile(this.path, `${text}\n`, MOST_MEGABYTES));
  }

  /** Undefined means that a file is there which must not be written over. */
  private load(): Record<string, unknown> | undefined {
    let content: unknown;
    let bytes: Buffer | undefined;
    try {
      bytes = readIfPresent(this.path, MOST_MEGABYTES);
      content = bytes ? (parseJson(bytes.toString()) ?? (this.isEdited && parseEdited(bytes))) : {};
      if (!isObject(content)) throw new Error('it is not a JSON object');
    } catch (error) {
      if (!bytes && error instanceof UserError) return void this.store.warn(`${error.message} It is left as it is.`);
      const cause = causeOf(error).replace(/\.$/, '');
      if (this.isEdited) return void this.store.warn(`Cannot read ${this.path}: ${cause}. Mend it or delete it.`);
      return this.store.setAside(this.path, `Cannot read ${this.path}: ${cause}.`) ? {} : undefined;
    }
    if (Number(content.version ?? VERSION) <= VERSION) return content;
    this.store.warn(new NewerVersionError(this.path).message);
    return undefined;
  }
}
