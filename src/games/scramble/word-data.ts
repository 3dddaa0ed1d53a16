/** Reads the files that the build derives, each when it is first needed. docs/reference/scramble.md describes them. */
import { openSync, readFileSync, readSync } from 'node:fs';
import { WORD_LETTERS, type Entry } from '../../../class/anagram/deal';
import { anagramHash, sortedLetters } from '../../../class/anagram/letters';
import { dataPath } from '../../../class/package-info';
import type { Flags } from '../../contract/flags';
import { LANGUAGES, type Language } from '../../text/languages';

export const BANDS = ['easy', 'medium', 'hard'] as const;
export type Band = (typeof BANDS)[number];

type AnswerFile = Band | 'twist' | 'finales' | `step-${number}`;

export const JUMBLE_STEPS = 6;

const OFFSET_WIDTH = 7;
const NEWLINE = 10;
/** In bytes. scripts/words/files.js refuses a longer one. */
const LONGEST_LINE = 2048;
/** Past this many, it is quicker to read the whole file. */
const MOST_SINGLE_READS = 40;
const SHORTEST_BLOCKED = 2;
const REPEATS = /(.)(?=\1)/g;

const scratch = Buffer.allocUnsafe(LONGEST_LINE);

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

function readText(name: string): string {
  return readFileSync(dataPath(`words/${name}`), 'utf8');
}

/** The data has the words that may be shown in capitals, and those that are only accepted in lower case. */
export function partByRarity(words: readonly string[]): Pick<Entry, 'also' | 'rare'> {
  return {
    also: words.filter((word) => word === word.toUpperCase()),
    rare: words.filter((word) => word !== word.toUpperCase()).map((word) => word.toUpperCase()),
  };
}

/** A file of answers, easiest first. Its first line says where each begins, so only those that are dealt are read. */
export class Answers {
  readonly length: number;
  private readonly file: number;
  private whole?: Buffer;
  private reads = 0;

  constructor(private readonly name: string) {
    this.file = openSync(dataPath(`words/${name}`), 'r');
    this.length = (this.offsetOf(0) - 1) / OFFSET_WIDTH;
  }

  at(index: number): Entry {
    return entryOf(this.textAt(this.offsetOf(index), LONGEST_LINE));
  }

  find(word: string): Entry | undefined {
    const before = (this.whole ??= read(this.name)).indexOf(`\n${word}\t`);
    return before < 0 ? undefined : entryOf(this.textAt(before + 1, LONGEST_LINE));
  }

  private offsetOf(index: number): number {
    return Number(this.textAt(index * OFFSET_WIDTH, OFFSET_WIDTH));
  }

  /** Up to the end of the line. */
  private textAt(start: number, most: number): string {
    if (++this.reads > MOST_SINGLE_READS) this.whole ??= read(this.name);
    const bytes =
      this.whole?.subarray(start, start + most) ?? scratch.subarray(0, readSync(this.file, scratch, 0, most, start));
    const end = bytes.indexOf(NEWLINE);
    return bytes.toString('utf8', 0, end < 0 ? most : end);
  }
}

function entryOf(line: string): Entry {
  const [word, anagrams, clue] = line.split('\t');
  return { word, clue, ...partByRarity(anagrams ? anagrams.split(' ') : []) };
}

function pathIn(language: Language, name: string): string {
  return language === 'en' ? name : `${language}/${name}`;
}

const answersAt = cached((path: string) => new Answers(path));

export function answersIn(name: AnswerFile, language: Language = 'en'): Answers {
  return answersAt(pathIn(language, `${name}.txt`));
}

/** A language's answers with their meanings, in the order in which they are taught. */
export function courseIn(language: Language): { word: string; clue: string }[] {
  const lines = readText(pathIn(language, 'course.txt')).split('\n');
  return lines.map((line) => line.split('\t')).map(([word, clue]) => ({ word, clue }));
}

/** The blocked words by their first letters. A long list has a million places where one might begin. */
const blockedIn = cached((language: Language) => {
  // The file is sorted, so each match is all the lines that begin with the same two letters.
  const groups = readText(pathIn(language, 'blocked.txt')).match(/^(..).*(?:\n\1.*)*/gm) ?? [];
  const byBeginning = new Map<number, string | string[]>();
  groups.forEach((group) => byBeginning.set(twoLettersAt(group, 0), group));
  return (beginning: number): readonly string[] | undefined => {
    let group = byBeginning.get(beginning);
    if (typeof group === 'string') byBeginning.set(beginning, (group = group.split('\n')));
    return group;
  };
});

function twoLettersAt(text: string, start: number): number {
  return (text.charCodeAt(start) << 16) | text.charCodeAt(start + 1);
}

function holdsBlocked(text: string, language: Language): boolean {
  const blocked = blockedIn(language);
  let start = 0;
  const isHere = (word: string): boolean => text.startsWith(word, start);
  for (; start + SHORTEST_BLOCKED <= text.length; start++)
    if (blocked(twoLettersAt(text, start))?.some(isHere)) return true;
  return false;
}

/** Whether letters in capitals hold a blocked word anywhere, even with a letter doubled. */
export function isOffensive(text: string, language: Language = 'en'): boolean {
  const undoubled = text.replace(REPEATS, '');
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
