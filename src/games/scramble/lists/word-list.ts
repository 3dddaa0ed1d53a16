/** Reads the file given to --words: a word a line, one line of words, or a table of words and clues. */
import { basename } from 'node:path';
import { faultOf, fold, toCapitals } from '../../../../class/anagram/letters';
import { cleanText, truncate } from '../../../../class/drawing/text';
import { countOf, formatNumber, listOf } from '../../../text/format';
import { UserError } from '../../../user-error';
import type { TextFile } from '../../../contract/game';
import { LONGEST_CLUE } from '../check-deal';
import { findColumns } from './columns';
import { readTable } from './table';

export interface ListedWord {
  readonly word: string;
  /** As written, and perhaps empty. */
  readonly clue: string;
}

const MOST_NAMED = 12;
const LONGEST_NAME = 30;
/** Far longer than any word with its list mark, so that no pattern meets a cell of megabytes. */
const LONGEST_CELL = 400;
/** What web pages and word processors leave inside words, unseen. */
const INVISIBLE = /[\xad\u200b\u200e\u200f\u2060]/g;
const LIST_MARK = /^(?:(?:\(?\d+[.):]+|\d+\s|\(?[a-z][.)]\s|\[[ x]?\]|[-*+>•·◦‣▪■●○–—☐□\uf0b7])\s*)+/i;
/** Only Turkish and its relatives have these, and there the capital of i is İ. */
const TURKISH = /[ıİğĞ]|[gG]\u0306|I\u0307/;

/** A cell without its list number, its bullet or a comment after it. */
function bare(cell: string): string {
  return cell.slice(0, LONGEST_CELL).replace(LIST_MARK, '').replace(/\s#.*/, '').trim();
}

function isWord(cell: string): boolean {
  return !bare(cell).includes(' ') && faultOf(toCapitals(bare(cell))) === undefined;
}

/** Two spellings are one word if they differ only in case. Capitals have SS for ß, and in Greek no accents. */
function identityOf(word: string): string {
  return /[ẞ\u0386-\u03ab]/.test(word) ? word.replace(/[ẞ\u0386-\u03ab]/g, fold) : word;
}

function describeSkipped(skipped: ReadonlyMap<string, string>): string {
  const named = [...skipped]
    .slice(0, MOST_NAMED)
    .map(([entry, fault]) => `"${truncate(entry.slice(0, 2 * LONGEST_NAME), LONGEST_NAME)}" (${fault})`);
  return listOf(skipped.size > MOST_NAMED ? [...named, `${formatNumber(skipped.size - MOST_NAMED)} more`] : named);
}

export function readWordList(file: TextFile, warn: (message: string) => void): ListedWord[] {
  const text = cleanText(file.text).replace(INVISIBLE, '');
  const name = basename(file.name);
  const { entries, doubt } = findColumns(readTable(text, file.name), isWord);
  const turkish = entries.some(([cell]) => TURKISH.test(cell));
  const words = new Map<string, ListedWord>();
  const skipped = new Map<string, string>();
  for (const [cell, clue] of entries) {
    const entry = bare(cell);
    const word = toCapitals(turkish ? entry.normalize().replaceAll('i', 'İ') : entry);
    const fault = entry === '' ? 'no word' : faultOf(word);
    const identity = identityOf(word);
    const earlier = words.get(identity);
    if (fault) skipped.set(entry || cell || clue, fault);
    else if (!earlier?.clue) words.set(identity, { word: earlier?.word ?? word, clue });
  }
  if (words.size === 0) {
    const cause =
      skipped.size > 0 ? `A word is 2 to 20 letters, unlike ${describeSkipped(skipped)}.` : 'It lists none.';
    throw new UserError(`${file.name} has no usable word. ${cause}`);
  }
  if (doubt) warn(`${name}: ${doubt}`);
  if (skipped.size > 0)
    warn(`Skipped ${countOf(skipped.size, 'entry', 'entries')} of ${name}: ${describeSkipped(skipped)}.`);
  return [...words.values()];
}

/** A listed clue as it is shown: one line, with no markup from a flash-card export, and with its own word blanked. */
export function tidyClue(clue: string, word: string): string {
  const answer = fold(word);
  const line = clue
    .slice(0, 4 * LONGEST_CLUE)
    .replace(/<\/?[a-z][^<>]*>|&nbsp;|\[sound:[^\]]*\]/gi, ' ')
    .replace(/[^\s!-@“”‘’«»¿¡]+/g, (other) => (fold(other) === answer ? '___' : other))
    .replace(/\s+/g, ' ')
    .trim();
  return line.length > LONGEST_CLUE ? `${line.slice(0, LONGEST_CLUE - 1).replace(/[\ud800-\udbff]$/, '')}…` : line;
}
