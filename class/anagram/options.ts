/** Turns what a user of the library gives the Scramble class into deals. */
import { Random } from '../random';
import { USUAL, type Entry, type ScrambleDeal } from './deal';
import { anagramHash, faultOf, sortedLetters, toCapitals } from './letters';
import { dealWord } from './orders';
import { STARTER_WORDS } from './starter-words';

export interface ScrambleWord {
  readonly word: string;
  /** What the first hint gives. */
  readonly clue?: string;
  /** Anagrams that are right too. Those among the game's own words need not be listed. */
  readonly also?: readonly string[];
}

export interface ScrambleOptions {
  /** Words or phrases of 2 to 20 letters, in any alphabet. By default, ten English ones. */
  readonly words?: readonly (string | ScrambleWord)[];
  /** How many of them a game asks for. By default, all. */
  readonly count?: number;
  /** The same seed gives the same games. */
  readonly seed?: string;
  /** Each of these is 3 by default. */
  readonly maxStrikes?: number;
  readonly maxPasses?: number;
  readonly maxHints?: number;
}

/** Only a list made of one word's permutations has more, and its deal would grow as the square of its length. */
const MOST_LISTED_ANAGRAMS = 100;

function checkedNumber(name: string, value: number, least: number): number {
  if (Number.isInteger(value) && value >= least) return value;
  throw new RangeError(`${name} must be a whole number of at least ${least}, not ${value}.`);
}

function checkedWord(text: string): string {
  const word = toCapitals(text.trim());
  const fault = faultOf(word);
  if (fault) throw new RangeError(`"${text}" cannot be scrambled: ${fault}.`);
  return word;
}

/** Gives each of `chosen` the words of `list` that are its anagrams, as further right answers. */
export function withAnagramsFrom(list: readonly string[], chosen: readonly Entry[]): Entry[] {
  const anagrams = new Map(chosen.map(({ word }) => [sortedLetters(word), [] as string[]]));
  const hashes = new Set(chosen.map(({ word }) => anagramHash(word)));
  for (const word of list)
    if (hashes.has(anagramHash(word)) && !faultOf(word)) anagrams.get(sortedLetters(word))?.push(word);
  return chosen.map((entry) => {
    if (faultOf(entry.word)) return entry;
    const also = new Set([
      ...(anagrams.get(sortedLetters(entry.word)) ?? []).slice(0, MOST_LISTED_ANAGRAMS),
      ...entry.also,
    ]);
    also.delete(entry.word);
    return { ...entry, also: [...also], rare: entry.rare.filter((word) => !also.has(word)) };
  });
}

function entriesOf(words: readonly (string | ScrambleWord)[]): Entry[] {
  if (words.length === 0) throw new RangeError('A game needs at least one word.');
  const entries = words
    .map((item): ScrambleWord => (typeof item === 'string' ? { word: item } : item))
    .map(({ word, clue, also = [] }) => ({ word: checkedWord(word), clue, also: also.map(checkedWord), rare: [] }));
  return [...new Map(entries.map((entry) => [entry.word, entry])).values()];
}

/** Checks the options at once. Each call of the result deals another game. */
export function dealerFor(options: ScrambleOptions): () => ScrambleDeal {
  const entries = options.words ? entriesOf(options.words) : STARTER_WORDS;
  const list = entries.map(({ word }) => word);
  const count = checkedNumber('count', options.count ?? entries.length, 1);
  const limits = {
    maxStrikes: checkedNumber('maxStrikes', options.maxStrikes ?? USUAL.maxStrikes, 1),
    maxPasses: checkedNumber('maxPasses', options.maxPasses ?? USUAL.maxPasses, 0),
    maxHints: checkedNumber('maxHints', options.maxHints ?? USUAL.maxHints, 0),
  };
  const random = new Random(String(options.seed ?? 'scramble'));
  return () => {
    const chosen = withAnagramsFrom(list, random.shuffled(entries).slice(0, count));
    return {
      kind: 'scramble',
      words: chosen.map((entry) => dealWord(entry, random)),
      ...limits,
      timeMs: null,
      passMs: 0,
    };
  };
}
