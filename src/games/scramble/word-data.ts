/** Reads the files that the build derives, each when it is first needed. docs/reference/scramble.md describes them. */
import { readFileSync } from 'node:fs';
import { WORD_LETTERS, type Entry } from '../../../class/anagram/deal';
import { anagramHash, sortedLetters } from '../../../class/anagram/letters';
import { dataPath } from '../../../class/package-info';
import type { Flags } from '../../contract/flags';

export const BANDS = ['easy', 'medium', 'hard'] as const;
export type Band = (typeof BANDS)[number];

export const LANGUAGES = { en: 'English', es: 'Spanish', fr: 'French', pt: 'Portuguese', nl: 'Dutch' };
export type Language = keyof typeof LANGUAGES;
type AnswerFile = Band | 'twist' | 'finales' | `step-${number}`;

export const JUMBLE_STEPS = 6;

const OFFSET_WIDTH = 7;
const SHORTEST_BLOCKED = 2;

function cached<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new Map<Key, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as Value;
  };
}

function read(name: string): Buffer {
  return readFileSync(dataPath(`words/${name}`));
}

/** The data has the words that may be shown in capitals, and those that are only accepted in lower case. */
export function partByRarity(words: readonly string[]): Pick<Entry, 'also' | 'rare'> {
  return {
    also: words.filter((word) => word === word.toUpperCase()),
    rare: words.filter((word) => word !== word.toUpperCase()).map((word) => word.toUpperCase()),
  };
}

/** A file of answers, easiest first. Its first line says where each begins, so only those that are dealt are decoded. */
export class Answers {
  readonly length: number;

  constructor(private readonly bytes: Buffer) {
    this.length = bytes.indexOf('\n') / OFFSET_WIDTH;
  }

  at(index: number): Entry {
    return this.entryFrom(Number(this.bytes.toString('latin1', index * OFFSET_WIDTH, (index + 1) * OFFSET_WIDTH)));
  }

  find(word: string): Entry | undefined {
    const before = this.bytes.indexOf(`\n${word}\t`);
    return before < 0 ? undefined : this.entryFrom(before + 1);
  }

  private entryFrom(start: number): Entry {
    const { bytes } = this;
    const [word, anagrams, clue] = bytes.toString('utf8', start, bytes.indexOf('\n', start)).split('\t');
    return { word, clue, ...partByRarity(anagrams ? anagrams.split(' ') : []) };
  }
}

function pathIn(language: Language, name: string): string {
  return language === 'en' ? name : `${language}/${name}`;
}

const answersAt = cached((path: string) => new Answers(read(path)));

export function answersIn(name: AnswerFile, language: Language = 'en'): Answers {
  return answersAt(pathIn(language, `${name}.txt`));
}

/** A language's answers with their meanings, in the order in which they are taught. */
export function courseIn(language: Language): { word: string; clue: string }[] {
  const lines = read(pathIn(language, 'course.txt')).toString().split('\n');
  return lines.map((line) => line.split('\t')).map(([word, clue]) => ({ word, clue }));
}

/** The blocked words by their first letters. A long list has a million places where one might begin. */
const blockedIn = cached((language: Language) => {
  const byBeginning = new Map<number, string[]>();
  for (const word of read(pathIn(language, 'blocked.txt')).toString().split('\n')) {
    const beginning = twoLettersAt(word, 0);
    if (!byBeginning.has(beginning)) byBeginning.set(beginning, []);
    if (word.length >= SHORTEST_BLOCKED) byBeginning.get(beginning)?.push(word);
  }
  return byBeginning;
});

function twoLettersAt(text: string, start: number): number {
  return (text.charCodeAt(start) << 16) | text.charCodeAt(start + 1);
}

function holdsBlocked(text: string, language: Language): boolean {
  const blocked = blockedIn(language);
  for (let start = 0; start + SHORTEST_BLOCKED <= text.length; start++)
    if (blocked.get(twoLettersAt(text, start))?.some((word) => text.startsWith(word, start))) return true;
  return false;
}

/** Whether letters in capitals hold a blocked word anywhere, even with a letter doubled. */
export function isOffensive(text: string, language: Language = 'en'): boolean {
  const undoubled = text.replace(/(.)\1+/g, '$1');
  return holdsBlocked(text, language) || (undoubled !== text && holdsBlocked(undoubled, language));
}

/** The language that a game's flags ask for. */
export function languageOf({ language }: Flags): Language {
  return Object.hasOwn(LANGUAGES, language ?? '') ? (language as Language) : 'en';
}

const acceptedWords = cached((length: number) => {
  const { gunzipSync } = process.getBuiltinModule('node:zlib');
  const words = gunzipSync(read(`accepted-${length}.gz`))
    .toString('latin1')
    .split('\n');
  return { words, hashes: Int32Array.from(words.map(anagramHash)) };
});

/** The dictionary's words that use exactly these letters, in the case that `partByRarity` reads. */
export function anagramsOf(text: string): string[] {
  const letters = sortedLetters(text);
  if (!/^[A-Z]+$/.test(letters) || letters.length < WORD_LETTERS.least || letters.length > WORD_LETTERS.most) return [];
  const { words, hashes } = acceptedWords(letters.length);
  const hash = anagramHash(letters);
  const found: string[] = [];
  for (let at = hashes.indexOf(hash); at >= 0; at = hashes.indexOf(hash, at + 1)) found.push(words[at]);
  return found.filter((word) => sortedLetters(word) === letters);
}

/** Whether the dictionary has this word among its common ones. */
export function isEnglish(word: string): boolean {
  return anagramsOf(word).includes(word.toUpperCase());
}

/** Jumble's clue for a built-in word, which is plainer than the one that the other modes have. */
export function plainClueFor(word: string): string | undefined {
  const files = Array.from({ length: JUMBLE_STEPS }, (_, step) => answersIn(`step-${step + 1}`));
  return files.map((answers) => answers.find(word)?.clue).find(Boolean);
}
