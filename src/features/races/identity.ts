/** The random id that a player's codes carry beside their name, so that two people called the same stay apart. */
import { fingerprint } from '../../../class/random';
import type { Player } from '../../player/player';
import { appendLines, parseLineFile, readLineFile } from '../../store/line-file';
import type { Store } from '../../store/store';
import type { DigitReader, DigitWriter } from './digits';

export const IDENTITY_FILE = 'identity.jsonl';
const ID_CHARS = 6;
const PLAYER_ID = /^[a-z\d]{6}$/;

/** Oldest first. Each imported folder brings one more, and so may two windows that made theirs at one moment. */
export function ownIds(store: Store): string[] {
  const path = store.path(IDENTITY_FILE);
  return parseLineFile(store, readLineFile(store, path).toString(), path)
    .filter(({ id }) => typeof id === 'string' && PLAYER_ID.test(id))
    .sort((a, b) => Number(a.at) - Number(b.at))
    .map(({ id }) => String(id));
}

/** The oldest, so that a player who moves to a new machine stays the same to their friends. */
export function ownId({ store, clock, usesSampleData }: Player): string {
  const [known] = ownIds(store);
  if (known) return known;
  const id = fingerprint(store.newId()).slice(0, ID_CHARS);
  if (!usesSampleData) appendLines(store, store.path(IDENTITY_FILE), [{ id, at: clock.date().getTime() }]);
  return ownIds(store)[0] ?? id;
}

export function writeId(out: DigitWriter, id: string): void {
  out.choice(parseInt(id, 36), 36 ** ID_CHARS);
}

export function readId(digits: DigitReader): string {
  return digits
    .choice(36 ** ID_CHARS)
    .toString(36)
    .padStart(ID_CHARS, '0');
}

/** Where people share a name, each gets part of their id after it. */
export function withDistinctNames<Person extends { id: string; name: string }>(people: readonly Person[]): Person[] {
  const counts = new Map<string, number>();
  for (const { name } of people) counts.set(name.toLowerCase(), (counts.get(name.toLowerCase()) ?? 0) + 1);
  return people.map((person) => {
    const { id, name } = person;
    const isClear = name !== '' && (counts.get(name.toLowerCase()) === 1 || !PLAYER_ID.test(id));
    return isClear ? person : { ...person, name: `${name || 'Friend'} #${id.slice(-3)}` };
  });
}
