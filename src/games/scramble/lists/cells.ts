/** Takes the text of one cell out of whatever a flash-card program, a web page or a note-taker wrapped it in. */
import { fold, withoutSigns } from '../../../../class/anagram/letters';
import { cleanText } from '../../../../class/drawing/text';
import { LONGEST_CLUE } from '../check-deal';

/** Far longer than any word with its list mark, so that no pattern meets a cell of megabytes. */
export const LONGEST_CELL = 400;
const MARKUP = /[<&[{*_`]/;
const BREAKS = /<\/?(?:br|div|p|li|td)\b[^<>]*>|\[sound:[^[\]]*\]/gi;
/** What a page holds but does not show as its text: its style, its scripts, and the reading above a character. */
const UNSHOWN = /<(style|script|r[tp])\b[^<>]*>[^<]*<\/\1>/gi;
const TAGS = /<\/?[a-z][^<>]*>/gi;
/** Markdown's links and Anki's clozes, whose first part is the text. */
const LINKS = /\[([^[\]]+)\]\([^()]*\)|\[\[([^[\]]+)\]\]|\{\{c\d+::([^{}:]+)(?:::[^{}]*)?\}\}/g;
const EMPHASIS = /\*+|`+|(?<![^\s(])_{1,2}(?=[^\s_])|(?<=[^\s_])_{1,2}(?![^\s).,:;])/g;

/** What web pages and word processors leave inside words, unseen. */
const INVISIBLE = /[\xad\u200b\u200e\u200f\u2060]/g;
const UNUSUAL = /[^ -~¡-¬®-\u1fff\u3001-\uffff]/;
const FIXED_SPACES = /[\xa0\u2007\u202f\u3000]/g;

/** `text` without control sequences or unseen characters. */
export function visibleText(text: string): string {
  if (!UNUSUAL.test(text)) return text;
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
    plain = text.replace(BREAKS, ' ');
    if (plain.includes('<')) plain = plain.replace(UNSHOWN, '').replace(TAGS, '');
    if (MARKUP.test(plain)) plain = plain.replace(LINKS, '$1$2$3').replace(EMPHASIS, '');
    if (plain.includes('&')) plain = decodeEntities(plain);
  }
  return (/[^\S ]| {2}/.test(plain) ? plain.replace(/\s+/g, ' ') : plain).trim();
}

/** Protects text that only looks like markup from `plainText`. */
export function asLiteral(text: string): string {
  return text.replace(/[<&*_`]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** `text` with what its brackets hold made blank, so that no mark in there is taken for a separator. */
export function maskBrackets(text: string): string {
  return text.replace(/\([^()]*\)|\[[^[\]]*\]|\{\{[^{}]*\}\}/g, (part) => `(${'x'.repeat(part.length - 2)})`);
}

function blanked(clue: string, word: string): string {
  const end = word.search(/[ '-]/);
  // Few clues hold even the first word of their answer.
  if (!fold(clue).includes(fold(end < 0 ? word : word.slice(0, end)))) return clue;
  const answer = withoutSigns(fold(word));
  const parts = clue.split(/([^\s!-@“”‘’«»¿¡]+)/);
  // Words lie at the odd places, and a phrase takes up several, with what is between them.
  const span = 2 * word.split(/[ '-]+/).filter(Boolean).length - 1;
  for (let at = 1; at < parts.length; at += 2)
    if (withoutSigns(fold(parts.slice(at, at + span).join(''))) === answer) parts.splice(at, span, '___');
  return parts.join('');
}

/** A listed clue as it is shown: one line, with no markup, and with its own word or phrase blanked. */
export function tidyClue(clue: string, word: string): string {
  const line = blanked(plainText(clue.slice(0, 4 * LONGEST_CLUE)), word);
  // A clue that was only the word itself, as in a list of cognates, says nothing now.
  if (line === '___') return '';
  return line.length > LONGEST_CLUE ? `${line.slice(0, LONGEST_CLUE - 1).replace(/[\ud800-\udbff]$/, '')}…` : line;
}
