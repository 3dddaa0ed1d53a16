/** Takes the text of one cell out of whatever a flash-card program, a web page or a note-taker wrapped it in. */
import { faultOf, fold, toCapitals, withoutSigns } from '../../../../class/anagram/letters';
import { cleanText } from '../../../../class/drawing/text';
import { LONGEST_CLUE } from '../check-deal';
import { isGrammar } from './names';

/** Far longer than any word with its list mark, so that no pattern meets a cell of megabytes. */
export const LONGEST_CELL = 400;
export const LIST_MARK = /^(?:(?:\(?\d+[.):]+|\d+\s|\(?[a-z][.)]\s|\[[ x]?\]|\*(?!\S)|[-+>•·◦‣▪■●○–—☐□\uf0b7])\s*)+/i;
const MARKUP = /[<&[{*_`]/;
/** Most cells are like this, and need no cleaning. */
const PLAIN_WORD = /^[A-Za-zÀ-ɏΆ-ҁ]+(?:[ '-][A-Za-zÀ-ɏΆ-ҁ]+)*$/;
const BREAKS = /<\/?(?:br|div|p|li|td)\b[^<>]*>|\[sound:[^[\]]*\]/gi;
const TAGS = /<\/?[a-z][^<>]*>/gi;
/** Markdown's links and Anki's clozes, whose first part is the text. */
const LINKS = /\[([^[\]]+)\]\([^()]*\)|\[\[([^[\]]+)\]\]|\{\{c\d+::([^{}:]+)(?:::[^{}]*)?\}\}/g;
const EMPHASIS = /\*+|`+|(?<![^\s(])_{1,2}(?=[^\s_])|(?<=[^\s_])_{1,2}(?![^\s).,:;])/g;
const ASIDE = /[([]([^()[\]]*)[)\]]/g;

function decodeEntities(text: string): string {
  // Few lists need it.
  return cleanText((require('entities') as typeof import('entities')).decodeHTMLStrict(text));
}

/** `text` on one line, without HTML, Markdown or Anki's marks. */
export function plainText(text: string): string {
  let plain = text;
  if (MARKUP.test(text)) {
    plain = text.replace(BREAKS, ' ').replace(TAGS, '').replace(LINKS, '$1$2$3').replace(EMPHASIS, '');
    if (plain.includes('&')) plain = decodeEntities(plain);
  }
  return plain.replace(/\s+/g, ' ').trim();
}

/** The word in a cell, and what its brackets hold, unless that is only grammar: "2. **perro** (m) (dog)". */
export function wordIn(cell: string): { word: string; aside: string } {
  if (cell.length <= LONGEST_CELL && PLAIN_WORD.test(cell)) return { word: cell, aside: '' };
  const text = plainText(cell.slice(0, LONGEST_CELL).replace(LIST_MARK, '').replace(/\s#.*/, ''));
  if (PLAIN_WORD.test(text)) return { word: text, aside: '' };
  const asides = [...text.matchAll(ASIDE)].filter(({ 0: whole, 1: inside, index }) => {
    // Brackets at the start, or against a letter, are part of the word's form: "(to) run", "ami(e)".
    return text[index - 1] === ' ' && whole.startsWith('(') && !isGrammar(inside);
  });
  const word = text
    .replace(ASIDE, '')
    .replace(/[‘’ʼ´]/g, "'")
    .replace(/[‐‑]/g, '-')
    .replace(/ {2,}/g, ' ')
    .replace(/^[ ¿¡"“„«]+|(?<![ .!?…:,;"”“»])[ .!?…:,;"”“»]+$/g, '')
    .replace(/^'(.+)'$/, '$1');
  return { word, aside: asides.at(-1)?.[1].trim() ?? '' };
}

export function isPlayable(cell: string): boolean {
  return faultOf(toCapitals(wordIn(cell).word)) === undefined;
}

export function isOneWord(cell: string): boolean {
  return isPlayable(cell) && !wordIn(cell).word.includes(' ');
}

/** A listed clue as it is shown: one line, with no markup, and with its own word or phrase blanked. */
export function tidyClue(clue: string, word: string): string {
  const parts = plainText(clue.slice(0, 4 * LONGEST_CLUE)).split(/([^\s!-@“”‘’«»¿¡]+)/);
  const answer = withoutSigns(fold(word));
  // Words lie at the odd places, and a phrase takes up several, with what is between them.
  const span = 2 * word.split(/[ '-]+/).filter(Boolean).length - 1;
  for (let at = 1; at < parts.length; at += 2)
    if (withoutSigns(fold(parts.slice(at, at + span).join(''))) === answer) parts.splice(at, span, '___');
  const line = parts.join('');
  // A clue that was only the word itself, as in a list of cognates, says nothing now.
  if (line === '___') return '';
  return line.length > LONGEST_CLUE ? `${line.slice(0, LONGEST_CLUE - 1).replace(/[\ud800-\udbff]$/, '')}…` : line;
}
