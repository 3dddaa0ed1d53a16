/** Secrets: a room's four words, the host's key, and what a player is known again by. */
import { createHash, randomInt, randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { dataPath } from '../../../class/package-info';
import { isObject, NewerVersionError, parseJson, rename } from '../../store/disk';
import { readIfPresent } from '../../store/read-file';
import type { Store } from '../../store/store';
import { UserError } from '../../user-error';

const VERSION = 1;
const SECRET_WORDS = 4;
/** About 103 bits. */
const FINGERPRINT_LETTERS = 20;

/** Short words keep an invitation to one line. */
function secretWords(): string[] {
  const lists = ['easy', 'medium', 'hard'].map((band) => readFileSync(dataPath(`words/${band}.txt`), 'latin1'));
  return lists.flatMap((list) => list.toLowerCase().match(/^[a-z]{4,5}(?=\t)/gm) ?? []);
}

export function newSecret(): string {
  const words = secretWords();
  return Array.from({ length: SECRET_WORDS }, () => words[randomInt(words.length)]).join('-');
}

export function fingerprintOf(bytes: Buffer | string): string {
  return BigInt(`0x${createHash('sha256').update(bytes).digest('hex')}`)
    .toString(36)
    .slice(-FINGERPRINT_LETTERS);
}

/** A value that is made once, and kept in a file that only its owner can read. */
export function keptSecret(store: Store, name: string, make: () => string, isRenewed = false): string {
  const path = store.path('room', `${name}.json`);
  const bytes = isRenewed ? undefined : readIfPresent(path, 1);
  const kept = bytes && parseJson(bytes.toString());
  if (isObject(kept) && Number(kept.version) > VERSION) throw new UserError(new NewerVersionError(path).message);
  if (isObject(kept) && typeof kept.value === 'string') return kept.value;
  if (bytes) store.setAside(path, `${path} is damaged.`);
  const value = make();
  store.trySaving(() => {
    const temporary = `${path}.${store.newId()}`;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(temporary, `${JSON.stringify({ version: VERSION, value })}\n`, { mode: 0o600, flag: 'wx' });
    rename(temporary, path);
  });
  return value;
}

/** Each host is given a different one, and so cannot pass for the player in another room. */
export function keyFor(store: Store, hostFingerprint: string): string {
  return fingerprintOf(keptSecret(store, 'player', randomUUID) + hostFingerprint);
}
