/** Checks over all of the derived words, against the public sources themselves. */
import englishWords from 'an-array-of-english-words';
import { expect } from 'chai';
import { cuss } from 'cuss';
import naughtyWords from 'naughty-words/en.json';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { STARTER_WORDS } from '../../class/anagram/starter-words';
import { wordsIn } from '../../scripts/words/corrections';
import { scramble } from '../../src/games/scramble';
import { BANDS, isOffensive } from '../../src/games/scramble/word-data';
import { dataPath } from '../../class/package-info';
import { fixture } from '../support/command';
import { deal, play, sorted, wordsInBand } from './support';

const SEEDS = ['1', '2'];
const capitals = (words) => [...words].map((word) => word.toUpperCase());

describe("Scramble's words", () => {
  let everyWord, everyRound, anagrams, blocked;
  const anagramsOf = (word) => anagrams.get(sorted(word)) ?? [];

  before(() => {
    everyWord = SEEDS.map((seed) => deal({ seed, count: 10_000 }));
    everyRound = deal({ mode: 'twist', count: 10_000 });
    anagrams = new Map();
    for (const word of capitals(englishWords.filter(({ length }) => length <= 8)))
      if (!anagrams.get(sorted(word))?.push(word)) anagrams.set(sorted(word), [word]);
    const allowed = wordsIn('allowed.txt');
    const listed = [...Object.keys(cuss), ...naughtyWords].filter((word) => !allowed.has(word));
    blocked = new Set(capitals([...listed, ...wordsIn('offensive.txt'), ...wordsIn('unsuitable.txt')]));
  });

  it('are at least 6,000 answers of 4 to 8 letters, a thousand or more in each band, each once', () => {
    const words = everyWord[0].words.map(({ word }) => word);
    expect(new Set(words).size).to.equal(words.length).and.to.be.at.least(6000);
    expect(words).to.have.length(BANDS.flatMap(wordsInBand).length);
    expect(words.filter((word) => !/^[A-Z]{4,8}$/.test(word))).to.deep.equal([]);
    for (const band of BANDS) expect(wordsInBand(band).length).to.be.at.least(1000);
  });

  it('accept every answer, and every anagram of it in the dictionary', () => {
    const refused = everyWord[0].words.flatMap((dealt) =>
      [dealt.word, ...anagramsOf(dealt.word)].filter((guess) => {
        const game = play({ ...everyWord[0], words: [dealt] });
        game.play(`guess ${guess.toLowerCase()}`);
        return game.score !== 1;
      }),
    );
    expect(refused).to.deep.equal([]);
  });

  it('are never scrambled into a word, nor into anything that holds a blocked one', () => {
    const fragments = new RegExp([...blocked].filter((word) => /^[A-Z]{3,8}$/.test(word)).join('|'));
    const faults = [...everyWord, everyRound].flatMap(({ words }) =>
      words.flatMap(({ word, orders }) =>
        orders.filter(
          (order) => sorted(order) !== sorted(word) || anagramsOf(word).includes(order) || fragments.test(order),
        ),
      ),
    );
    expect(faults).to.deep.equal([]);
  });

  it("are scrambled into nothing that obscenity's own matcher finds", () => {
    const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
    const orders = everyWord[0].words.flatMap((dealt) => dealt.orders);
    const found = matcher.getAllMatches(orders.join('\n'));
    expect(found.map(({ startIndex, endIndex }) => orders.join('\n').slice(startIndex, endIndex + 1))).to.deep.equal(
      [],
    );
  });

  it('can all be shuffled into another order', () => {
    for (const { words } of everyWord)
      expect(words.filter(({ orders }) => new Set(orders).size !== orders.length || orders.length < 2)).to.deep.equal(
        [],
      );
  });

  it('show no blocked word: not as an answer, another answer, a blank or a part of a clue', () => {
    const shown = [...everyWord[0].words, ...everyRound.words].flatMap(({ word, also, clue }) => [
      word,
      ...also,
      ...clue.toUpperCase().match(/[A-Z]+/g),
    ]);
    expect(shown.filter((word) => blocked.has(word))).to.deep.equal([]);
  });

  it('each have a short clue in plain letters that does not hold the answer', () => {
    const faulty = everyWord[0].words.filter(
      ({ word, clue }) => !/^[ -~]{3,100}$/.test(clue) || clue.toUpperCase().includes(word),
    );
    expect(faulty).to.deep.equal([]);
  });

  it('are corrected where the sources go wrong', () => {
    const clues = new Map(everyWord[0].words.map(({ word, clue }) => [word, clue]));
    for (const word of ['CRIPPLE', 'MIDGET', 'GENOCIDE', 'DATUM', 'GINGER', 'CATS', 'QUICKLY'])
      expect(clues.has(word), word).to.equal(false);
    for (const word of ['CHILD', 'FEATHER', 'BANANA']) expect(clues.has(word), word).to.equal(true);
    expect(clues.get('TIGER')).to.equal('a big striped cat');
    expect(wordsInBand('easy')).to.include('CANDY');
  });

  it('see a blocked word through doubled letters', () => {
    expect(['XCRAPX', 'CRAAP', 'CARP'].map((text) => isOffensive(text))).to.deep.equal([true, true, false]);
  });

  it('give every round of twist 10 to 30 blanks, in a deal that a record may hold', () => {
    expect(everyRound.words.length).to.be.at.least(1000);
    expect(
      everyRound.words.filter(({ word, also }) => word.length !== 6 || also.length < 9 || also.length > 29),
    ).to.deep.equal([]);
    expect(scramble.checkDeal(everyRound)).to.deep.equal(everyRound);
  });

  it('give twist every harmless word of the dictionary that the letters make', () => {
    const [{ word, also, rare }] = deal({ mode: 'twist', sample: true }).words;
    const fitting = new RegExp(`^(?=...)${sorted(word).replace(/./g, '$&?')}$`);
    const expected = [...anagrams.keys()].filter((letters) => fitting.test(letters)).flatMap(anagramsOf);
    expect([word, ...also, ...rare]).to.include.members(expected);
    expect(also).to.include.members(['RED', 'GRADE', 'DANGER']);
  });

  it('agree with the starter words on their anagrams', () => {
    for (const { word, also, rare } of STARTER_WORDS)
      expect([word, ...also, ...rare]).to.have.members(anagramsOf(word));
  });

  it('are built the same every time and everywhere, which keeps what each seed deals', () => {
    const digest = createHash('sha256');
    const names = readdirSync(dataPath('words'), { recursive: true, encoding: 'utf8' });
    for (const name of names.filter((name) => /[a-z\d]\.(txt|gz)$/.test(name)).sort()) {
      const bytes = readFileSync(dataPath(`words/${name}`));
      // Each Node's zlib packs the same text differently.
      digest.update(name.endsWith('.gz') ? gunzipSync(bytes) : bytes);
    }
    const pinned = readFileSync(fixture('words', 'built.sha256'), 'utf8').trim();
    expect(digest.digest('hex'), 'after a change to the words, update built.sha256').to.equal(pinned);
  });

  it('come with the licence of each source', () => {
    const notice = readFileSync(dataPath('words/NOTICE.txt'), 'utf8');
    for (const holder of [
      'Kevin Atkinson',
      'Princeton',
      'Zeke Sikelianos',
      'Titus Wormer',
      'Joseph Liu',
      'Attribution 4.0',
    ])
      expect(notice).to.include(holder);
  });
});
