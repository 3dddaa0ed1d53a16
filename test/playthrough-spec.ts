import { expect } from 'chai';
import fc from 'fast-check';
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

/** Rings every second, and is over at the `last` ring. A `tap` scores the rings so far. */
function bell(last = Infinity) {
  let rings = 0;
  return new Playthrough({
    status: 'playing',
    score: 0,
    deadline: 1000,
    play(move) {
      if (move !== 'tap') return { refused: 'Only tap.' };
      this.score += rings;
      return [{ type: 'tap' }];
    },
    expire() {
      this.deadline += 1000;
      if (++rings === last) this.status = 'over';
      return [{ type: rings === last ? 'timeout' : 'ring' }];
    },
    view: () => ({ rings }),
    moves: () => ['tap'],
  });
}

describe('a deadline that recurs', () => {
  const types = (events) => events.map(({ type }) => type).join(' ');

  it('fires as often as it is due, and then the move is played', () => {
    const game = bell();
    expect(types(game.play('tap', 3000))).to.equal('ring ring ring tap');
    expect([game.score, game.log]).to.deep.equal([3, [{ at: 3000, move: 'tap' }]]);
  });

  it('takes the place of the move only by ending the game', () => {
    const game = bell(2);
    expect(types(game.play('tap', 9000))).to.equal('ring timeout');
    expect([game.score, game.log]).to.deep.equal([0, [{ at: 9000, move: 'wait' }]]);
  });

  it('is reported beside the refusal of a move that came after it', () => {
    const game = bell();
    const { refused, events } = game.play('junk', 2500);
    expect([refused, types(events), game.now]).to.deep.equal(['Only tap.', 'ring ring', 2500]);
  });

  it('refuses a time that it would take too long to reach', () => {
    const game = bell();
    expect(game.play('tap', Number.MAX_SAFE_INTEGER).refused).to.include('too far ahead');
    expect(game.view().rings * 1000).to.equal(game.now);
  });

  it('replays a log of version 1.0, which has a wait for each firing', () => {
    const game = bell(3);
    for (const at of [3000, 3000, 3001]) expect(game.play('wait', at, false)).to.be.an('array');
    expect([game.status, game.view(), game.log.length]).to.deep.equal(['over', { rings: 3 }, 3]);
  });

  it('leaves a log that gives the same game again', () => {
    const steps = fc.array(fc.tuple(fc.constantFrom('tap', 'wait', 'junk'), fc.nat(3000)));
    const property = fc.property(steps, (moves) => {
      const [game, again] = [bell(8), bell(8)];
      for (const [move, pause] of moves) game.play(move, game.now + pause);
      for (const { move, at } of game.log) expect(again.play(move, at, false)).to.be.an('array');
      expect([again.score, again.view(), again.log]).to.deep.equal([game.score, game.view(), game.log]);
    });
    fc.assert(property, { seed: 1 });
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
