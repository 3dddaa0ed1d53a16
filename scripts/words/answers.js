// Chooses the answers, gives each a clue, and sorts them into three difficulties.
const { chooseClue, spoils } = require('./clues');
const { cluesIn, wordsIn } = require('./corrections');
const { basesOf } = require('./inflections');
const { commonSenses, indexSenses } = require('./wordnet');

const LETTERS = { least: 4, most: 8 };
/** How much harder a word of each SCOWL tier is to find, counted in letters. */
const TIER_COST = { 10: 0, 20: 0.5, 35: 2 };
/** The greatest difficulty in each band. */
const BANDS = { easy: 5.5, medium: 8, hard: Infinity };

/** `tiers` maps the common words to their SCOWL tier. Returns each band's `{ word, clue }`, easiest first. */
function chooseAnswers(tiers, isFair, isUnsuitable) {
  const index = indexSenses(tiers);
  const [written, obscure, easy] = [cluesIn('clues.txt'), wordsIn('obscure.txt'), wordsIn('easy.txt')];
  const isA = (base, part) => index.get(base)?.some((sense) => sense.part === part);

  function clueFor(word) {
    if (written.has(word)) {
      if (spoils(written.get(word), word, isUnsuitable))
        throw new Error(`clues.txt: the clue for ${word} cannot be shown.`);
      return written.get(word);
    }
    const senses = commonSenses(word, index.get(word) ?? []);
    if (senses.length === 0 || (senses[0].part === 'adv' && word.endsWith('ly'))) return undefined;
    // "Bigger" is a form of "big", but "cleaner" is also a noun of its own.
    const isForm =
      basesOf(word, (base, part) => isA(base, part) && (part !== 'adj' || senses[0].part !== 'noun')).length > 0;
    return isForm ? undefined : chooseClue(word, senses, isUnsuitable);
  }

  const answers = [...tiers.keys()]
    .filter((word) => word.length >= LETTERS.least && word.length <= LETTERS.most && !obscure.has(word) && isFair(word))
    .sort()
    .map((word) => ({
      word,
      clue: clueFor(word),
      difficulty: word.length + (easy.has(word) ? 0 : TIER_COST[tiers.get(word)]),
    }))
    .filter(({ clue }) => clue !== undefined)
    .sort((a, b) => a.difficulty - b.difficulty);
  const bandOf = ({ difficulty }) => Object.keys(BANDS).find((band) => difficulty <= BANDS[band]);
  return Object.fromEntries(
    Object.keys(BANDS).map((band) => [band, answers.filter((answer) => bandOf(answer) === band)]),
  );
}

module.exports = { chooseAnswers };
