import type { Deal } from '../../../class/anagram/deal';
import type { ScrambleView } from '../../../class/anagram/view';
import type { Racing } from '../../features/races/part';

const wordsDone = ({ wordCount, wordsLeft }: ScrambleView): number => wordCount - wordsLeft;

export const racing: Racing<Deal, ScrambleView> = {
  unit: ({ round }) => (round ? 'round' : 'word'),
  unitsDone: wordsDone,
  timedModes: ['timed'],
  likelyMoves(view, { words }) {
    const { word = '', also = [] } = words.at(wordsDone(view)) ?? {};
    return [...[word, ...also].map((answer) => `guess ${answer}`), 'pass', 'hint', 'shuffle'];
  },
};
