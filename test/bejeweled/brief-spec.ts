/** Play by ear. */
import { expect } from 'chai';
import { Bejeweled } from '../../class/bejeweled';
import { chapterOf, CHAPTERS, puzzlesOf } from '../../class/match3/puzzles/chapters';
import { PUZZLES } from '../../class/match3/puzzles/list';
import { Random } from '../../class/random';
import { bejeweled } from '../../src/games/bejeweled';
import { narrator } from '../../src/games/bejeweled/narrator';
import { bestOn } from '../../src/games/bejeweled/progress';
import { gameOn, played } from '../support/match3-boards';
import { Home } from '../support/player';

/** Takes the first swap that it is told of each time, and gives all that it heard. */
function listen(game) {
  const heard = [];
  for (
    let said = narrator.parse('options', game.view());
    game.moves().length > 0 && heard.length < 40;
    heard.push(said)
  )
    said = narrator.brief(played(game, `swap ${/Options: (\w\d \w\d)/.exec(said)[1]}`), game.view());
  return heard;
}

describe('Bejeweled by ear', () => {
  for (const { name: mode } of bejeweled.modes.filter(
    ({ name, inPlain }) => inPlain !== 'refused' && name !== 'duel',
  )) {
    it(`tells a swap of ${mode} in 35 words at most, on average, and they are enough to go on`, () => {
      const options = (index) => ({ mode, seed: `${index}`, ...(mode === 'puzzle' && { puzzle: 20 * index }) });
      const heard = [1, 2, 3, 4, 5].flatMap((index) => listen(new Bejeweled(options(index))));
      expect(heard.join(' ').split(' ').length / heard.length).to.be.at.most(35);
      expect(heard.join(' ')).not.to.match(/undefined|NaN/);
    });
  }

  it('tells of the better swaps first', () => {
    const totals = { listening: 0, random: 0 };
    for (let seed = 0; seed < 20; seed++) {
      const [listening, guessing] = [0, 1].map(() => new Bejeweled({ mode: 'sprint', seed: `${seed}` }));
      const random = new Random('guess');
      listen(listening);
      while (guessing.status === 'playing') guessing.play(random.pick(guessing.moves()));
      totals.listening += listening.score;
      totals.random += guessing.score;
    }
    expect(totals.listening).to.be.above(1.3 * totals.random);
  });

  it('lists the swaps of a fruit or a cell, with what they match', () => {
    const view = gameOn('S S O S - / - - - - - / - - K - - / K K L K! -').view();
    expect(narrator.parse('options kiwi', view)).to.equal(
      'Options: c3 c4, 4 kiwis with flame; c4 d4, 3 kiwis with flame.',
    );
    expect(narrator.parse('o a1', view)).to.equal('Options: c1 d1, 3 strawberries.');
    expect(narrator.parse('specials', view)).to.equal('Specials: d4 kiwi flame.');
  });
});

describe('chapters of puzzles', () => {
  it('hold every puzzle once, in order, with one par to a chapter', () => {
    expect(CHAPTERS.flatMap(puzzlesOf)).to.deep.equal(PUZZLES.map((_, index) => index + 1));
    PUZZLES.forEach(([par], index) => expect(par).to.equal(2 + CHAPTERS.indexOf(chapterOf(index + 1))));
  });

  it("keep the better of two machines' results", () => {
    const memory = new Home().memory('bejeweled');
    for (const swaps of [4, 'torn', 2, 5]) memory.remember('puzzle 3', swaps);
    expect(bestOn(memory, 3)).to.equal(2);
  });
});
