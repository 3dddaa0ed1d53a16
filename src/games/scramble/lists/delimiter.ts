/** Finds what parts a word from its clue, in a file that does not say. */
import { maskBrackets } from './cells';
import { LIST_MARK } from './list-marks';
import { ROWS_SAMPLED } from './limits';

const DELIMITERS = ['\t', ';', ',', '|'];
/** What people type between a word and its clue. One list may use several. */
export const TYPED =
  / (?:-{1,2}|[-=]>|::) |: |:\*\* |::|(?<![:/])\/{2,4}|[~@%]{2,4}| ~ |[=–—→]| \((?:n|v|adj|adv|noun|verb|adjective|adverb)\.?\) (?=[a-z])|(?<=\S) {2,}(?=[^\s#=|–—→-])/;

/** The first such mark that is not inside brackets. */
export function typedMarkIn(line: string): RegExpExecArray | null {
  const mark = TYPED.exec(line);
  if (!mark) return null;
  const outside = maskBrackets(line);
  return outside[mark.index] === line[mark.index] ? mark : TYPED.exec(outside);
}

/** Marks that a word may hold too, and so part it from its clue only where nearly every line has one. */
const RARE_MARKS = [
  /：/,
  /[，；]/,
  /:(?![\d/])/,
  // Quizlet exports with any separator that is typed in.
  /[#<>@%^$~\\+&]{2,4}|[#>@^$~\\]/,
  // A change of alphabet, as in "apple n. 苹果" and "собака dog".
  /(?<=[a-z]) (?=(?:[(/][^()/]{1,40}[)/] )?(?:[a-z]{1,5}\. ?)?[Ͱ-ᳯぁ-힣])|(?<=[Ͱ-ᳯぁ-힣]) (?=[a-z])/i,
];
const USUAL_MARK = /[\t;,|<*`]/;

/** The mark that comes before any usual one on nearly every line, if there is one. */
export function rareMarkIn(lines: readonly string[]): RegExp | undefined {
  const comesFirst = (mark: RegExp, line: string): boolean => {
    const at = line.search(mark);
    return at > 0 && !USUAL_MARK.test(line.slice(0, at)) && (typedMarkIn(line)?.index ?? Infinity) > at;
  };
  const bare = lines.map((line) => maskBrackets(line.replace(LIST_MARK, '')));
  if (bare.length < 2 || bare.some((line) => line.includes('\t'))) return undefined;
  return RARE_MARKS.find((mark) => bare.filter((line) => comesFirst(mark, line)).length >= 0.8 * bare.length);
}

export function sampleOf(text: string): string[] {
  return text
    .replace(/\n\s*\n/g, '\n')
    .split('\n', ROWS_SAMPLED)
    .map((line) => line.replace(/"[^"]*"/g, 'quoted').trim())
    .filter((line) => line !== '');
}

/** Each line votes for the mark that comes first in it, since a clue may hold the others. Nothing means typed notes. */
export function guessDelimiter(lines: readonly string[]): string | undefined {
  const firsts = lines.flatMap((whole) => {
    const line = whole.replace(LIST_MARK, '');
    const outside = maskBrackets(line);
    const places = [...DELIMITERS.map((mark) => outside.indexOf(mark)), typedMarkIn(line)?.index ?? -1];
    const first = Math.min(...places.filter((place) => place >= 0));
    // In "perro (dog, hound)" the comma belongs to the clue, and the line is a note.
    return first === Infinity && outside !== line && /[,;|]/.test(line) ? [DELIMITERS.length] : places.indexOf(first);
  });
  const votes = [...DELIMITERS, 'typed'].map((_, mark) => firsts.filter((first) => first === mark).length);
  const most = Math.max(...votes);
  // Nobody types a tab into a word or a clue.
  if (lines.filter((line) => line.includes('\t')).length >= Math.max(1, most)) return '\t';
  return most > 0 ? DELIMITERS[votes.indexOf(most)] : ',';
}
