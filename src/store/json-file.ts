import { warn } from '../ui/notices';
import { causeOf } from '../user-error';
import { isObject, NewerVersionError, parseJson, readIfPresent, replaceFile, setAside, trySaving } from './disk';
import { decodeText } from './text-file';

const VERSION = 1;

/** Allows what people add by hand: comments, trailing commas, names without quotes. */
function parseLoosely(text: string): unknown {
  if (text.trim() === '') return {};
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded only when strict JSON has failed
  return parseJson(text) ?? (require('json5') as typeof import('json5')).parse(text);
}

/** A small versioned JSON object on disk. Keys that this release does not know are kept. */
export class JsonFile {
  constructor(readonly path: string) {}

  read(): Record<string, unknown> {
    return this.load() ?? {};
  }

  /** Changes some keys, on top of whatever another window has written meanwhile. Says whether it could. */
  update(changes: Record<string, unknown>): boolean {
    const present = this.load();
    return (
      present !== undefined &&
      trySaving(() =>
        replaceFile(this.path, `${JSON.stringify({ version: VERSION, ...present, ...changes }, null, 2)}\n`),
      )
    );
  }

  /** Undefined means that a file is there which must not be written over. */
  private load(): Record<string, unknown> | undefined {
    let content: unknown;
    try {
      const bytes = readIfPresent(this.path);
      content = bytes ? parseLoosely(decodeText(bytes, 'it')) : {};
      if (!isObject(content)) throw new Error('it is not a JSON object');
    } catch (error) {
      const cause = causeOf(error).replace('JSON5: ', '').replace(/\.$/, '');
      return setAside(this.path, `Cannot read ${this.path}: ${cause}.`) ? {} : undefined;
    }
    if (Number(content.version ?? VERSION) <= VERSION) return content;
    warn(new NewerVersionError(this.path).message);
    return undefined;
  }
}
