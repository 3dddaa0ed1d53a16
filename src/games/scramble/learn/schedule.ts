/** The stored form of what has been learnt, and how a file finds its own part of it. docs/learn.md describes it. */
import { basename } from 'node:path';
import * as v from 'valibot';
import { faultOf } from '../../../../class/anagram/letters';
import { fingerprint } from '../../../../class/random';
import type { Flags } from '../../../contract/game';
import { tidyClue } from '../lists/cells';
import type { ListedWord } from '../lists/word-list';
import type { Card } from './cards';

export const SCHEDULE_KEY = 'schedule';
/** The list of built-in words that were missed in other modes. */
export const MISSED_LIST = 'missed';
const VERSION = 1;

export interface StoredCard extends Card {
  /** The fingerprint of its clue, by which a list is known again after a move. */
  readonly clue: string;
  /** The file no longer has it. It is kept in case it returns. */
  readonly gone?: boolean;
}

export interface StoredList {
  /** The file and its columns, as last played. */
  readonly flags: Flags;
  /** The date of that. */
  readonly used: string;
  /** How many words it had then. It is missing until the list is played in learn. */
  readonly size?: number;
  readonly cards: Readonly<Record<string, StoredCard>>;
}

export interface Schedule {
  readonly version: number;
  readonly lists: Readonly<Record<string, StoredList>>;
  /** Built-in words that were missed or passed, oldest first, with their clues. */
  readonly missed: Readonly<Record<string, string>>;
}

/** One that a later release wrote, which this one must neither read nor change. */
export function isNewer(stored: unknown): boolean {
  return Number((stored as Partial<Schedule> | undefined)?.version) > VERSION;
}

/** The entries of an object that `schema` takes. One damaged card does not cost the others. */
function soundEntries<Value>(schema: v.GenericSchema<unknown, Value>, isKey: (key: string) => boolean) {
  return v.pipe(
    v.fallback(v.record(v.string(), v.unknown()), {}),
    v.transform((fields) =>
      Object.fromEntries(
        Object.entries(fields).flatMap(([key, field]) => {
          const { success, output } = v.safeParse(schema, field);
          return success && isKey(key) ? [[key, output] as const] : [];
        }),
      ),
    ),
  );
}

export function readSchedule(stored: unknown): Schedule {
  const blank = { version: VERSION, lists: {}, missed: {} };
  if (stored === undefined || isNewer(stored)) return blank;
  const date = v.pipe(v.string(), v.isoDate());
  const within = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));
  const isWord = (key: string): boolean => faultOf(key) === undefined;
  const card = v.object({
    last: date,
    due: date,
    stability: within(0.001, 36_500),
    difficulty: within(1, 10),
    asked: within(0, 1e6),
    missed: within(0, 1e6),
    clue: v.string(),
    gone: v.optional(v.boolean()),
  });
  const list = v.object({
    flags: v.record(v.string(), v.union([v.string(), v.number()])),
    used: date,
    size: v.optional(within(0, 1e9)),
    cards: soundEntries(card, isWord),
  });
  const schema = v.object({ lists: soundEntries(list, () => true), missed: soundEntries(v.string(), isWord) });
  const { success, output } = v.safeParse(schema, stored);
  return success ? { version: VERSION, ...output } : blank;
}

export function dueCount({ cards }: StoredList, today: string): number {
  return Object.values(cards).filter(({ due, gone }) => !gone && due <= today).length;
}

/** The flags that say which list is meant. */
export function listFlags(flags: Flags): Flags {
  return Object.fromEntries(Object.entries(flags).filter(([name]) => name === 'words' || name.endsWith('-column')));
}

export function isSameFile(a: Flags, b: Flags): boolean {
  return ['words', 'word-column', 'clue-column'].every((name) => a[name] === b[name]);
}

/** A name that no list has yet. Two machines give one file the same, unless the file differs. */
export function newListId({ lists }: Schedule, seed: string): string {
  let id = fingerprint(seed);
  while (id in lists) id = fingerprint(id);
  return id;
}

/**
 * The id of a file's list: the one last played from that path, however it has been edited, or else the one whose learnt
 * words are mostly in this file. Under another name their clues must match too, since a French and a Spanish list may
 * ask for the same English words.
 */
export function findList(schedule: Schedule, flags: Flags, words: readonly ListedWord[]): string {
  const lists = Object.entries(schedule.lists).filter(([id]) => id !== MISSED_LIST);
  const clues = new Map(lists.length > 0 ? words.map(({ word, clue }) => [word, clue]) : []);
  const scored = lists.map(([id, list]) => {
    const isNamesake = basename(String(list.flags.words)) === basename(String(flags.words));
    const cards = Object.entries(list.cards).filter(([word, { gone }]) => !gone || clues.has(word));
    const shared = cards.filter(([word, card]) => {
      const clue = clues.get(word);
      return clue !== undefined && (isNamesake || card.clue === fingerprint(tidyClue(clue, word)));
    }).length;
    const isSame = isSameFile(list.flags, flags);
    const isMoved = shared * 2 > Math.min(cards.length, words.length);
    // A path that was only ever played in other modes has nothing learnt, and gives way to a list that has.
    return { id, score: isSame && cards.length > 0 ? Infinity : isMoved ? shared : isSame ? 0.5 : 0 };
  });
  const [best] = scored.sort((a, b) => b.score - a.score);
  return best?.score > 0 ? best.id : newListId(schedule, JSON.stringify([words.slice(0, 5), words.length]));
}

function mergeLists(ours: StoredList, theirs: StoredList): StoredList {
  const cards = { ...ours.cards };
  for (const [word, card] of Object.entries(theirs.cards)) {
    const own = cards[word] as StoredCard | undefined;
    if (!own || card.last > own.last || (card.last === own.last && card.asked > own.asked)) cards[word] = card;
  }
  // Our path is the one that leads to a file on this machine.
  return { ...theirs, ...ours, used: ours.used > theirs.used ? ours.used : theirs.used, cards };
}

/** Each word keeps the card that was asked last. A list that the two began apart is known by its words and clues. */
export function mergeSchedules(stored: unknown, imported: unknown): unknown {
  if (isNewer(stored) || isNewer(imported)) return isNewer(stored) ? stored : imported;
  const [ours, theirs] = [stored, imported].map(readSchedule);
  const lists = { ...ours.lists };
  for (const [theirId, list] of Object.entries(theirs.lists)) {
    const isTwin = ([id, { cards }]: [string, StoredList]): boolean => {
      const shared = Object.keys(cards).filter((word) => cards[word].clue === list.cards[word]?.clue).length;
      const fewest = Math.min(...[cards, list.cards].map((all) => Object.keys(all).length));
      return id !== MISSED_LIST && theirId !== MISSED_LIST && shared * 2 > fewest;
    };
    const id = theirId in ours.lists ? theirId : (Object.entries(ours.lists).find(isTwin)?.[0] ?? theirId);
    lists[id] = id in lists ? mergeLists(lists[id], list) : list;
  }
  return { ...ours, lists, missed: { ...theirs.missed, ...ours.missed } };
}
