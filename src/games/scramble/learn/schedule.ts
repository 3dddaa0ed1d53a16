/** What has been learnt, worked out from every answer that was ever given. */
import { basename } from 'node:path';
import * as v from 'valibot';
import { fingerprint } from '../../../../class/random';
import type { Flags } from '../../../contract/flags';
import type { GameMemory } from '../../../contract/memory';
import { tidyClue } from '../lists/cells';
import type { ListedWord } from '../lists/listed-words';
import { reviewed, studyDay, type Card } from './cards';
import { listFlags, listId, MISSED_LIST, type AnswerNote, type ListNote } from './notes';
import { FLAGS, OLD_SCHEDULE, WORD } from './old-schedule';

const MOST_MISSED = 2000;
const LIST_NOTE = v.object({
  flags: FLAGS,
  size: v.optional(v.number()),
  gone: v.optional(v.array(v.string())),
  shared: v.optional(v.array(v.tuple([v.string(), v.string()]))),
});
const ANSWER_NOTE = v.object({
  list: v.string(),
  word: v.string(),
  clue: v.string(),
  firstTry: v.picklist(['right', 'helped', 'missed']),
  corrects: v.optional(v.literal(true)),
});
const MISSED_NOTE = v.tuple([WORD, v.string()]);

/** Lists that have a word with the same clue share one of these, which is how progress follows a file that moves. */
interface Learnt {
  card: Card;
  /** What it was before its last answer, in case that is taken back. */
  before?: Card;
  /** The fingerprint of the clue that it was last asked with. */
  clue: string;
}

export interface StudiedList {
  flags: Flags;
  /** The day on which it was last played. */
  used: string;
  /** How many words it had then. It is missing until the list is played in learn. */
  size?: number;
  /** Learnt words that the file has lost. They are kept in case they return. */
  gone: ReadonlySet<string>;
  readonly words: Map<string, Learnt>;
}

export class Schedule {
  readonly lists = new Map<string, StudiedList>();
  /** Built-in words that were missed or passed, oldest first, with their clues. */
  readonly missed = new Map<string, string>();
  /** The days on which a word was answered. */
  readonly studyDays = new Set<string>();
  private readonly byWordAndClue = new Map<string, Learnt>();

  constructor(memory: GameMemory) {
    for (const { key, value, time } of memory.recall('schedule', 'list', 'answer', 'missed')) {
      if (key === 'schedule') this.takeOldSchedule(value);
      else if (key === 'answer' && time && v.is(ANSWER_NOTE, value)) this.takeAnswer(value, studyDay(time));
      else if (key === 'list' && time && v.is(LIST_NOTE, value)) this.takeList(value, studyDay(time));
      else if (key === 'missed' && v.is(MISSED_NOTE, value)) this.takeMissed(...value);
    }
  }

  /** The cards of a file's words, and those of them that come from another list. */
  cardsFor(flags: Flags, words: readonly ListedWord[]): { cards: Map<string, Card>; shared: [string, string][] } {
    const own = this.lists.get(listId(flags))?.words;
    const known = new Set([...this.lists.values()].flatMap((list) => [...list.words.keys()]));
    const clues = new Map(
      words.flatMap(({ word, clue }) => (known.has(word) ? [[word, fingerprint(clue && tidyClue(clue, word))]] : [])),
    );
    const moved = this.listMovedTo(flags, clues);
    const cards = new Map<string, Card>();
    const shared: [string, string][] = [];
    for (const [word, asked] of clues) {
      const alike = this.byWordAndClue.get(`${word} ${asked}`);
      const learnt = own?.get(word) ?? alike ?? moved?.words.get(word);
      if (learnt) cards.set(word, learnt.card);
      if (learnt && !own?.has(word)) shared.push([word, alike ? asked : learnt.clue]);
    }
    return { cards, shared };
  }

  /** The cards of a list as it was last played, by word. */
  cardsIn(id: string): Map<string, Card> {
    const { words = [], gone } = this.lists.get(id) ?? {};
    return new Map([...words].flatMap(([word, { card }]) => (gone?.has(word) ? [] : [[word, card]])));
  }

  /**
   * The list that a file once was: it has most of that list's learnt words. Under another name their clues must match too,
   * since a French and a Spanish list may ask for the same English words.
   */
  private listMovedTo(flags: Flags, clues: ReadonlyMap<string, string>): StudiedList | undefined {
    if (flags.language !== undefined) return undefined;
    const nameOf = (given: Flags): string => listId({ ...given, words: basename(String(given.words)) });
    return [...this.lists.values()].find((list) => {
      const isNamesake = nameOf(list.flags) === nameOf(flags);
      const kept = [...list.words].filter(([word, { clue }]) =>
        isNamesake ? clues.has(word) : clues.get(word) === clue,
      );
      return listId(list.flags) !== listId(flags) && 2 * kept.length > list.words.size - list.gone.size;
    });
  }

  private listWith(id: string, flags: Flags = {}): StudiedList {
    const list = this.lists.get(id) ?? { flags, used: '', gone: new Set(), words: new Map() };
    this.lists.set(id, list);
    return list;
  }

  private takeList({ flags, size, gone, shared = [] }: ListNote, day: string): void {
    const list = this.listWith(listId(flags));
    Object.assign(list, { flags, used: day, size: size ?? list.size, gone: gone ? new Set(gone) : list.gone });
    for (const [word, clue] of shared) {
      const learnt = this.byWordAndClue.get(`${word} ${clue}`);
      if (learnt && !list.words.has(word)) list.words.set(word, learnt);
    }
  }

  private takeAnswer({ list, word, clue, firstTry, corrects }: AnswerNote, day: string): void {
    this.studyDays.add(day);
    this.learn(this.listWith(list), word, clue, (card, before) => reviewed(corrects ? before : card, firstTry, day));
  }

  private learn(list: StudiedList, word: string, clue: string, next: (card?: Card, before?: Card) => Card): void {
    const known = list.words.get(word) ?? this.byWordAndClue.get(`${word} ${clue}`);
    const learnt = Object.assign(known ?? {}, { card: next(known?.card, known?.before), before: known?.card, clue });
    list.words.set(word, learnt);
    this.byWordAndClue.set(`${word} ${clue}`, learnt);
  }

  private takeMissed(word: string, clue: string): void {
    if (this.missed.size < MOST_MISSED && !this.missed.has(word)) this.missed.set(word, clue);
  }

  /** Where there are several, from several machines, each word keeps the card that was asked last. */
  private takeOldSchedule(stored: unknown): void {
    const { success, output } = v.safeParse(OLD_SCHEDULE, stored);
    if (!success) return;
    for (const [word, clue] of output.missed) this.takeMissed(word, clue);
    for (const [id, { flags, used, size, cards }] of output.lists) {
      const list = this.listWith(id === MISSED_LIST ? id : listId(flags), listFlags(flags));
      const gone = new Set(cards.flatMap(([word, { gone }]) => (gone ? word : [])));
      if (used >= list.used && (size !== undefined || list.size === undefined))
        Object.assign(list, { used, size, gone });
      for (const [word, old] of cards) {
        this.studyDays.add(old.last);
        const isLater = (card: Card): boolean =>
          card.last > old.last || (card.last === old.last && card.asked > old.asked);
        this.learn(list, word, old.clue, (card) => (card && isLater(card) ? card : old));
      }
    }
  }
}
