/** What every game and mode promises the shared layer, checked by playing each at random with junk mixed in. */
import { expect } from 'chai';
import fc from 'fast-check';
import { isRefusal } from '../class/engine';
import { Playthrough } from '../class/playthrough';
import { Random } from '../class/random';
import { loadGames } from '../src/games';
import { makeSetup } from '../src/session/setup';
import { testArcade } from './support/memory-terminal';
import { candidateMoves } from './support/random-play';

const GAMES = loadGames();

const JUNK = [
  '',
  ' ',
  'start',
  'swap',
  'swap a1 a1',
  'swap a1 h8',
  'swap z9 z8',
  'guess',
  'press',
  'press pink',
  '__proto__',
  'constructor',
  'pass pass',
  '\x1b[2J',
  'x'.repeat(500),
];

const asJson = (value) => JSON.parse(JSON.stringify(value));

function stateOf(playthrough) {
  const { status, score, deadline, assisted } = playthrough;
  return JSON.stringify({ status, score, deadline, assisted, view: playthrough.view(), moves: playthrough.moves() });
}

for (const game of GAMES) {
  describe(`the contract, for ${game.name}`, () => {
    for (const { name: mode } of game.modes) {
      it(`holds in ${mode}`, () => {
        const setup = makeSetup(testArcade().player, { game, mode });
        const property = fc.property(fc.string(), fc.array(fc.string(), { maxLength: 5 }), (seed, noise) => {
          const deal = setup.deal(seed);
          expect(setup.deal(seed), 'a seed always gives the same deal').to.deep.equal(deal);
          const played = new Playthrough(game.engine(deal));
          // Dealt from stored JSON, unwatched, and spared every refused move.
          const shadow = new Playthrough(game.engine(game.checkDeal(asJson(deal))));
          const random = new Random(`player ${seed}`);

          for (let turn = 0; turn < 80 && played.status === 'playing'; turn++) {
            const move = random.pick(
              random.below(3) === 0 ? [...JUNK, ...noise] : candidateMoves(played, deal, random),
            );
            const listed = played.moves()?.includes(move);
            const [before, logged] = [stateOf(played), played.log.length];
            const outcome = played.play(move, played.now + random.below(1500));

            if (isRefusal(outcome) && outcome.events) {
              // A deadline came first, and only that may have changed anything.
              shadow.play('wait', played.now, false);
              expect([stateOf(played), played.log.length], `refusing ${move} late`).to.deep.equal([
                stateOf(shadow),
                logged + 1,
              ]);
              continue;
            }
            if (isRefusal(outcome)) {
              expect(listed, `${move} is listed as legal`).not.to.equal(true);
              expect(outcome.refused).to.match(/\w+ \w+/);
              expect([stateOf(played), played.log.length], `refusing ${move}`).to.deep.equal([before, logged]);
              continue;
            }
            const view = played.view();
            for (const event of outcome)
              expect(game.narrator.event(event, view) ?? '').not.to.match(/undefined|NaN|\[object/);
            if (played.status === 'playing')
              expect(game.narrator.view(view, outcome) ?? '').not.to.match(/undefined|NaN|\[object/);
            expect(game.narrator.brief?.(outcome, view) ?? '').not.to.match(/undefined|NaN|\[object/);
            const { at, move: line } = played.log.at(-1);
            shadow.play(line, at, false);
            expect(stateOf(shadow), `after ${move}`).to.equal(stateOf(played));
          }

          played.play('resign');
          expect(played.status).not.to.equal('playing');
          expect(played.moves() ?? []).to.deep.equal([]);
          expect(played.play('wait')).to.have.property('refused');
        });
        fc.assert(property, { numRuns: 6 });
      });
    }
  });
}
