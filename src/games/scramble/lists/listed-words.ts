/** Makes a list's entries into its words, each once, and says which cannot be played. */
import { LONGEST_ANSWER, type Spelling } from '../../../../class/anagram/deal';
import { faultOf, fold } from '../../../../class/anagram/letters';
import { capitalsIn } from '../../../../class/anagram/spelling';
import { asideOf, cardIn } from './card';
import { LONGEST_CELL, tidyClue } from './cells';
import type { ListEntry } from './grid';
import { marksOf } from './list-marks';

export interface ListedWord {
  /** The card's main form, in capitals. */
  readonly word: string;
  /** Its meanings as written, and perhaps empty. `tidyClue` makes it fit to show. */
  readonly clue: string;
  /** The card's own text, where that says more than `word`. */
  readonly written?: string;
}

export interface Skipped {
  readonly line: number;
  readonly entry: string;
  readonly reason: string;
}

const MOST_MEANINGS = 20;

/** Two spellings are one word if they differ only in case. Capitals have SS for ß, and in Greek no accents. */
function identityOf(word: string): string {
  return /[ẞ\u0386-\u03ab]/.test(word) ? word.replace(/[ẞ\u0386-\u03ab]/g, fold) : word;
}

/** Only a card with no clue needs to be fit for tiles. */
function reasonToSkip({ word, clue }: ListedWord): string | undefined {
  if (word.length > LONGEST_ANSWER) return `over ${LONGEST_ANSWER} characters`;
  const fault = faultOf(word);
  return fault && !(clue && tidyClue(clue, word)) ? fault : undefined;
}

function joined(known: string, more: string): string {
  const isNew = more !== '' && known.split('; ').length < MOST_MEANINGS && !`; ${known}; `.includes(`; ${more}; `);
  return !isNew ? known : known ? `${known}; ${more}` : more;
}

/** A word that is listed again gains the meaning and the forms that it has there. */
function merged(earlier: ListedWord, later: ListedWord): ListedWord {
  const both = joined(earlier.written ?? '', later.written ?? '');
  const written = both.length <= LONGEST_CELL ? both : earlier.written;
  return { word: earlier.word, clue: joined(earlier.clue, later.clue), ...(written && { written }) };
}

/** With `takesAsides`, an entry with no clue may have one in its brackets. */
export function cardsOf(
  entries: readonly ListEntry[],
  spelling: Spelling,
  takesAsides: boolean,
): { words: ListedWord[]; skipped: Skipped[] } {
  const words = new Map<string, ListedWord>();
  const skipped: Skipped[] = [];
  const marks = marksOf(entries, ({ cell }) => cell);
  for (const { cell, clue: given, line } of entries) {
    const { word: main, written } = cardIn(cell, marks);
    const word = capitalsIn(spelling, main);
    const clue = given || (takesAsides ? asideOf(written) : '');
    // Brackets that gave the clue are no part of the answer.
    const own = clue === given ? written : written.replace(` (${clue})`, '');
    const card = own === main ? { word, clue } : { word, clue, written: own };
    const identity = identityOf(word);
    const earlier = words.get(identity);
    const reason = main === '' ? 'no word' : earlier ? undefined : reasonToSkip(card);
    if (reason) skipped.push({ line, entry: main || cell || clue, reason });
    else words.set(identity, earlier ? merged(earlier, card) : card);
  }
  return { words: [...words.values()], skipped };
}
