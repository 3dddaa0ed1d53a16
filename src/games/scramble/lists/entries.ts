import type { Entry } from '../../../../class/anagram/deal';
import { fold } from '../../../../class/anagram/letters';
import { anagramsOf, partByRarity } from '../word-data';
import { tidyClue } from './cells';
import type { ListedWord } from './word-list';

/** A listed word as a deal holds it. */
export function ownEntry({ word, clue }: ListedWord): Entry {
  const english = anagramsOf(word);
  // An English anagram is a right answer only to a word that is English itself.
  const others = partByRarity(
    english.some((other) => other.toUpperCase() === word) ? english.filter((other) => fold(other) !== word) : [],
  );
  const tidy = tidyClue(clue, word);
  return tidy ? { word, clue: tidy, ...others } : { word, ...others };
}
