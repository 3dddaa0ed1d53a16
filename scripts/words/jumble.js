// Checks the words of jumble. They are listed, not derived, since the daily's calendar depends on their exact order.
const { join } = require('node:path');
const { spoils } = require('./clues');
const { clueLines, linesOf, writtenClues } = require('./corrections');

const FOLDER = join('..', 'jumble');
const STEPS = [1, 2, 3, 4, 5, 6];
const FINALE_LETTERS = { least: 8, most: 10 };

/** The `{ word, clue }` of each file, by its name. `isFair` says whether a word may be an answer. */
function jumbleWords(isFair, isUnsuitable) {
  const written = new Map([...writtenClues(), ...clueLines(join(FOLDER, 'clues.txt'))]);
  const finales = clueLines(join(FOLDER, 'finales.txt')).map(([word, clue]) => ({ word, clue }));
  const steps = STEPS.map((step) =>
    linesOf(join(FOLDER, `step-${step}.txt`))
      .flatMap((line) => line.split(' '))
      .map((word) => ({ word, clue: written.get(word) })),
  );
  const seen = new Set();
  const isRepeat = (word) => seen.size === seen.add(word).size;
  const isSound = ({ word, clue }) => !isRepeat(word) && isFair(word) && clue && !spoils(clue, word, isUnsuitable);
  const faulty = [
    ...finales.filter(({ word }) => word.length < FINALE_LETTERS.least || word.length > FINALE_LETTERS.most),
    ...[...finales, ...steps.flat()].filter((entry) => !isSound(entry)),
  ];
  if (faulty.length > 0) throw new Error(`Jumble cannot use: ${faulty.map(({ word }) => word).join(' ')}`);
  return { finales, ...Object.fromEntries(steps.map((words, index) => [`step-${index + 1}`, words])) };
}

module.exports = { jumbleWords };
