/** What every code has around it: a beginning that names its kind and version, and an end that checks the rest. */
import { fingerprint } from '../../../class/random';

export const LONGEST_CODE = 2000;
const CHECK_CHARS = 5;
const PREFIXES = { challenge: 'arc', day: 'arcday' };
const START = /^arc(day)?(\d{1,6})x/i;
/** As long as the longest text that START takes. */
const START_CHARS = 13;

export type CodeKind = keyof typeof PREFIXES;

export interface FoundCode {
  readonly kind: CodeKind;
  readonly version: number;
  /** All of it, with whatever a chat put between its pieces taken out. */
  readonly text: string;
  /** What lies between its beginning and its check. */
  readonly body: string;
  /** Whether it passes its check. */
  readonly isWhole: boolean;
}

const checkOf = (text: string): string => fingerprint(text).slice(0, CHECK_CHARS);
const passesCheck = (code: string): boolean => checkOf(code.slice(0, -CHECK_CHARS)) === code.slice(-CHECK_CHARS);

export function sealCode(kind: CodeKind, version: number, body: string): string {
  const text = `${PREFIXES[kind]}${version}x${body}`;
  return text + checkOf(text);
}

/** A line may break inside a code's beginning too. */
function startAt(pieces: readonly string[], index: number): RegExpExecArray | null {
  return /^a/i.test(pieces[index]) ? START.exec(pieces.slice(index, index + START_CHARS).join('')) : null;
}

/**
 * Every code in a text. A chat may break one into lines, quote those, and put words straight after it, so each takes
 * the pieces that follow its beginning until they pass its check. If they never do, it takes all up to the next code.
 */
export function* codesIn(text: string): Generator<FoundCode, undefined> {
  const pieces = text.replace(/&(?:gt|nbsp);|<br ?\/?>/g, ' ').match(/[a-z\d]+/gi) ?? [];
  for (let next = 0; next < pieces.length;) {
    const start = startAt(pieces, next);
    let code = pieces[next++];
    if (!start) continue;
    while (!passesCheck(code) && code.length <= LONGEST_CODE && next < pieces.length && !startAt(pieces, next))
      code += pieces[next++];
    const [prefix, day, version] = start;
    const body = code.slice(prefix.length, -CHECK_CHARS);
    yield { kind: day ? 'day' : 'challenge', version: Number(version), text: code, body, isWhole: passesCheck(code) };
  }
}

export function holdsCode(text: string, kind: CodeKind = 'challenge'): boolean {
  for (const code of codesIn(text)) if (code.kind === kind) return true;
  return false;
}
