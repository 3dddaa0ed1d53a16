// Derives the Spanish, French, Portuguese and Dutch words. No dictionary ships: each answer carries its anagrams.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { groupBy, selectionsOf, sorted, withOffsets } = require('../files');
const { blockedFragments } = require('../offence');
const { forEachWord } = require('./hunspell');

/** In the order of the columns in the level files. */
const LANGUAGES = ['es', 'fr', 'pt', 'nl'];
const LEVELS = [1, 2, 3];
const LETTERS = { least: 3, most: 12 };
/** An answer's difficulty is its length and its level. */
const HARDEST = { easy: 7, medium: 9 };
/** By their meanings. With an s, these would be other words, and rare ones. */
const HAS_NO_PLURAL = /^to |^(?:each|above|nothing|but)$/;
const SHORTEST_PART = 2;
const TWIST = { letters: 6, shortest: 3, fewestBlanks: 7, mostBlanks: 30 };

const fold = (word) => word.replaceAll('œ', 'oe').normalize('NFD').replace(/\p{M}/gu, '');
const lettersOf = (word) => sorted(fold(word));

function linesOf(name) {
  return readFileSync(join(__dirname, name), 'utf8')
    .split('\n')
    .filter((line) => line && !line.startsWith('#'));
}

function wordsIn(name, language) {
  return linesOf(name)
    .find((line) => line.startsWith(`${language}: `))
    .split(' ')
    .slice(1);
}

const hashes = [];

/** A number that anagrams share. It is quick enough to sift millions of words. */
function hashOf(word) {
  let hash = 0;
  for (let at = 0; at < word.length; at++)
    hash += hashes[word.charCodeAt(at)] ??= [...fold(word[at])].reduce(
      (sum, letter) => sum + (letter.charCodeAt(0) ** 7 % 16_777_213),
      0,
    );
  return hash;
}

/** Each word once, with all its meanings, in the order of the files. */
function listedIn(language) {
  const rows = LEVELS.flatMap((level) =>
    linesOf(`level-${level}.txt`).map((line) => {
      const [meaning, ...words] = line.split(' ');
      if (words.length !== LANGUAGES.length) throw new Error(`level-${level}.txt needs five columns in: ${line}`);
      return { word: words[LANGUAGES.indexOf(language)], meaning: meaning.replaceAll('_', ' '), level };
    }),
  );
  // A meaning that is spelt like its word would give that away.
  const usable = rows.filter(
    ({ word, meaning }) =>
      fold(word) !== meaning.split(' (')[0].toLowerCase() &&
      word.length >= LETTERS.least &&
      word.length <= LETTERS.most,
  );
  return [...groupBy(usable, ({ word }) => word)].map(([word, senses]) => ({
    word,
    clue: [...new Set(senses.map(({ meaning }) => meaning))].join('; '),
    difficulty: word.length + senses[0].level,
  }));
}

/** The compounds of two parts that use all of these sorted letters. */
function compoundsOf(letters, firsts, lasts) {
  return selectionsOf(letters, SHORTEST_PART).flatMap((part) => {
    if (!firsts.has(part)) return [];
    const rest = [...part].reduce((left, letter) => left.replace(letter, ''), letters);
    return firsts.get(part).flatMap((first) => (lasts.get(rest) ?? []).map((last) => first + last));
  });
}

/** The dictionary's words that are made of these letters, by their sorted letters. */
function dictionaryOf(language, wanted) {
  const [wantedHashes, found] = [new Set(wanted.map(hashOf)), new Set()];
  const parts = forEachWord(language, LETTERS.most, (word) => wantedHashes.has(hashOf(word)) && found.add(word));
  const [firsts, lasts] = [parts.firsts, parts.lasts].map((forms) => groupBy([...forms], lettersOf));
  for (const letters of firsts.size > 0 ? new Set(wanted.map(lettersOf)) : [])
    for (const compound of compoundsOf(letters, firsts, lasts)) found.add(compound);
  return groupBy([...found].sort(), lettersOf);
}

/** The public lists flag many everyday words, so they only keep words out of sight. */
function flaggedIn(language) {
  const rated = language === 'nl' ? {} : require(`cuss/${language}`).cuss;
  return [...require(`naughty-words/${language}.json`), ...Object.keys(rated).filter((word) => rated[word] > 0)].map(
    fold,
  );
}

function filesFor(language) {
  const listed = listedIn(language);
  const hiddenIn = (word) =>
    fold(word).length === TWIST.letters && word.length === TWIST.letters
      ? selectionsOf(fold(word), TWIST.shortest)
      : [];
  const dictionary = dictionaryOf(
    language,
    listed.flatMap(({ word }) => [word, ...hiddenIn(word)]),
  );
  const anagramsOf = (letters) => dictionary.get(lettersOf(letters)) ?? [];
  const unknown = listed.filter(({ word }) => !anagramsOf(word).includes(word));
  if (unknown.length > 0)
    throw new Error(`The ${language} dictionary lacks ${unknown.map(({ word }) => word).join(' ')}`);

  const offensive = new Set(wordsIn('offensive.txt', language).flatMap((word) => [fold(word), `${fold(word)}s`]));
  const flagged = new Set([...offensive, ...flaggedIn(language)]);
  const isOffensive = (word) => offensive.has(fold(word));
  // An anagram of an obscenity is left out altogether, so that no right answer need ever be refused.
  const answers = listed.filter(({ word }) => !anagramsOf(word).some(isOffensive));
  const plurals =
    language === 'nl'
      ? []
      : answers
          .filter(({ word, clue }) => !HAS_NO_PLURAL.test(clue) && /[aeo]$/.test(word))
          .map(({ word }) => `${word}s`);
  const others = [...wordsIn('short-words.txt', language), ...plurals].filter((word) => !flagged.has(fold(word)));
  const familiar = new Set([...answers.map(({ word }) => word), ...others].filter((word) => !word.includes('œ')));

  /** Accents do not count in a guess, so of the words that differ only in those, the most familiar stands for all. */
  const othersAmong = (words, answer) =>
    [
      ...groupBy(
        words.filter((word) => !isOffensive(word) && fold(word) !== fold(answer)),
        fold,
      ).values(),
    ].map((alike) => alike.find((word) => familiar.has(word))?.toUpperCase() ?? alike[0]);
  const lineOf = ({ word, clue }, words) => [word.toUpperCase(), words.join(' '), clue].join('\t');
  const graded = answers.toSorted((a, b) => a.difficulty - b.difficulty);
  const bands = groupBy(graded, ({ difficulty }) =>
    difficulty <= HARDEST.easy ? 'easy' : difficulty <= HARDEST.medium ? 'medium' : 'hard',
  );
  const racks = graded.flatMap((answer) => {
    const hidden = othersAmong(hiddenIn(answer.word).flatMap(anagramsOf), answer.word).filter(
      (word) => !word.includes('œ'),
    );
    const blanks = 1 + hidden.filter((word) => word === word.toUpperCase()).length;
    return blanks >= TWIST.fewestBlanks && blanks <= TWIST.mostBlanks ? lineOf(answer, hidden) : [];
  });
  const blocked = new Set([...blockedFragments(), ...[...flagged].filter((word) => /^[a-z]{3,}$/.test(word))]);
  return [
    ...[...bands].map(([band, words]) => [
      `${band}.txt`,
      withOffsets(words.map((answer) => lineOf(answer, othersAmong(anagramsOf(answer.word), answer.word)))),
    ]),
    ['twist.txt', withOffsets(racks)],
    ['course.txt', answers.map(({ word, clue }) => `${word.toUpperCase()}\t${clue}`).join('\n')],
    ['blocked.txt', [...blocked].sort().join('\n').toUpperCase()],
  ].map(([name, content]) => [`${language}/${name}`, content]);
}

/** The content of each file, by its path. */
function languageFiles() {
  return Object.fromEntries(LANGUAGES.flatMap(filesFor));
}

module.exports = { languageFiles };
