// Sorts words into offensive (never shown or accepted), unsuitable (accepted but never shown) and the rest.
const { cuss } = require('cuss');
const naughtyWords = require('naughty-words/en.json');
const { englishDataset, SyntaxKind } = require('obscenity');
const { wordsIn } = require('./corrections');
const { basesOf } = require('./inflections');

/** cuss rates a word 2 when it is likely to be meant as an insult, and lower when it has harmless senses. */
const LIKELY = 2;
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
  const patterns = englishDataset.build().blacklistedTerms.flatMap(({ pattern }) => spellingsOf(pattern.nodes));
  const all = [...new Set([...offensive, ...flagged, ...patterns])].filter((text) => /^[a-z]{3,20}$/.test(text));
  const kept = [];
  for (const text of all.sort((a, b) => a.length - b.length))
    if (!kept.some((part) => text.includes(part))) kept.push(text);
  return kept.sort();
}

/** `dictionary` tells a form of a bad word ("retards") from a form of a harmless one that looks like it ("spices"). */
function judgeOffence(dictionary) {
  const realBases = (word) => basesOf(word, (base, part) => part !== 'adj' && dictionary.has(base));
  return {
    isOffensive(word) {
      if (offensive.has(word)) return true;
      const bases = realBases(word);
      return !allowed.has(word) && !milder.has(word) && bases.length > 0 && bases.every((base) => offensive.has(base));
    },
    isUnsuitable: (word) =>
      !allowed.has(word) && (unsuitable.has(word) || realBases(word).some((base) => unsuitable.has(base))),
  };
}

module.exports = { blockedFragments, judgeOffence };
