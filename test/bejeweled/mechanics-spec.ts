/** The rules of butterflies, poker, the mine and ice. */
import { expect } from 'chai';
import fc from 'fast-check';
import { Bejeweled } from '../../class/bejeweled';
import { makeDeal, openingOf } from '../../class/match3/deal';
import { withMechanics } from '../../class/match3/mechanics';
import { HANDS, possibleHands, rankOf } from '../../class/match3/mechanics/poker-hands';
import { Simulation } from '../../class/match3/solver/simulation';
import { Random } from '../../class/random';
import { MoveAnimation } from '../../src/games/bejeweled/move-animation';
import { checkDeal } from '../../src/games/bejeweled/deal';
import { narrator } from '../../src/games/bejeweled/narrator';
import { policies } from '../../src/games/bejeweled/policies';
import { racing } from '../../src/games/bejeweled/racing';
import { gameOn, played, stepsOf } from '../support/match3-boards';
import { handOf, REFERENCES } from '../support/match3-mechanics';

const BLANK = '- - - - - - - -';

/** A game on a board with these rows, by number, and with `state` in its view. */
function gameWith(mode, rows, state = {}) {
  const picture = Array.from({ length: 8 }, (_, index) => rows[index + 1] ?? BLANK).join('\n');
  const view = gameOn(picture, { mode }).view();
  const board = view.board.map((line, row) =>
    state.earth
      ? Array.from(line, (_, col) =>
          state.earth[`${'abcdefgh'[col]}${row + 1}`] ? '#' : line.replaceAll('#', 'X')[col],
        ).join('')
      : line,
  );
  // Where the deal had earth and `state` has none, there are gems that match nothing.
  const filled = board.map((line, row) => line.replace(/X/g, (_, col) => 'CWABH'[(col + 2 * row) % 5]));
  return Bejeweled.fromView({ ...view, board: filled, ...state }, { mode, seed: 'quiet' });
}

const eventOf = (events, type) => events.find((event) => event.type === type);
const ACROSS = 'S S O S - - - -';

describe('butterflies', () => {
  it('frees one that is matched, for more than the last, and lets the rest climb', () => {
    const game = gameWith('butterflies', { 3: ACROSS }, { butterflies: ['a3', 'h5', 'h6'], freed: 2 });
    const events = played(game, 'swap c3 d3');
    expect(eventOf(events, 'free')).to.deep.equal({ type: 'free', cells: ['a3'], points: 450, freed: 3 });
    expect(game.view().butterflies).to.include.members(['h4', 'h5']);
  });

  it('ends when one must climb from the top row, and not when it arrives there', () => {
    const [arriving, there] = ['h2', 'h1'].map((cell) =>
      gameWith('butterflies', { 3: ACROSS }, { butterflies: [cell] }),
    );
    for (const game of [arriving, there]) played(game, 'swap c3 d3');
    expect([arriving.view().ended, there.view().ended]).to.deep.equal([null, 'spider']);
  });

  it('hints at the butterfly under the spider before a better match', () => {
    const game = gameWith(
      'butterflies',
      { 1: ACROSS, 5: '- - - - - K - -', 6: '- - - K K L K K' },
      { butterflies: ['a1'] },
    );
    expect(game.hint()).to.deep.equal([
      { type: 'hint', swap: ['c1', 'd1'], reason: 'frees the butterfly under the spider' },
    ]);
  });
});

describe('poker', () => {
  it('turns the fruit that was matched, and a wild card for two fruits or a cube', () => {
    const cardOf = (rows, cells) => eventOf(played(gameWith('poker', rows), `swap ${cells}`), 'card').card;
    expect(cardOf({ 3: ACROSS }, 'c3 d3')).to.equal('S');
    expect(cardOf({ 3: 'S S O S O O - -' }, 'c3 d3')).to.equal('?');
    expect(cardOf({ 2: '- - K - - - - -', 3: 'K K L K K - - -' }, 'c2 c3')).to.equal('?');
    expect(cardOf({ 3: '* G - - - - - -' }, 'a3 b3')).to.equal('G');
  });

  it('makes the best of wild cards', () => {
    const cards = fc.array(fc.constantFrom(...'SSOLKG?'), { minLength: 5, maxLength: 5 });
    fc.assert(
      fc.property(cards, (hand) => HANDS[rankOf(hand.join(''))] === handOf(hand)),
      { seed: 1, numRuns: 200 },
    );
  });

  it('shows which hands can still be made', () => {
    expect(possibleHands('SSO')).to.deep.equal(['pair', 'two pair', 'three', 'full house', 'four']);
    expect(possibleHands('SSSS')).to.deep.equal(['four', 'flush']);
  });

  it('tosses a coin for a covered hand only', () => {
    const finish = (cards) =>
      played(gameWith('poker', { 3: ACROSS }, { cards: [...cards], skulls: ['pair'] }), 'swap c3 d3');
    expect(eventOf(finish('SOLK'), 'toss')).to.include({ hand: 'pair' });
    expect(eventOf(finish('SOOK'), 'toss')).to.equal(undefined);
  });

  it('lifts a skull when the meter fills', () => {
    const game = gameWith('poker', { 3: ACROSS }, { cards: [...'SS?S'], skulls: ['pair', 'spectrum'], skullMeter: 60 });
    expect(eventOf(played(game, 'swap c3 d3'), 'hand')).to.include({ hand: 'flush', points: 5000 });
    expect(game.view()).to.deep.include({ skulls: ['pair'], skullMeter: 10, cards: [], hands: 1 });
  });

  it('hints at keeping a flush alive', () => {
    const game = gameWith('poker', { 1: ACROSS, 6: '- - - - K K L K' }, { cards: [...'SSS'] });
    expect(game.hint()[0]).to.deep.include({ swap: ['c1', 'd1'], reason: 'keeps the flush alive' });
  });
});

describe('the mine', () => {
  it('begins with three rows of earth, which cannot be swapped', () => {
    const game = new Bejeweled({ mode: 'mine' });
    expect(game.view().board.slice(5)).to.deep.equal(['########', '########', '########']);
    expect(game.swap('a5', 'a6').refused).to.include('a6 is earth');
  });

  it('digs beside a run, cracks rock, and scores gold', () => {
    const game = gameWith('mine', { 5: ACROSS }, { earth: { a6: 'gold', b6: 'rock', c6: 'boulder', d6: 'soil' } });
    expect(eventOf(played(game, 'swap c5 d5'), 'dig')).to.deep.equal({
      type: 'dig',
      points: 350,
      dug: [{ cell: 'a6', kind: 'gold', points: 250 }],
      cracked: { b6: 'soil', c6: 'rock' },
    });
  });

  it('lets the last cell above the line give way, but not in a deal from before that rule', () => {
    const earth = { a6: 'soil', h7: 'boulder' };
    const dig = eventOf(played(gameWith('mine', { 5: ACROSS }, { earth }), 'swap c5 d5'), 'dig');
    expect(dig.dug.map(({ cell }) => cell)).to.deep.equal(['a6', 'h7']);

    const { position } = gameWith('mine', { 5: ACROSS }, { earth });
    const deal = makeDeal({ mode: 'mine' });
    const view = { ...position.board.layout(), earth };
    const earlier = racing.earlierDeal(deal, 1);
    const old = new Bejeweled(earlier, openingOf(earlier, view));
    expect(eventOf(played(old, 'swap c5 d5'), 'dig').dug).to.have.length(1);
  });

  it('rises by two rows, with more swaps, once only the last row has earth', () => {
    const game = gameWith('mine', { 5: ACROSS }, { earth: { a6: 'soil', h8: 'treasure' }, swapsLeft: 1 });
    played(game, 'swap c5 d5');
    expect(game.view()).to.include({ depth: 2, swapsLeft: 15, ended: null });
    expect(game.view().earth).to.include({ h6: 'treasure' });
    expect(Object.keys(game.view().earth)).to.have.length(17);
  });
});

describe('ice', () => {
  it('is pushed down by a clear, and shattered by an upright run', () => {
    const ice = [7, 5, 1, 4, 0, 0, 0, 0];
    const across = played(gameWith('ice', { 3: ACROSS }, { ice }), 'swap c3 d3');
    expect(eventOf(across, 'melt').ice).to.deep.equal([5, 3, 0, 4, 0, 0, 0, 0]);
    const rows = { 1: 'S - - - - - - -', 2: 'S - - - - - - -', 3: 'O S - - - - - -' };
    const upright = played(gameWith('ice', rows, { ice }), 'swap a3 b3');
    expect(eventOf(upright, 'shatter')).to.deep.equal({ type: 'shatter', columns: ['a'], points: 350, multiplier: 2 });
  });

  it('freezes the board after five seconds at the top', () => {
    const game = new Bejeweled({ mode: 'ice' });
    while (!game.view().ice.includes(8)) game.expire();
    const reached = game.view().seconds;
    while (game.status === 'playing') game.expire();
    expect(game.view()).to.include({ ended: 'frozen', seconds: reached + 5 });
  });
});

for (const [mode, Reference] of Object.entries(REFERENCES)) {
  describe(`${mode}, played by programs`, () => {
    it('agrees with the plain rules move for move, watched or not, and scores the sum of its events', () => {
      const property = fc.property(fc.string(), fc.constantFrom(5, 6, 7, 10), (seed, fruits) => {
        const deal = makeDeal({ mode, seed, fruits });
        const [game, unwatched, reference] = [new Bejeweled(deal), new Bejeweled(deal), new Reference(deal)];
        const random = new Random(seed);
        for (let turn = 0, sum = 0; turn < 70 && game.status === 'playing'; turn++) {
          expect(game.moves()).to.have.members(reference.moves());
          const move = policies[turn % 4 ? 'greedy' : 'random'](game, random);
          for (const { points = 0 } of played(game, move)) sum += points;
          unwatched.play(move, 0, false);
          reference.play(move);
          for (let second = 0; second < 3 && game.deadline; second++) {
            for (const each of [game, unwatched]) each.expire();
            reference.tick();
          }
          expect(game.view(), move).to.deep.include({ ...reference.layout, ...reference.view, score: reference.score });
          expect([game.score, game.view().ended]).to.deep.equal([sum, reference.ending]);
          expect(unwatched.view()).to.deep.equal(game.view());
        }
      });
      fc.assert(property, { numRuns: Number(process.env.FUZZ_RUNS ?? 3) });
    });

    it('has films that end on the board and the score that the move left', () => {
      const deal = makeDeal({ mode, seed: 'motion', fruits: 6 });
      const [game, random] = [new Bejeweled(deal), new Random('motion')];
      for (let turn = 0; turn < 40 && game.status === 'playing'; turn++) {
        const before = game.view();
        const events = played(game, policies.greedy(game, random));
        const motion = new MoveAnimation(before, game.view(), events);
        expect(game.view()).to.deep.include(motion.board.layout());
        expect(motion.figuresAt(motion.fullMs)).to.deep.equal({
          view: game.view(),
          gained: game.score - before.score,
          combo: stepsOf(events).length,
        });
      }
    });

    it('lasts 40 to 150 swaps for greedy, which beats random', () => {
      const [random, greedy] = ['random', 'greedy'].map((policy) => {
        const simulation = new Simulation({ mode, policy, fruits: 7, seed: 'pace', maxMoves: 1000 });
        simulation.run(100, Infinity);
        return simulation;
      });
      expect(greedy.medianMoves).to.be.within(40, 150);
      expect(greedy.score).to.be.above(1.3 * random.score);
    });

    it('gives a hint that owes nothing to the gems to come', () => {
      const view = new Bejeweled({ mode, seed: 'fair' }).view();
      const [one, other] = ['1', '2'].map((seed) => Bejeweled.fromView(view, { mode, seed }).hint());
      expect(one).to.deep.equal(other);
    });

    it('refuses a small board, and says why', () => {
      expect(() => new Bejeweled({ mode, board: 'SOL\nKGC\nSOL' })).to.throw(`${mode} needs a board of 8×8`);
    });
  });
}

describe('two mechanics in one deal', () => {
  const NAMES = ['mine', 'butterflies', 'poker', 'ice'];
  const FIELDS = { mine: 'earth', butterflies: 'freed', poker: 'cards', ice: 'ice' };

  for (const pair of NAMES.flatMap((first, at) => NAMES.slice(at + 1).map((second) => [first, second]))) {
    it(`both act, score and are told of, with ${pair.join(' and ')}`, () => {
      const sprint = makeDeal({ mode: 'sprint', seed: pair.join() });
      const game = new Bejeweled(checkDeal({ ...sprint, rules: { ...sprint.rules, ...withMechanics(...pair) } }));
      expect(game.view()).to.include.keys(pair.map((name) => FIELDS[name]));
      let points = 0;
      while (game.status === 'playing') {
        const before = game.view();
        const events = [...game.swap(...game.hint()[0].swap), ...(game.deadline ? game.expire() : [])];
        points += events.reduce((sum, event) => sum + (event.points ?? 0), 0);
        expect(new MoveAnimation(before, game.view(), events).figuresAt(Infinity).view).to.deep.equal(game.view());
        expect(narrator.brief(events, game.view())).to.include('Plus ');
      }
      expect(game.score).to.equal(points);
    });
  }
});
