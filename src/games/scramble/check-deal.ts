import * as v from 'valibot';
import { LONGEST_ANSWER, WORD_LETTERS, type Deal, type DealtWord, type JumbleDeal } from '../../../class/anagram/deal';
import { faultOf, lettersOf } from '../../../class/anagram/letters';
import { cleanLine } from '../../../class/drawing/text';

/** The most that --count, --strikes and --passes may be. */
export const MOST = 10_000;
export const LONGEST_CLUE = 300;
const LONGEST_WRITTEN = 400;
const MOST_ORDERS = 24;
const MOST_ANSWERS = 250;
const MOST_MS = 24 * 60 * 60 * 1000;

function isWord(value: unknown): boolean {
  return typeof value === 'string' && faultOf(value) === undefined;
}

/** A card may be any text of one line. */
function isAnswer(value: unknown, longest = LONGEST_ANSWER): boolean {
  return typeof value === 'string' && value !== '' && value.length <= longest && cleanLine(value) === value;
}

/** Only a word that is fit for tiles has them. */
function tilesFit({ word, orders }: DealtWord): boolean {
  return orders.includes('') ? orders.length === 1 : isWord(word);
}

/** Every word but the last has rings, and they lie on its letters. */
function ringsFit({ words, rings }: Pick<JumbleDeal, 'words' | 'rings'>): boolean {
  return (
    rings.length === words.length - 1 &&
    rings.flat().length === lettersOf(words[rings.length].word).length &&
    rings.every((places, index) => places.every((place) => place < lettersOf(words[index].word).length))
  );
}

/** Checks the deal of a stored record. */
export function checkDeal(stored: unknown): Deal {
  const whole = (least: number, most = MOST) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
  // One check for each list, since a schema for each of a long deal's 80,000 words would slow its resuming.
  const wordList = (least: number, most: number, isSound = isWord) =>
    v.custom<string[]>(
      (list) =>
        Array.isArray(list) && list.length >= least && list.length <= most && list.every((word) => isSound(word)),
    );
  const answers = wordList(0, MOST_ANSWERS);
  const dealtWord = v.object({
    word: v.custom<string>(isWord),
    clue: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_CLUE))),
    also: answers,
    rare: answers,
    orders: wordList(1, MOST_ORDERS),
    clueIsFree: v.optional(v.boolean()),
  });
  const card = v.object({
    ...dealtWord.entries,
    word: v.custom<string>(isAnswer),
    orders: wordList(1, MOST_ORDERS, (order) => order === '' || isWord(order)),
    written: v.optional(v.custom<string>((text) => isAnswer(text, LONGEST_WRITTEN))),
    forms: v.optional(wordList(0, MOST_ANSWERS, isAnswer)),
    synonyms: v.optional(wordList(0, MOST_ANSWERS, isAnswer)),
  });
  const cards = <Card extends v.GenericSchema<DealtWord>>(schema: Card) =>
    v.pipe(
      v.array(schema),
      v.minLength(1),
      v.maxLength(MOST),
      v.check((words) => words.every(tilesFit), 'a word does not fit its tiles'),
    );
  const count = whole(0, Number.MAX_SAFE_INTEGER);
  const learnWord = v.object({
    ...card.entries,
    isNew: v.boolean(),
    isDue: v.boolean(),
    hasTiles: v.boolean(),
    days: v.object({ right: count, helped: count, missed: count }),
  });
  const shared = {
    words: v.pipe(v.array(dealtWord), v.minLength(1), v.maxLength(MOST)),
    maxHints: whole(0),
    timeMs: v.nullable(whole(1, MOST_MS)),
  };
  const limits = { maxStrikes: v.nullable(whole(1)), maxPasses: v.nullable(whole(0)), passMs: whole(0, MOST_MS) };
  const schema = v.variant('kind', [
    v.object({ kind: v.literal('scramble'), ...shared, ...limits, words: cards(card) }),
    v.pipe(
      v.object({
        kind: v.literal('jumble'),
        ...shared,
        ...limits,
        timeMs: v.null(),
        rings: v.pipe(v.array(v.array(whole(0))), v.minLength(1)),
        finalePoints: whole(1),
      }),
      v.check((deal) => ringsFit(deal), 'its rings do not fit its words'),
    ),
    v.object({
      kind: v.literal('learn'),
      words: cards(learnWord),
      maxHints: whole(0),
      timeMs: v.null(),
      gap: whole(0),
      spelling: v.optional(v.picklist(['usual', 'turkish'])),
      list: v.object({
        id: v.pipe(v.string(), v.regex(/^[a-z\d]{1,20}$/)),
        name: v.pipe(v.string(), v.maxLength(LONGEST_CLUE)),
        size: count,
        due: count,
        unseen: count,
        nextIn: v.nullable(count),
        gone: wordList(0, Infinity, isAnswer),
        shared: v.optional(v.array(v.tuple([v.string(), v.string()]))),
      }),
    }),
    v.object({
      kind: v.literal('twist'),
      ...shared,
      shortest: whole(WORD_LETTERS.least, WORD_LETTERS.most),
      pointsFactor: whole(1),
    }),
  ]);
  return v.parse(schema, stored, { abortEarly: true });
}
