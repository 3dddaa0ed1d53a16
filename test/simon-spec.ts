import { expect } from 'chai';
import fc from 'fast-check';
import { isRefusal } from '../class/engine';
import { Playthrough } from '../class/playthrough';
import { PADS, Simon } from '../class/simon';
import { simon as game } from '../src/games/simon';
import { GAP_MS, signalMs } from '../src/games/simon/sounds';
import { makeSetup } from '../src/session/setup';
import { testArcade } from './support/memory-terminal';
import { colorsOf, keysFor, otherThan } from './support/simon-play';

/** A game under way in which Simon gives these colours first. */
function gameOf(letters, rules = {}) {
  const simon = new Simon({ ...rules, opening: colorsOf(letters) });
  simon.start();
  return simon;
}

/** Presses each letter's pad, spaces aside, and gives the events of the last press. */
function press(simon, letters) {
  return colorsOf(letters.replaceAll(' ', ''))
    .map((color) => simon.press(color))
    .at(-1);
}

function shown(events) {
  return keysFor(events.find(({ type }) => type === 'show').colors);
}

/** Plays without a mistake until the game ends or `rounds` are done, and gives the last sequence shown. */
function playWell(simon, rounds) {
  let sequence = shown(simon.start());
  for (let round = 0; round < rounds; round++) {
    const events = press(simon, sequence);
    if (simon.status !== 'playing') break;
    sequence = shown(events);
  }
  return sequence;
}

const dealOf = (request) => makeSetup(testArcade().player, { game, ...request }).deal('seed');

describe('Simon', () => {
  describe('classic', () => {
    it('is at level 0 until it starts, and then shows one colour', () => {
      const simon = new Simon({ opening: ['red'] });
      expect(simon.view().level).to.equal(0);
      expect(simon.press('red')).to.have.property('refused');
      expect(simon.start()).to.deep.equal([{ type: 'show', colors: ['red'], level: 1 }]);
      expect(simon.start()).to.have.property('refused');
    });

    it('counts right presses, then shows the whole sequence, one longer', () => {
      const simon = gameOf('grb');
      expect(shown(press(simon, 'g'))).to.equal('gr');
      expect(press(simon, 'g')).to.deep.equal([{ type: 'press', color: 'green' }]);
      expect(simon.view()).to.include({ level: 2, entered: 1 });
      expect(shown(press(simon, 'r'))).to.equal('grb');
      expect(simon.view()).to.include({ level: 3, entered: 0 });
    });

    it('adds a colour and raises the level with nextSequence', () => {
      const simon = new Simon({ opening: colorsOf('yb') });
      expect([simon.nextSequence(), simon.nextSequence()].map(shown)).to.deep.equal(['y', 'yb']);
      expect(simon.view().level).to.equal(2);
    });

    it('ends at a mistake, saying what was due, and scores the longest sequence repeated', () => {
      const simon = gameOf('grb');
      expect(press(simon, 'g gr gy')).to.deep.equal([{ type: 'mistake', pressed: 'yellow', due: 'red' }]);
      expect(simon).to.include({ status: 'over', score: 2 });
      for (const outcome of [simon.press('red'), simon.nextSequence(), simon.look()])
        expect(outcome).to.have.property('refused');
    });

    it('has no time limit and no last level', () => {
      const simon = new Simon();
      playWell(simon, 40);
      expect(simon).to.include({ status: 'playing', score: 40, deadline: undefined });
    });

    it('gives each seed its own sequence, the same in every release', () => {
      const sequenceOf = (seed) => playWell(new Simon({ seed }), 11);
      expect(['1', '2'].map(sequenceOf)).to.deep.equal(['yrbyggyyybyb', 'yggybbggrggr']);
    });

    it('draws the four colours about equally often', () => {
      const firsts = Array.from({ length: 2000 }, (_, seed) => shown(new Simon({ seed: `${seed}` }).start()));
      for (const letter of 'gryb') expect(firsts.filter((first) => first === letter).length).to.be.within(430, 570);
    });

    it('keeps the sequence out of the view until the end', () => {
      expect(gameOf('g').view()).to.deep.equal(gameOf('b').view());
      const playthrough = new Playthrough(new Simon({ opening: ['blue'] }));
      playthrough.play('resign');
      expect(playthrough.view().sequence).to.deep.equal(['blue']);
    });

    it('lists the four presses, takes them in any case, and refuses all else', () => {
      const simon = gameOf('g');
      expect(simon.moves()).to.deep.equal(['press green', 'press red', 'press yellow', 'press blue']);
      for (const move of ['press', 'press pink', 'press green red', 'green', 'look twice'])
        expect(simon.play(move), move).to.have.property('refused');
      expect(simon.play('PRESS Green')[0]).to.deep.equal({ type: 'press', color: 'green' });
    });
  });

  describe('a second look', () => {
    it('shows the sequence, starts the round over and marks the game as assisted', () => {
      const simon = gameOf('gr');
      press(simon, 'g g');
      expect(shown(simon.play('look'))).to.equal('gr');
      expect(simon.view().entered).to.equal(0);
      expect(simon.assisted).to.equal(true);
    });

    it('is free in the first round', () => {
      const simon = gameOf('g');
      simon.look();
      expect(simon.assisted).to.equal(false);
    });
  });

  it('in latest shows only the new colour, and asks for all', () => {
    const simon = gameOf('grb', { mode: 'latest' });
    expect(press(simon, 'g gr').at(-1)).to.deep.equal({ type: 'show', colors: ['blue'], level: 3 });
    expect(shown(simon.look())).to.equal('grb');
    expect(press(simon, 'b')[0]).to.include({ type: 'mistake', due: 'green' });
  });

  it('in reverse asks for the sequence backwards', () => {
    const simon = gameOf('grb', { mode: 'reverse' });
    expect(shown(press(simon, 'g rg'))).to.equal('grb');
    expect(press(simon, 'g')[0]).to.include({ type: 'mistake', due: 'blue' });
  });

  describe('toy', () => {
    it('allows three seconds for each press', () => {
      const simon = gameOf('gr', { mode: 'toy' });
      simon.press('green', 2999);
      simon.press('green', 5998);
      expect(simon.view(6998).timeLeft).to.equal(2000);
      expect(simon.press('red', 8998)).to.deep.equal([{ type: 'timeout', due: 'red' }]);
      expect(simon).to.include({ status: 'over', score: 1 });
    });

    [8, 14, 20, 31].forEach((goal, index) =>
      it(`is won at ${goal} on skill ${index + 1}`, () => {
        const simon = new Simon(dealOf({ mode: 'toy', flags: { skill: index + 1 } }));
        expect(playWell(simon, 50)).to.have.length(goal);
        expect(simon).to.include({ status: 'won', score: goal });
      }),
    );

    it('has no time limit in plain mode', () => {
      expect(dealOf({ mode: 'toy', plain: true })).to.include({ pressMs: null, goal: 8 });
    });

    it('quickens after 5 and after 13, and never flashes more than three times a second', () => {
      expect([1, 5, 6, 13, 14, 31].map(signalMs)).to.deep.equal([420, 420, 320, 320, 220, 220]);
      expect(signalMs(31) + GAP_MS).to.be.above(1000 / 3);
    });
  });

  describe('add', () => {
    it('has each player in turn repeat all and add one', () => {
      const simon = gameOf('g', { mode: 'add', players: 3 });
      press(simon, 'g');
      expect(simon.view()).to.include({ player: 1, adding: true });
      expect(press(simon, 'b')).to.deep.equal([{ type: 'add', color: 'blue', player: 1 }]);
      expect(simon.view()).to.include({ player: 2, adding: false, level: 2, entered: 0 });
      press(simon, 'gby gbyr');
      expect(simon.view()).to.include({ player: 1, level: 4 });
      expect(press(simon, 'gbyy')[0]).to.include({ type: 'mistake', due: 'red' });
      expect(simon).to.include({ status: 'over', score: 3 });
    });

    it('is won by repeating 31', () => {
      const simon = gameOf('g', { mode: 'add', players: 1 });
      for (let length = 1; length < 31; length++) press(simon, 'g'.repeat(length + 1));
      expect(press(simon, 'g'.repeat(31)).at(-1).type).to.equal('win');
      expect(simon).to.include({ status: 'won', score: 31 });
    });
  });

  describe('knockout', () => {
    it('shares the pads out evenly', () => {
      expect([2, 3, 4].map((players) => gameOf('g', { mode: 'knockout', players }).view().owners)).to.deep.equal([
        { green: 1, red: 2, yellow: 1, blue: 2 },
        { green: 1, red: 2, yellow: 3 },
        { green: 1, red: 2, yellow: 3, blue: 4 },
      ]);
    });

    it('puts out the pad that was due, and starts a new sequence without it', () => {
      const simon = gameOf('grb', { mode: 'knockout' });
      expect(press(simon, 'g gy')).to.deep.equal([
        { type: 'mistake', pressed: 'yellow', due: 'red' },
        { type: 'out', color: 'red', player: 2 },
        { type: 'show', colors: ['blue'], level: 1 },
      ]);
      expect(simon.press('red')).to.have.property('refused');
      expect(simon.moves()).to.deep.equal(['press green', 'press yellow', 'press blue']);
    });

    it('is won by the last player left', () => {
      const simon = gameOf('grb', { mode: 'knockout' });
      press(simon, 'g gy g');
      expect(simon).to.include({ status: 'won', score: 1 });
      expect(simon.view().winner).to.equal(1);
    });

    it('never shows a pad that is out, and always ends with one player', () => {
      const property = fc.property(fc.string(), fc.integer({ min: 2, max: 4 }), fc.nat(4), (seed, players, rounds) => {
        const simon = new Simon({ mode: 'knockout', seed, players });
        let events = simon.start();
        for (let round = 0; simon.status === 'playing'; round++) {
          const { pads } = simon.view();
          const { colors } = events.at(-1);
          expect(pads).to.include.members(colors);
          const slips = round % (rounds + 1) === rounds;
          events = slips ? simon.press(pads.find((pad) => pad !== colors[0])) : press(simon, keysFor(colors));
        }
        const { owners, winner } = simon.view();
        expect([...new Set(Object.values(owners))]).to.deep.equal([winner]);
      });
      fc.assert(property);
    });

    it('needs two players', () => {
      expect(() => dealOf({ mode: 'knockout', flags: { players: 1 } })).to.throw('--players must be from 2 to 4');
    });
  });

  it('for any seed, only ever adds to the sequence, and scores the rounds that were right', () => {
    const property = fc.property(fc.string(), fc.nat(20), (seed, rounds) => {
      const simon = new Simon({ seed });
      const sequence = playWell(simon, rounds);
      expect(playWell(new Simon({ seed }), rounds + 1).slice(0, -1)).to.equal(sequence);
      expect(isRefusal(simon.press(otherThan(colorsOf(sequence)[0])))).to.equal(false);
      expect(simon).to.include({ status: 'over', score: rounds });
    });
    fc.assert(property);
  });

  it('refuses a stored deal that is not sound', () => {
    const faults = [
      { mode: 'chess' },
      { seed: 7 },
      { players: 0 },
      { players: 1.5 },
      { goal: 0 },
      { pressMs: 3000 },
      { mode: 'toy', pressMs: 0 },
      { mode: 'knockout', players: 1 },
      { opening: ['pink'] },
      { opening: new Array(5000).fill(PADS[0]) },
    ];
    for (const fault of faults)
      expect(() => game.checkDeal({ ...dealOf({}), ...fault }), Object.keys(fault)).to.throw();
  });

  it('shares a daily result as its length alone', () => {
    expect([0, 1, 7, 90].map((score) => game.daily.share({}, score))).to.deep.equal([
      '💥 0 colours',
      '🟪💥 1 colour',
      '🟪🟪🟪💥 7 colours',
      `${'🟪'.repeat(10)}💥 90 colours`,
    ]);
  });
});
