/** Reads one side of a card as people write it: "el coche / el carro", "die Gabel, -n", "(sich) beeilen". */
import { faultOf, toCapitals } from '../../../../class/anagram/letters';
import { LIST_MARK, LONGEST_CELL, plainText } from './cells';
import { isGrammar } from './names';

export interface Card {
  /** The main form, which makes the tiles. */
  readonly word: string;
  /** All of it, without markup. */
  readonly written: string;
  /** What its last brackets hold, unless that is only grammar: "dog" in "perro (m) (dog)". */
  readonly aside: string;
}

/** Most cells are like this, and need no cleaning. */
const PLAIN_WORD = /^[A-Za-zÀ-ɏΆ-ҁ]+(?:[ '-][A-Za-zÀ-ɏΆ-ҁ]+)*$/;
const INNERMOST_BRACKETS = /[([{（【]([^()[\]{}（）【】]*)[)\]}）】]/g;
const DEEPEST_BRACKETS = 4;
const MOST_OPTIONAL_PARTS = 3;
/** What a word governs, as in "denken an + A". */
const GOVERNS = /(?<=\D) \+ ?[A-Za-z].*/;
const END_SIGNS = /^[ ¿¡"“„«「『]+|(?<![ .!?…:,;"”“»。！？，、；：؟،।」』])[ .!?…:,;"”“»。！？，、；：؟،।」』]+$/g;
const ALTERNATIVES = /(?<!\d)[/／]|[;；|]/;
const FORMS = /,(?!\d)|[、،]/;
const MOST_WORDS_IN_A_FORM = 3;

function withoutBrackets(text: string): string {
  let bare = text;
  for (let depth = 0; depth < DEEPEST_BRACKETS; depth++) bare = bare.replace(INNERMOST_BRACKETS, '');
  return bare;
}

function tidy(text: string): string {
  return text
    .replace(/[‘’ʼ´]/g, "'")
    .replace(/[‐‑]/g, '-')
    .replace(/ {2,}/g, ' ')
    .replace(END_SIGNS, '')
    .replace(/^'(.+)'$/, '$1');
}

/** The alternatives and forms in `text`, the main one first. A sentence keeps its commas. */
function partsOf(text: string): string[] {
  const isSentence = /[!?。！？؟]$|[^\s.]{4}\.$/.test(text.trimEnd());
  const isShort = (part: string): boolean => part.trim().split(' ').length <= MOST_WORDS_IN_A_FORM;
  const alternatives = text.split(ALTERNATIVES);
  // In "Er/Sie kommt morgen." the slash joins two words, and not two sentences.
  if (isSentence && !text.includes(' / ')) return [tidy(text)];
  // In "el/la estudiante", both articles go with the noun.
  const noun = alternatives.length > 1 && isGrammar(alternatives[0]) && / \S.*/.exec(alternatives.at(-1)?.trim() ?? '');
  return alternatives
    .map((part, at) => (noun && at < alternatives.length - 1 ? part.trim() + noun[0] : part))
    .flatMap((part) => (!isSentence && part.split(FORMS).every(isShort) ? part.split(FORMS) : part))
    .map((part) => tidy(part.replace(GOVERNS, '')))
    .filter(Boolean);
}

export function cardIn(cell: string): Card {
  if (cell.length <= LONGEST_CELL && PLAIN_WORD.test(cell)) return { word: cell, written: cell, aside: '' };
  const unmarked = cell.slice(0, LONGEST_CELL).replace(LIST_MARK, '').replace(/\s#.*/, '');
  // A sign that looks like a bullet may be the whole card.
  const written = plainText(unmarked || cell.slice(0, LONGEST_CELL));
  if (PLAIN_WORD.test(written)) return { word: written, written, aside: '' };
  const asides = [...written.matchAll(INNERMOST_BRACKETS)].filter(({ 0: whole, 1: inside, index }) => {
    // Brackets at the start, or against a letter, are part of the word's form: "(to) run", "ami(e)".
    return written[index - 1] === ' ' && whole.startsWith('(') && !isGrammar(inside);
  });
  return { word: partsOf(withoutBrackets(written)).at(0) ?? written, written, aside: asides.at(-1)?.[1].trim() ?? '' };
}

/** Every answer that counts for a card: each alternative, with or without its brackets and its forms. */
export function answersFor(written: string): string[] {
  let texts = [written];
  for (const [whole, inside] of [...written.matchAll(INNERMOST_BRACKETS)].slice(0, MOST_OPTIONAL_PARTS))
    texts = texts.flatMap((text) => [text.replace(whole, ''), text.replace(whole, () => inside)]);
  const answers = texts.map(withoutBrackets).flatMap((text) => {
    const [main = '', ...others] = partsOf(text);
    // An ending or a gender is no answer by itself: the "-n" of "die Gabel, -n", the "a" of "bonito/a".
    const isEnding = (part: string): boolean =>
      /^[-–¨"~]/.test(part) || isGrammar(part) || (/^[a-zß-ÿ]{1,2}$/.test(part) && main.length > 3);
    return [
      main,
      ...others.filter((part) => !isEnding(part)),
      ...text
        .split(ALTERNATIVES)
        .filter((part) => FORMS.test(part))
        .map(tidy),
      tidy(text),
    ];
  });
  return [...new Set([...answers, written])].filter(Boolean);
}

/** Whether a cell's main form is fit for tiles. */
export function isPlayable(cell: string): boolean {
  return faultOf(toCapitals(cardIn(cell).word)) === undefined;
}

export function isOneWord(cell: string): boolean {
  return isPlayable(cell) && !cardIn(cell).word.includes(' ');
}

/** Whether a sentence has the word in it, perhaps with another ending. Of a phrase, the longest word is looked for. */
export function usesWord(sentence: string, word: string): boolean {
  const longest = word.split(' ').reduce((most, part) => (part.length > most.length ? part : most));
  const stem = longest.slice(0, Math.max(4, longest.length - 2));
  return stem !== '' && sentence.toLowerCase().includes(stem.toLowerCase());
}
