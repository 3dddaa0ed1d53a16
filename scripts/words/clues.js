// Makes a clue from a WordNet definition.

const LONGEST_CLUE = 100;
/** Two words that begin with this many of the same letters are taken to share a stem. */
const STEM_LETTERS = 5;
const SMALL_WORDS = new Set(
  'and any are but for from has her his into its not one out some that the who with'.split(' '),
);

function sharesStem(word, other) {
  if (other.length < 3 || SMALL_WORDS.has(other)) return false;
  const root = (text) => (text.length > 3 ? text.replace(/(?<=...)(ing|ed|es|[esy])$/, '') : text);
  const stem = word.slice(0, Math.min(STEM_LETTERS, Math.max(4, root(word).length)));
  return other.startsWith(stem) || root(word) === root(other) || word.startsWith(root(other)) || word.endsWith(other);
}

/** Whether `clue` gives `word` away, or holds a word that `isUnsuitable`. */
function spoils(clue, word, isUnsuitable) {
  const text = clue.toLowerCase();
  return text.includes(word) || text.match(/[a-z]+/g).some((other) => sharesStem(word, other) || isUnsuitable(other));
}

/** The definitions in a gloss, without its examples and asides. */
function definitionsIn(gloss) {
  const text = gloss.replace(/[;:,]? *".*/, '').replace(/\([^)]*\)/g, '');
  return text
    .split(';')
    .map((part) =>
      part
        .replace(/ +([ ,])/g, '$1')
        .replaceAll('`', "'")
        .replace(/^[ ,]+|[ ,:]+$/g, ''),
    )
    .filter((part) => /[a-z]{3}/.test(part) && !/[()]/.test(part));
}

/**
 * The first definition that will do, among the first two senses. Later senses are seldom the one that a player has
 * in mind, and the later parts of a gloss are often remarks ("used in cooking") rather than definitions.
 */
function chooseClue(word, senses, isUnsuitable) {
  return senses
    .filter(({ hasUsageNote }, index) => index < 2 && !(hasUsageNote && index > 0))
    .flatMap(({ gloss }) =>
      definitionsIn(gloss).filter(
        (part, index) => index === 0 || !/^(used|usually|often|especially|also|e\.g|as|and|or|some|\w+ed) /.test(part),
      ),
    )
    .find((clue) => clue.length <= LONGEST_CLUE && !spoils(clue, word, isUnsuitable));
}

module.exports = { chooseClue, spoils };
