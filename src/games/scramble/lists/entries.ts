/** Listed words as a deal holds them. */
import { LONGEST_ANSWER, type Entry, type Spelling } from '../../../../class/anagram/deal';
import { fold } from '../../../../class/anagram/letters';
import { withAnagramsFrom } from '../../../../class/anagram/options';
import { capitalsIn } from '../../../../class/anagram/spelling';
import { anagramsOf, partByRarity } from '../word-data';
import { answersFor } from './card';
import { tidyClue } from './cells';
import type { ListedWord } from './listed-words';

const MOST_FORMS = 50;

export interface WordList {
  readonly words: readonly ListedWord[];
  readonly spelling: Spelling;
  /** It is a course in another language, where an English anagram is no answer. */
  readonly isForeign?: boolean;
}

/** Every answer that counts for a card, the main form first. */
export function answersOf({ word, written }: ListedWord, spelling: Spelling): string[] {
  const answers = [word];
  for (const form of written ? answersFor(written).slice(0, MOST_FORMS - 1) : []) {
    const answer = capitalsIn(spelling, form);
    if (answer.length <= LONGEST_ANSWER && !answers.includes(answer)) answers.push(answer);
  }
  return answers;
}

function meaningsOf({ clue }: ListedWord): string[] {
  const meanings = clue.toLowerCase();
  return meanings.includes('; ') ? meanings.split('; ') : meanings ? [meanings] : [];
}

/** An English anagram is a right answer only to a word that is English itself. */
function englishAnagrams(word: string): string[] {
  const english = anagramsOf(word);
  return english.some((other) => other.toUpperCase() === word) ? english.filter((other) => fold(other) !== word) : [];
}

/** `chosen`, each with what the rest of its list adds: its anagrams, and the cards that share a meaning with it. */
export function entriesFor(chosen: readonly ListedWord[], { words, spelling, isForeign }: WordList): Entry[] {
  const byMeaning = new Map(chosen.flatMap(meaningsOf).map((meaning) => [meaning, [] as ListedWord[]]));
  for (const card of words) for (const meaning of meaningsOf(card)) byMeaning.get(meaning)?.push(card);
  const entries = chosen.map((card): Entry => {
    const { word, written } = card;
    const clue = tidyClue(card.clue, word);
    const forms = answersOf(card, spelling).slice(1);
    const alike = meaningsOf(card).flatMap((meaning) => byMeaning.get(meaning)?.slice(0, MOST_FORMS) ?? []);
    const synonyms = [...new Set(alike.flatMap((other) => (other.word === word ? [] : answersOf(other, spelling))))];
    return {
      word,
      ...(clue && { clue }),
      ...partByRarity(isForeign ? [] : englishAnagrams(word)),
      ...(written && { written }),
      ...(forms.length > 0 && { forms }),
      ...(synonyms.length > 0 && { synonyms: synonyms.slice(0, MOST_FORMS) }),
    };
  });
  return withAnagramsFrom(
    words.map(({ word }) => word),
    entries,
  );
}
