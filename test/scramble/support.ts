import { Playthrough } from '../../class/playthrough';
import { Random } from '../../class/random';
import { scramble } from '../../src/games/scramble';
import { answersIn } from '../../src/games/scramble/word-data';

/** Deals a game as the command line would. `list` is the text of a word list. */
export function deal({ mode = 'classic', seed = '1', list, untimed = false, sample = false, daily, ...flags } = {}) {
  const files = list === undefined ? {} : { words: { name: 'list.txt', text: list } };
  return scramble.dealer({ mode, flags, files, sample, untimed, daily, warn: () => undefined })(seed, new Random(seed));
}

export function play(dealt) {
  return new Playthrough(scramble.engine(dealt));
}

export function wordsInBand(band) {
  const answers = answersIn(band);
  return Array.from({ length: answers.length }, (_, index) => answers.at(index).word);
}

export function sorted(text) {
  return [...text].sort().join('');
}

export function typesOf(events) {
  return events.map(({ type }) => type);
}
