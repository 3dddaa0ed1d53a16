import { expect } from 'chai';
import { Playthrough } from '../class/playthrough';
import { nextSeed, Random } from '../class/random';

/** Scores a point for each `tap` before its deadline. */
function tapper() {
  return new Playthrough({
    status: 'playing',
    score: 0,
    deadline: 1000,
    play(move) {
      if (move !== 'tap Here') return { refused: 'Only tap.' };
      this.score++;
      return [{ type: 'tap' }];
    },
    expire() {
      this.status = 'over';
      return [{ type: 'timeout' }];
    },
    view: () => ({}),
    moves: () => ['tap Here'],
  });
}

describe('a playthrough', () => {
  it('logs a move tidied, with its time', () => {
    const game = tapper();
    game.play('  TAP \t Here ', 5);
    game.play('tap Here');
    expect(game.log).to.deep.equal([
      { at: 5, move: 'tap Here' },
      { at: 5, move: 'tap Here' },
    ]);
  });

  it('answers a late move with the timeout, and logs a wait', () => {
    const game = tapper();
    expect(game.play('tap Here', 1000)).to.deep.equal([{ type: 'timeout' }]);
    expect([game.score, game.status, game.log]).to.deep.equal([0, 'over', [{ at: 1000, move: 'wait' }]]);
  });

  it('refuses time that goes back or is not whole, and a refusal does not move the clock', () => {
    const game = tapper();
    game.play('wait', 500);
    for (const at of [499, 500.5, NaN, Infinity]) expect(game.play('tap Here', at)).to.have.property('refused');
    expect(game.play('junk', 900)).to.have.property('refused');
    expect(game.now).to.equal(500);
  });

  it('refuses start during a game, and everything after resigning', () => {
    const game = tapper();
    expect(game.play('start').refused).to.include('already');
    game.play('resign');
    expect([game.status, game.moves(), game.deadline]).to.deep.equal(['over', [], undefined]);
    expect(game.play('tap Here').refused).to.include('ended');
  });
});

describe('seeded random numbers', () => {
  it('never change, because records and dailies depend on them', () => {
    const random = new Random('arcade');
    expect(Array.from({ length: 6 }, () => random.below(1000))).to.deep.equal([167, 659, 760, 774, 634, 627]);
    expect(random.shuffled([...'abcdef']).join('')).to.equal('fcebad');
    expect(nextSeed('7')).to.equal('zf0d6zy1ps');
  });

  it('give unrelated first draws for consecutive seeds', () => {
    const firsts = Array.from({ length: 4001 }, (_, seed) => new Random(String(seed)).below(4));
    const repeats = firsts.filter((draw, index) => draw === firsts[index - 1]).length;
    expect(repeats).to.be.within(900, 1100);
  });

  it('carry on from a state that has been through JSON', () => {
    const random = new Random('a');
    const copy = new Random(JSON.parse(JSON.stringify(random.state)));
    expect(copy.below(1e9)).to.equal(random.below(1e9));
  });
});
