/** Reads one side of a card as people write it: "el coche / el carro", "die Gabel, -n", "(sich) beeilen". */
import { faultOf, toCapitals } from '../../../../class/anagram/letters';
import { LONGEST_CELL, plainText } from './cells';
import { LIST_MARK } from './list-marks';
import { isGrammar } from './names';

export interface Card {
  /** The main form, which makes the tiles. */
  readonly word: string;
  /** All of it, without markup. */
  readonly written: string;
}

/** Most cells are like this, and need no cleaning. */
const PLAIN_WORD = /^[A-Za-zÀ-ɏΆ-ҁぁ-ヺ一-힣]+(?:[ '-][A-Za-zÀ-ɏΆ-ҁぁ-ヺ一-힣]+)*$/;
const OPENING_BRACKET = /[([{（【]/;
const INNERMOST_BRACKETS = /[([{（【]([^()[\]{}（）【】]*)[)\]}）】]/g;
const DEEPEST_BRACKETS = 4;
const MOST_OPTIONAL_PARTS = 3;
const LINE_BREAK = /\n|<br\b[^<>]*>|<\/?div\b[^<>]*>/i;
/** What a word governs, as in "denken an + A" and "look after sb/sth", or its gender, as in "Katze f.". */
const GRAMMAR_NOTE = / (?:(?<=\D )\+ ?[A-Za-z].*|(?<=\S{3} )(?:n?[mf]|n|pl|adj|adv)\.?$)/;
const PLACEHOLDERS = / (?:sb|sth|jdn|jdm|etw|qn|qc|qch)\.?\/(?:sb|sth|jdn|jdm|etw|qn|qc|qch)\b\.?/;
/** Textbooks show where a German verb comes apart: "an|rufen". */
const SEPARABLE =
  /[|·/](?<=(?:^| )(?:ab|an|auf|aus|bei|ein|fern|fest|her|hin|los|mit|nach|statt|teil|um|vor|weg|zu|zurück|zusammen).)(?=[a-zäöüß]{2,20}[elr]n\b)/;
const END_SIGNS = /^[ ¿¡"“„«「『]+|(?<![ .!?…:,;"”“»。！？，、；：؟،।」』])[ .!?…:,;"”“»。！？，、；：؟،।」』]+$/g;
const ALTERNATIVES = /(?<!\d)[/／]|[;；|]/;
const FORMS = /,(?!\d)|[、،]/;
const HEAD_AND_TAIL = /^([^,/]+)(?:$|(?:,| \/) [^\s.!?。！？؟]+$)/;
const SENTENCE_END = /(?:[!?。！？؟]|\.(?<=[^\s.]{4}\.)) *$/;
/** More words than this are a clause, and not a form. */
const FOUR_WORDS = /\S +\S+ +\S+ +\S/;

function withoutBrackets(text: string): string {
  let bare = text;
  for (let depth = 0; depth < DEEPEST_BRACKETS && OPENING_BRACKET.test(bare); depth++)
    bare = bare.replace(INNERMOST_BRACKETS, '');
  return bare;
}

function tidy(text: string): string {
  const trimmed = text.trim();
  if (PLAIN_WORD.test(trimmed)) return trimmed;
  return trimmed
    .replace(/[‘’ʼ´]/g, "'")
    .replace(/[‐‑]/g, '-')
    .replace(/ {2,}/g, ' ')
    .replace(END_SIGNS, '')
    .replace(/^'(.+)'$/, '$1');
}

function isPlain(text: string): boolean {
  return PLAIN_WORD.test(text) && !GRAMMAR_NOTE.test(text);
}

function isShort(part: string): boolean {
  return !FOUR_WORDS.test(part);
}

function alternativesIn(text: string): string[] {
  if (!ALTERNATIVES.test(text) && !text.includes('·')) return [text];
  const alternatives = text.replace(SEPARABLE, '').replace(PLACEHOLDERS, '').split(ALTERNATIVES);
  // In "el/la estudiante", both articles go with the noun.
  const noun = /(?<=\S) \S.*/.exec(alternatives[alternatives.length - 1]);
  if (!noun || !isGrammar(alternatives[0])) return alternatives;
  return alternatives.map((part, at) => (at < alternatives.length - 1 ? part.trim() + noun[0] : part));
}

/** The alternatives and forms in `text`, the main one first. A sentence keeps its commas. */
function partsOf(text: string): string[] {
  const isSentence = SENTENCE_END.test(text);
  // In "Er/Sie kommt morgen." the slash joins two words, and not two sentences.
  if (isSentence && !text.includes(' / ')) return [tidy(text)];
  const parts: string[] = [];
  for (const alternative of alternativesIn(text)) {
    const forms = !isSentence && FORMS.test(alternative) ? alternative.split(FORMS) : [alternative];
    for (const form of forms.every(isShort) ? forms : [alternative]) parts.push(tidy(form.replace(GRAMMAR_NOTE, '')));
  }
  return parts.filter(Boolean);
}

function mainFormOf(text: string): string | undefined {
  // Most cards are plain words and then a short tail, which a long list has no time to split up.
  const head = HEAD_AND_TAIL.exec(text)?.[1].trim();
  if (head && isPlain(head) && isShort(head) && !isGrammar(head)) return head;
  return partsOf(text).at(0);
}

/** What stands under a word, such as its plural or an example, is no part of its main form. */
function textOf(cell: string): string {
  if (!LINE_BREAK.test(cell)) return plainText(cell);
  const lines = cell.split(LINE_BREAK).map(plainText).filter(Boolean);
  return lines.join(lines.length > 1 && isShort(lines[0]) && !OPENING_BRACKET.test(lines[1][0]) ? ' / ' : ' ');
}

/** `marks` are the bullets or numbers that its list has. */
export function cardIn(cell: string, marks = LIST_MARK): Card {
  if (cell.length <= LONGEST_CELL && isPlain(cell)) return { word: cell, written: cell };
  const unmarked = cell.slice(0, LONGEST_CELL).replace(marks, '').replace(/\s#.*/, '');
  // A sign that looks like a bullet may be the whole card.
  const written = textOf(unmarked || cell.slice(0, LONGEST_CELL))
    .slice(0, LONGEST_CELL)
    .trimEnd();
  return { word: mainFormOf(withoutBrackets(written)) ?? written, written };
}

/** What a card's last brackets hold, unless that is only grammar: "dog" in "perro (m) (dog)". */
export function asideOf(written: string): string {
  if (!written.includes(' (')) return '';
  const asides = [...written.matchAll(INNERMOST_BRACKETS)].filter(({ 0: whole, 1: inside, index }) => {
    // Brackets at the start, or against a letter, are part of the word's form: "(to) run", "ami(e)".
    return written[index - 1] === ' ' && whole.startsWith('(') && !isGrammar(inside);
  });
  return asides.at(-1)?.[1].trim() ?? '';
}

/** An ending or a gender is no answer by itself: the "-n" of "die Gabel, -n", the "a" of "bonito/a". */
function isEnding(part: string, main: string): boolean {
  return /^[-–¨"~]/.test(part) || (/^[a-zß-ÿ]{1,2}$/.test(part) && main.length > 3) || isGrammar(part);
}

/** Every answer that counts for a card: each alternative, with or without its brackets and its forms. */
export function answersFor(written: string): string[] {
  let texts = [written];
  for (const whole of written.match(INNERMOST_BRACKETS)?.slice(0, MOST_OPTIONAL_PARTS) ?? [])
    texts = texts.flatMap((text) => [text.replace(whole, ''), text.replace(whole, () => whole.slice(1, -1))]);
  const answers: string[] = [];
  for (const text of texts.map(withoutBrackets)) {
    const parts = partsOf(text);
    for (const part of parts) if (part === parts[0] || !isEnding(part, parts[0])) answers.push(part);
    if (FORMS.test(text)) for (const part of alternativesIn(text)) if (FORMS.test(part)) answers.push(tidy(part));
    answers.push(tidy(text));
  }
  answers.push(written);
  return answers.filter((answer, at) => answer !== '' && answers.indexOf(answer) === at);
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
