// Sorts words into offensive (never shown or accepted), unsuitable (accepted but never shown) and the rest.
const { cuss } = require('cuss');
const naughtyWords = require('naughty-words/en.json');
const { englishDataset, SyntaxKind } = require('obscenity');
const { wordsIn } = require('./corrections');
const { basesOf } = require('./inflections');

/** cuss rates a word 2 when it is likely to be meant as an insult, and lower when it has harmless senses. */
const LIKELY = 2;
/** Other pairs of letters in the lists, such as "ho", are too common to keep out of a scramble. */
const BLOCKED_PAIRS = ['fk'];
const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];

const allowed = wordsIn('allowed.txt');
const milder = wordsIn('unsuitable.txt');
const flagged = Object.keys(cuss).filter((word) => !allowed.has(word));
const offensive = new Set(
  [...flagged.filter((word) => cuss[word] === LIKELY), ...naughtyWords, ...wordsIn('offensive.txt')].filter(
    (word) => !allowed.has(word) && !milder.has(word),
  ),
);
const unsuitable = new Set([...offensive, ...flagged, ...milder]);

/** Every spelling that one of obscenity's patterns matches. */
function spellingsOf(nodes) {
  const choicesOf = (node) => {
    if (node.kind === SyntaxKind.Optional) return ['', ...choicesOf(node.childNode)];
    return node.kind === SyntaxKind.Wildcard ? ALPHABET : [String.fromCodePoint(...node.chars)];
  };
  return nodes.reduce((starts, node) => starts.flatMap((start) => choicesOf(node).map((end) => start + end)), ['']);
}

/** What no scramble may contain. A fragment that holds a shorter one is left out. */
function blockedFragments() {
  // Amid jumbled letters a word has no context, so even an allowed one can read as its worse sense.
  const rude = Object.keys(cuss).filter((word) => cuss[word] > 0);
  const patterns = englishDataset.build().blacklistedTerms.flatMap(({ pattern }) => spellingsOf(pattern.nodes));
  const all = [...new Set([...unsuitable, ...rude, ...patterns])].filter((text) => /^[a-z]{3,20}$/.test(text));
  const kept = [...BLOCKED_PAIRS];
  for (const text of all.sort((a, b) => a.length - b.length))
    if (!kept.some((part) => text.includes(part))) kept.push(text);
  return kept.sort();
}

/** Only nouns and verbs pass their offence on to their forms: "butter" is not more "butt". */
function basesAmong(words, word) {
  return basesOf(word, (base, part) => part !== 'adj' && words.has(base));
}

/** `dictionary` tells a form of a bad word from a form of a harmless one that happens to look like it. */
function judgeOffence(dictionary) {
  const isFormOfOffensive = (word) =>
    basesAmong(offensive, word).some((base) => dictionary.has(base)) &&
    basesAmong(dictionary, word).every((base) => offensive.has(base));
  return {
    isOffensive: (word) => offensive.has(word) || (isFormOfOffensive(word) && !allowed.has(word) && !milder.has(word)),
    isUnsuitable: (word) =>
      !allowed.has(word) && (unsuitable.has(word) || basesAmong(unsuitable, word).some((base) => dictionary.has(base))),
  };
}

module.exports = { blockedFragments, judgeOffence };
