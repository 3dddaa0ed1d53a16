/** The regular endings, and the parts of speech that take each. */
const ENDINGS = Object.entries({
  s: ['noun', 'verb'],
  es: ['noun', 'verb'],
  ed: ['verb'],
  ing: ['verb'],
  er: ['adj'],
  est: ['adj'],
});
const SHORTEST_BASE = 3;

/** How a word may have been spelt before it took `ending`: "hop" or "hope" for the "hop" of "hoped". */
function spellingsBefore(stem, ending) {
  if (ending === 's') return stem.endsWith('s') ? [] : [stem];
  const spellings = [stem, `${stem}e`];
  if (stem.at(-1) === stem.at(-2)) spellings.push(stem.slice(0, -1));
  if (stem.endsWith('i')) spellings.push(`${stem.slice(0, -1)}y`);
  if (ending === 'ing' && stem.endsWith('y')) spellings.push(`${stem.slice(0, -1)}ie`);
  return spellings;
}

/** The words of which `word` is a regular form. `isA(base, part)` says whether a base can be that part of speech. */
function basesOf(word, isA) {
  const bases = [];
  for (const [ending, parts] of ENDINGS) {
    if (!word.endsWith(ending)) continue;
    for (const base of spellingsBefore(word.slice(0, -ending.length), ending))
      if (base.length >= SHORTEST_BASE && parts.some((part) => isA(base, part))) bases.push(base);
  }
  return bases;
}

module.exports = { basesOf };
