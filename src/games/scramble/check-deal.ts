import * as v from 'valibot';
import { WORD_LETTERS, type Deal } from '../../../class/anagram/deal';
import { faultOf } from '../../../class/anagram/letters';

/** The most that --count, --strikes and --passes may be. */
export const MOST = 10_000;
export const LONGEST_CLUE = 300;
const MOST_ORDERS = 24;
const MOST_ANSWERS = 250;
const MOST_MS = 24 * 60 * 60 * 1000;

function isWord(value: unknown): boolean {
  return typeof value === 'string' && faultOf(value) === undefined;
}

/** Checks the deal of a stored record. */
export function checkDeal(stored: unknown): Deal {
  const whole = (least: number, most = MOST) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
  // One check for each list, since a schema for each of a long deal's 80,000 words would slow its resuming.
  const wordList = (least: number, most: number) =>
    v.custom<string[]>(
      (list) => Array.isArray(list) && list.length >= least && list.length <= most && list.every(isWord),
    );
  const answers = wordList(0, MOST_ANSWERS);
  const dealtWord = v.object({
    word: v.custom<string>(isWord),
    clue: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_CLUE))),
    also: answers,
    rare: answers,
    orders: wordList(1, MOST_ORDERS),
  });
  const shared = {
    words: v.pipe(v.array(dealtWord), v.minLength(1), v.maxLength(MOST)),
    maxHints: whole(0),
    timeMs: v.nullable(whole(1, MOST_MS)),
  };
  const schema = v.variant('kind', [
    v.object({
      kind: v.literal('scramble'),
      ...shared,
      maxStrikes: v.nullable(whole(1)),
      maxPasses: v.nullable(whole(0)),
      passMs: whole(0, MOST_MS),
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
