import { expect } from 'chai';
import fc from 'fast-check';
import { fingerprint } from '../../class/random';
import { scramble } from '../../src/games/scramble';
import { addDays } from '../../src/text/days';
import { arcade } from '../support/command';
import { deal, play, sorted, typesOf } from './support';

const entry = (word, clue) => ({ word, clue, also: [], rare: [], orders: [[...word].reverse().join('')] });

/** CAT gives C and T, and HORSE gives O. */
const SMALL = {
  ...deal({ mode: 'jumble' }),
  words: [{ ...entry('CAT'), also: ['ACT'] }, entry('HORSE'), { ...entry('COT', 'a small bed'), clueIsFree: true }],
  rings: [[0, 2], [1]],
};

function after(...moves) {
  const game = play(SMALL);
  return { game, events: moves.map((move) => game.play(move)).at(-1) };
}

describe('jumble', () => {
  it('gathers the ringed letters of a word that is solved, passed, or solved as an anagram', () => {
    for (const move of ['guess cat', 'pass', 'guess act']) {
      const { game, events } = after(move);
      expect(events).to.deep.include({ type: 'gather', letters: 'CT' });
      expect(game.view()).to.deep.include({ ringed: 'CT', rings: [1], finale: false, clue: null });
    }
  });

  it('gives the finale with its clue, for no hint, and scores it 3', () => {
    const { game, events } = after('guess cat', 'guess horse');
    expect(typesOf(events)).to.deep.equal(['correct', 'gather', 'finale', 'word']);
    expect(game.view()).to.include({ ringed: 'CTO', finale: true, clue: 'a small bed', hints: 0 });
    expect(game.play('hint')).to.deep.equal([{ type: 'letter', placed: 'C' }]);
    game.play('guess cot');
    expect([game.status, game.score, game.view().points]).to.deep.equal(['won', 5, 5]);
    expect(scramble.daily.share(game.view(), game.score, SMALL)).to.equal('🟩🟩 🟨 5/5');
  });

  it('scores nothing for a finale that is passed, and gathers nothing from a word that ends the game', () => {
    expect(after('guess cat', 'guess horse', 'pass').game.score).to.equal(2);
    const { game } = after('guess tca', 'guess tac', 'guess atc');
    expect([game.status, game.view().ringed]).to.deep.equal(['over', '']);
  });

  it('breaks a tie by strikes, then by time, and puts a game without a clock last', () => {
    const keyOf = (strikes, at) => scramble.tieBreak({ strikes }, { deal: SMALL, log: [{ at, move: 'pass' }] });
    expect(keyOf(1, 9000)).to.deep.equal([1, 9000]);
    expect(keyOf(0, 0)[1]).to.be.above(1e9);
    expect(scramble.tieBreak({ strikes: 0 }, { deal: deal(), log: [] })).to.equal(undefined);
  });

  it('deals six words that grow longer, whose rings spell a finale of 8 to 10 letters', () => {
    const property = fc.property(fc.string(), (seed) => {
      const { words, rings } = deal({ mode: 'jumble', seed });
      const lengths = words.slice(0, 6).map(({ word }) => word.length);
      expect(lengths).to.deep.equal(lengths.toSorted());
      expect(words[6].word.length).to.be.within(8, 10);
      for (const places of rings) expect(new Set(places).size).to.be.within(1, 2);
      const ringed = rings.flatMap((places, index) => places.map((place) => words[index].word[place]));
      expect(sorted(ringed)).to.equal(sorted(words[6].word));
    });
    fc.assert(property, { numRuns: 60, seed: 1 });
  });

  it('refuses a stored deal whose rings lie off its words', () => {
    expect(scramble.checkDeal(JSON.parse(JSON.stringify(SMALL))).rings).to.deep.equal(SMALL.rings);
    for (const rings of [[[0, 3], [1]], [[0, 1, 2]], [[0], [1]]])
      expect(() => scramble.checkDeal({ ...SMALL, rings })).to.throw('rings');
  });

  it('is told in sentences', () => {
    const { stdout } = arcade(['scramble', '--mode', 'jumble', '--seed', '1'], { input: 'wine\npass\nrepeat\n' });
    expect(stdout).to.include('WINE is right! You have 1 point.\nIt gives I to the finale.\nWord 2 of 6');
    expect(stdout).to.include('For the finale you have I L.');
  });

  describe('as the daily', () => {
    let days;
    before(() => {
      const wordsOn = (daily) => deal({ mode: 'jumble', daily }).words.map(({ word }) => word);
      days = Array.from({ length: 450 }, (_, day) => wordsOn(addDays('2026-12-26', day)));
    });

    it('begins on 2026-12-26', () => {
      expect(scramble.daily.on('2026-12-25')).to.deep.equal({ mode: 'classic', flags: { count: 7 } });
      expect(scramble.daily.on('2026-12-26')).to.deep.equal({ mode: 'jumble' });
    });

    it('brings no word back within a year, even as its words come round again', () => {
      const lastSeen = new Map();
      const gaps = [];
      days.forEach((words, day) => {
        for (const word of words) {
          if (lastSeen.has(word)) gaps.push(day - lastSeen.get(word));
          lastSeen.set(word, day);
        }
      });
      expect(gaps).not.to.be.empty;
      expect(Math.min(...gaps)).to.be.above(366);
    });

    it('keeps its calendar', () => {
      expect(days[0].join(' ')).to.equal('BULK SKULL ARCADE SPECIAL BEDROCK ETERNITY BLACKBIRD');
      expect(fingerprint(days.join())).to.equal('rz2r7g890t');
    });
  });
});
