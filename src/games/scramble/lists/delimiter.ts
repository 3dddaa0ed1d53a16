/** Finds what parts a word from its clue, in a file that does not say. */
import { LIST_MARK } from './cells';

const LINES_SAMPLED = 200;
const DELIMITERS = ['\t', ';', ',', '|'];
/** What people type between a word and its clue. One list may use several. */
export const TYPED =
  / (?:-{1,2}|[-=]>|::) |: |:\*\* |::|[=–—→]| \((?:n|v|adj|adv|noun|verb|adjective|adverb)\.?\) (?=[a-z])|(?<=\S) {2,}(?=[^\s#=–—→-])/;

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
    const places = [...DELIMITERS.map((mark) => line.indexOf(mark)), line.search(TYPED)];
    const first = Math.min(...places.filter((place) => place >= 0));
    // A comma inside brackets belongs to the clue there.
    return /^[^(]*\([^)]*$/.test(line.slice(0, first)) ? [DELIMITERS.length] : places.indexOf(first);
  });
  const votes = [...DELIMITERS, 'typed'].map((_, mark) => firsts.filter((first) => first === mark).length);
  const most = Math.max(...votes);
  // Nobody types a tab into a word or a clue.
  if (lines.filter((line) => line.includes('\t')).length >= Math.max(1, most)) return '\t';
  return most > 0 ? DELIMITERS[votes.indexOf(most)] : ',';
}
