import { expect } from 'chai';
import { Bejeweled } from '../../class/bejeweled';
import { makeDeal } from '../../class/match3/deal';
import { solverScore } from '../../src/games/bejeweled/stars';
import { gameOn, played } from '../support/match3-boards';

const hintOf = (game) => played(game, 'hint')[0];

describe('the Bejeweled solver', () => {
  it('takes five in a line over three, and says why', () => {
    const game = gameOn('L L K L - / - - - - - / - - S - - / S S O S S');
    expect(hintOf(game)).to.deep.equal({ type: 'hint', swap: ['c3', 'c4'], reason: 'makes a cube' });
  });

  it('plays a small match that sets up a large one', () => {
    const game = gameOn('- - S - - - - - / - - L - - - - - / - - L - - - - - / - - G L - K K O / S S O S S - - K');
    expect(hintOf(game)).to.deep.include({ swap: ['c4', 'd4'], reason: 'sets up a cube' });
  });

  it('keeps a cube for later, but not past the last swap', () => {
    const deal = makeDeal({ mode: 'sprint', seed: 'cube' });
    const board = [`*${deal.board[0].slice(1)}`, ...deal.board.slice(1)];
    const hintWith = (swapLimit) => hintOf(new Bejeweled({ ...deal, board, rules: { ...deal.rules, swapLimit } }));
    expect(hintWith(30).swap).not.to.include('a1');
    expect(hintWith(1)).to.include({ reason: 'sets off a cube' });
  });

  it('cannot see the coming refills', () => {
    for (let seed = 0; seed < 10; seed++) {
      const deal = makeDeal({ seed: `${seed}` });
      const elsewhere = { ...deal, seed: 'another', refill: 'SSSSSSOOOOOO' };
      expect(hintOf(new Bejeweled(elsewhere))).to.deep.equal(hintOf(new Bejeweled(deal)));
    }
  });

  it('marks the game as assisted, and changes nothing else', () => {
    const [hinted, untouched] = [new Bejeweled(), new Bejeweled()];
    const { swap } = hintOf(hinted);
    expect(hinted.swap(...swap)).to.deep.equal(untouched.swap(...swap));
    expect([hinted.assisted, untouched.assisted]).to.deep.equal([true, false]);
  });

  it('is not asked when nobody is watching', () => {
    const game = new Bejeweled();
    expect(game.play('hint', 0, false)).to.deep.equal([]);
    expect(game.assisted).to.equal(true);
  });

  it("sets the daily's fifth star by playing the same deal", () => {
    const deal = makeDeal({ mode: 'sprint', seed: 'a day' });
    const game = new Bejeweled(deal);
    while (game.status === 'playing') game.swap(...hintOf(game).swap);
    let score;
    while (score === undefined) score = solverScore(deal);
    expect(score).to.equal(game.score);
  });
});
