/** The words of which `word` could be a regular form with this ending: "hop" and "hope" for "hoped". */
function basesBefore(word, ending) {
  if (!word.endsWith(ending)) return [];
  const stem = word.slice(0, -ending.length);
  const bases = ending === 's' ? (stem.endsWith('s') ? [] : [stem]) : [stem, `${stem}e`];
  if (ending !== 's' && stem.at(-1) === stem.at(-2)) bases.push(stem.slice(0, -1));
  if (ending !== 's' && stem.endsWith('i')) bases.push(`${stem.slice(0, -1)}y`);
  if (ending === 'ing' && stem.endsWith('y')) bases.push(`${stem.slice(0, -1)}ie`);
  return bases.filter((base) => base.length >= 3);
}

/** The parts of speech that take each ending. */
const ENDINGS = { s: ['noun', 'verb'], es: ['noun', 'verb'], ed: ['verb'], ing: ['verb'], er: ['adj'], est: ['adj'] };

/** The words of which `word` is a regular form. `isA(base, part)` says whether a base can be that part of speech. */
function basesOf(word, isA) {
  return Object.entries(ENDINGS).flatMap(([ending, parts]) =>
    basesBefore(word, ending).filter((base) => parts.some((part) => isA(base, part))),
  );
}

module.exports = { basesOf };
