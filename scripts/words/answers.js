// Chooses the answers, gives each a clue, and sorts them into three difficulties.
const { chooseClue, spoils } = require('./clues');
const { wordsIn, writtenClues } = require('./corrections');
const { basesOf } = require('./inflections');
const { commonSenses, indexSenses } = require('./wordnet');

const LETTERS = { least: 4, most: 8 };
/** How much harder a word of each SCOWL tier is to find, counted in letters. */
const TIER_COST = { 10: 0, 20: 0.5, 35: 2 };
/** The greatest difficulty in each band. */
const BANDS = { easy: 5.5, medium: 8, hard: Infinity };

/** A written clue is held to the same rules as WordNet's, and one for a word that is no answer is a mistake. */
function checkWritten(written, isAnswer, isUnsuitable) {
  const faulty = [...written].filter(([word, clue]) => !isAnswer(word) || spoils(clue, word, isUnsuitable));
  if (faulty.length > 0)
    throw new Error(`These written clues cannot be used: ${faulty.map(([word]) => word).join(' ')}`);
}

/** `tiers` maps the common words to their SCOWL tier. Returns each band's `{ word, clue }`, easiest first. */
function chooseAnswers(tiers, isFair, isUnsuitable) {
  const index = indexSenses(tiers);
  const written = writtenClues();
  const [obscure, easier, harder] = ['obscure.txt', 'easier.txt', 'harder.txt'].map(wordsIn);
  const rarity = (word) => (easier.has(word) ? 0 : TIER_COST[harder.has(word) ? 35 : tiers.get(word)]);
  const isA = (base, part) => index.get(base)?.some((sense) => sense.part === part);

  function clueFor(word) {
    if (written.has(word)) return written.get(word);
    const senses = commonSenses(word, index.get(word) ?? []);
    if (senses.length === 0 || (senses[0].part === 'adv' && word.endsWith('ly'))) return undefined;
    // "Bigger" is a form of "big", but "cleaner" is also a noun of its own.
    const isForm =
      basesOf(word, (base, part) => isA(base, part) && (part !== 'adj' || senses[0].part !== 'noun')).length > 0;
    return isForm ? undefined : chooseClue(word, senses, isUnsuitable);
  }

  const isAnswer = (word) =>
    tiers.has(word) &&
    word.length >= LETTERS.least &&
    word.length <= LETTERS.most &&
    !obscure.has(word) &&
    isFair(word);
  checkWritten(written, isAnswer, isUnsuitable);
  const answers = [...tiers.keys()]
    .filter(isAnswer)
    .sort()
    .map((word) => ({ word, clue: clueFor(word), difficulty: word.length + rarity(word) }))
    .filter(({ clue }) => clue !== undefined)
    .sort((a, b) => a.difficulty - b.difficulty);
  const bandOf = ({ difficulty }) => Object.keys(BANDS).find((band) => difficulty <= BANDS[band]);
  return Object.fromEntries(
    Object.keys(BANDS).map((band) => [band, answers.filter((answer) => bandOf(answer) === band)]),
  );
}

module.exports = { chooseAnswers };
