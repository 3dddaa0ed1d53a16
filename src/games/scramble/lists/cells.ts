/** Takes the text of one cell out of whatever a flash-card program, a web page or a note-taker wrapped it in. */
import { fold, withoutSigns } from '../../../../class/anagram/letters';
import { cleanText } from '../../../../class/drawing/text';
import { LONGEST_CLUE } from '../check-deal';

/** Far longer than any word with its list mark, so that no pattern meets a cell of megabytes. */
export const LONGEST_CELL = 400;
export const LIST_MARK = /^(?:(?:\(?\d+[.):]+|\d+\s|\(?[a-z][.)]\s|\[[ x]?\]|\*(?!\S)|[-+>•·◦‣▪■●○–—☐□\uf0b7])\s*)+/i;
const MARKUP = /[<&[{*_`]/;
const BREAKS = /<\/?(?:br|div|p|li|td)\b[^<>]*>|\[sound:[^[\]]*\]/gi;
const TAGS = /<\/?[a-z][^<>]*>/gi;
/** Markdown's links and Anki's clozes, whose first part is the text. */
const LINKS = /\[([^[\]]+)\]\([^()]*\)|\[\[([^[\]]+)\]\]|\{\{c\d+::([^{}:]+)(?:::[^{}]*)?\}\}/g;
const EMPHASIS = /\*+|`+|(?<![^\s(])_{1,2}(?=[^\s_])|(?<=[^\s_])_{1,2}(?![^\s).,:;])/g;

/** What web pages and word processors leave inside words, unseen. */
const INVISIBLE = /[\xad\u200b\u200e\u200f\u2060]/g;
const FIXED_SPACES = /[\xa0\u2007\u202f\u3000]/g;

/** `text` without control sequences or unseen characters. */
export function visibleText(text: string): string {
  return cleanText(text).replace(INVISIBLE, '').replace(FIXED_SPACES, ' ');
}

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

/** Protects text that only looks like markup from `plainText`. */
export function asLiteral(text: string): string {
  return text.replace(/[<&*_`]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** `text` with what its brackets hold made blank, so that no mark in there is taken for a separator. */
export function maskBrackets(text: string): string {
  return text.replace(/\([^()]*\)|\[[^[\]]*\]|\{\{[^{}]*\}\}/g, (part) => `(${'x'.repeat(part.length - 2)})`);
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
