/** Letters of any alphabet. Text in A to Z takes a short way through each function, which spares it Unicode's tables. */
import { WORD_LETTERS } from './deal';

const ASCII = /^[ -~]*$/;

/** Latin, Greek and Cyrillic letters, each a single code unit. */
const SIMPLE_LETTERS = /^[A-Za-zÀ-ÖØ-öø-ɏẞΆΈ-ΊΌΎ-ΡΣ-ώЀ-ҁ]*$/;

/** Latin, Greek and Cyrillic text in which no mark stands apart from its letter. */
const WHOLE_CHARACTERS = /^[ -ɏẞΆΈ-ώЀ-ҁ]*$/;

/** Letters whose stroke or ligature is not an accent that Unicode can split off. */
const PLAIN_FORMS: Readonly<Record<string, string>> = { ẞ: 'SS', Æ: 'AE', Œ: 'OE', Ø: 'O', Ł: 'L', Đ: 'D', Ħ: 'H' };

/** Accents, and the optional vowel points of Hebrew and Arabic. The breve of Й is part of the letter. */
const ACCENTS = /(?<!И)\u0306|[\u0300-\u0305\u0307-\u036f]|[\u05b0-\u05bd\u05c1\u05c2]|[\u064b-\u0652]/g;

/** What a phrase may hold besides letters. Phones and word processors type the curly apostrophe. */
const SIGNS = /[ '’-]/g;

const LONE_SIGNS = /(?<=[^ '-])[ '-](?=[^ '-])/g;

let letterPattern: RegExp | undefined;

/** The letters in `text`, each with its marks. Spaces, digits and signs are left out. */
export function lettersOf(text: string): string[] {
  if (SIMPLE_LETTERS.test(text)) return text.split('');
  if (ASCII.test(text)) return text.match(/[a-z]/gi) ?? [];
  // As a literal, this would load the tables when the file is read.
  letterPattern ??= new RegExp('\\p{L}\\p{M}*', 'gu');
  return text.match(letterPattern) ?? [];
}

export function withoutSigns(text: string): string {
  return text.replace(SIGNS, '');
}

/** What stands before each letter of a phrase, and last what follows them all. */
export function signsOf(phrase: string): string[] {
  let end = 0;
  const before = lettersOf(phrase).map((letter) => {
    const start = phrase.indexOf(letter, end);
    const signs = phrase.slice(end, start);
    end = start + letter.length;
    return signs;
  });
  return [...before, phrase.slice(end)];
}

/** `letters`, with the spaces and signs of `phrase` in their places. */
export function shapedLike(phrase: string, letters: readonly string[]): string {
  if (withoutSigns(phrase) === phrase) return letters.join('');
  return signsOf(phrase)
    .map((signs, index) => signs + (letters[index] ?? ''))
    .join('');
}

/** `text` in capitals, letter for letter: ß stays one letter. */
export function toCapitals(text: string): string {
  if (ASCII.test(text)) return text.toUpperCase();
  const capitals = (text.includes('ß') ? text.replaceAll('ß', 'ẞ') : text).toUpperCase();
  return WHOLE_CHARACTERS.test(capitals) ? capitals : capitals.normalize();
}

function foldAny(text: string): string {
  const bare = toCapitals(text).normalize('NFD').replace(ACCENTS, '').normalize();
  return bare.replace(/[ẞÆŒØŁĐĦ]/g, (letter) => PLAIN_FORMS[letter]);
}

const foldedByCode: string[] = [];

/** What is compared when a guess is judged: `text` without case or accents. Turkish i, ı, İ and I all become I. */
export function fold(text: string): string {
  if (ASCII.test(text)) return text.toUpperCase();
  if (!WHOLE_CHARACTERS.test(text)) return foldAny(text);
  // Normalising is slow, which tells in a long list.
  let folded = '';
  for (let at = 0; at < text.length; at++) folded += foldedByCode[text.charCodeAt(at)] ??= foldAny(text[at]);
  return folded;
}

/** The same for all words that are anagrams of each other. */
export function sortedLetters(text: string): string {
  return lettersOf(fold(text)).sort().join('');
}

const hashesByCode: number[] = [];

function hashOfCode(code: number): number {
  return (hashesByCode[code] ??= [...fold(String.fromCharCode(code))].reduce((hash, char) => {
    const spread = Math.imul(char.charCodeAt(0), 0x9e3779b1);
    return hash + (Math.imul(spread, spread >>> 13) >>> 8);
  }, 0));
}

/** A number that anagrams share, and few other words do. Unlike `sortedLetters`, it is quick enough for a dictionary. */
export function anagramHash(word: string): number {
  let hash = 0;
  for (let index = 0; index < word.length; index++) hash += hashOfCode(word.charCodeAt(index));
  return hash;
}

/** Why a word or phrase in capitals cannot be played, if it cannot. */
export function faultOf(word: string): string | undefined {
  const { least, most, mostUnits } = WORD_LETTERS;
  // Most words are seen to be sound without being split into letters, which matters in a long list.
  const endsDiffer =
    word.length >= least && hashOfCode(word.charCodeAt(0)) !== hashOfCode(word.charCodeAt(word.length - 1));
  const isSimple = (): boolean => SIMPLE_LETTERS.test(word) || SIMPLE_LETTERS.test(word.replace(LONE_SIGNS, ''));
  if (endsDiffer && word.length <= most && isSimple()) return undefined;

  const letters = lettersOf(word);
  if (letters.join('') !== withoutSigns(word) || /^[ -]|[ -]$|[ -]{2}|['’]{2}/.test(word))
    return 'it has a digit or a sign';
  if (letters.length < least) return 'too short';
  if (letters.length > most || word.length > mostUnits) return 'too long';
  return new Set(letters.map(fold)).size > 1 ? undefined : 'its letters are all the same';
}

/** Whether `word` can be spelt from `letters`, using each at most once. */
export function canSpell(word: string, letters: string): boolean {
  const left = lettersOf(fold(letters));
  return lettersOf(fold(word)).every((letter) => left.includes(letter) && left.splice(left.indexOf(letter), 1));
}

/** Whether `text` has Hebrew or Arabic letters. */
export function isRightToLeft(text: string): boolean {
  return /[\u05d0-\u08ff]/.test(text);
}
