/** What is compared when a card's answer is judged. */
import type { Spelling } from './deal';
import { lettersOf, toCapitals } from './letters';

/** Marks that only books for learners print: Russian stress, and the points of Hebrew and Arabic. */
const OPTIONAL_MARKS = /(?<=[Ѐ-ҁ])[\u0300\u0301]|[\u0591-\u05c7]|\u0640|[\u064b-\u0652]|\u0670/g;

/** Only Turkish and its relatives have these letters. */
export function isTurkish(text: string): boolean {
  return /[ıİğĞ]|[gG]\u0306|I\u0307/.test(text);
}

export function capitalsIn(spelling: Spelling | undefined, text: string): string {
  return toCapitals(spelling === 'turkish' ? text.normalize().replaceAll('i', 'İ') : text);
}

/** `text` without spaces or punctuation, unless it has nothing else. */
export function lettersAndDigits(text: string): string {
  // As a literal, this would load Unicode's tables when the file is read.
  return text.replace(new RegExp('[^\\p{L}\\p{M}\\p{N}]', 'gu'), '') || text.trim();
}

/** Two texts that give the same result are the same answer. */
export function spellingOf(text: string, spelling: Spelling | undefined): string {
  const capitals = capitalsIn(spelling, text);
  const dotless = spelling === 'turkish' ? capitals : capitals.replaceAll('İ', 'I');
  if (!spelling) return lettersOf(dotless).join('');
  return lettersAndDigits(dotless.replace(OPTIONAL_MARKS, '').replaceAll('Ё', 'Е'));
}
