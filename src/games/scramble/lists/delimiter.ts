/** Finds what parts a word from its clue, in a file that does not say. */
import { LIST_MARK, maskBrackets } from './cells';

export const LINES_SAMPLED = 200;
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

export function sampleOf(text: string): string[] {
  return text
    .replace(/\n\s*\n/g, '\n')
    .split('\n', LINES_SAMPLED)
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
