/** Random games in every mode, against the plain reference and against what must always hold. */
import { expect } from 'chai';
import fc from 'fast-check';
import { Bejeweled } from '../../class/bejeweled';
import { makeDeal } from '../../class/match3/deal';
import { PUZZLES } from '../../class/match3/puzzles/list';
import { Random } from '../../class/random';
import { played, stepsOf } from '../support/match3-boards';
import { Reference } from '../support/match3-reference';

const side = fc.integer({ min: 3, max: 8 });
const PLAIN = [...'SSSOOOLLKH.'];
const CROWDED = [...PLAIN, ...PLAIN, 'S!', 'O!', 'L+', 'K+', 'O^', '*'];

/** Boards of any size, with gaps and standing runs. */
function boards(signs) {
  const rowsOf = ([rows, cols]) =>
    fc.array(fc.array(fc.constantFrom(...signs), { minLength: cols, maxLength: cols }), {
      minLength: rows,
      maxLength: rows,
    });
  return fc
    .tuple(side, side)
    .chain(rowsOf)
    .map((rows) => rows.map((row) => row.join('')).join('\n'));
}

function options(mode) {
  if (mode === 'puzzle') return fc.record({ puzzle: fc.integer({ min: 1, max: PUZZLES.length }), seed: fc.string() });
  return fc.record({
    mode: fc.constant(mode),
    seed: fc.string(),
    fruits: fc.constantFrom(5, 5, 6, 7, 10),
    board: fc.option(boards(mode === 'basic' ? PLAIN : CROWDED), { nil: undefined, freq: 2 }),
  });
}

function expectAgreement(game, reference) {
  const { board, specials, level } = game.view();
  expect({ board, specials }).to.deep.equal(reference.layout);
  expect(game.moves()).to.have.members(reference.moves());
  expect([game.score, level ?? 1]).to.deep.equal([reference.score, reference.level]);
  if (game.deadline) expect(game.deadline).to.equal(60_000 + 5000 * reference.specialsMade);
}

describe('Bejeweled, played at random', () => {
  for (const mode of ['classic', 'basic', 'zen', 'lightning', 'sprint', 'puzzle']) {
    it(`agrees with the plain rules move for move in ${mode}, watched or not`, () => {
      const property = fc.property(options(mode), (chosen) => {
        const deal = makeDeal(chosen);
        const [game, unwatched, reference] = [new Bejeweled(deal), new Bejeweled(deal), new Reference(deal)];
        const random = new Random(chosen.seed);
        expectAgreement(game, reference);
        for (let turn = 0; turn < 35 && game.moves().length > 0; turn++) {
          const move = random.pick(game.moves());
          const steps = stepsOf(played(game, move)).map(({ cells, points }) => ({ cells, points }));
          expect(steps, move).to.deep.equal(reference.play(move));
          expectAgreement(game, reference);
          unwatched.play(move, 0, false);
          expect(unwatched.view()).to.deep.equal(game.view());
        }
      });
      fc.assert(property, { numRuns: Number(process.env.FUZZ_RUNS ?? 8) });
    });

    if (mode === 'puzzle') continue;
    it(`keeps a ${mode} board full, free of runs and playable, with a score that is the sum of its events`, () => {
      const property = fc.property(options(mode), (chosen) => {
        const game = new Bejeweled(chosen);
        const random = new Random(chosen.seed);
        for (let turn = 0, sum = 0; turn < 100; turn++) {
          expect(game.view().board.join('')).not.to.include('.');
          expect(game.checkForMatches()).to.deep.equal([]);
          expect(game.moves().length > 0).to.equal(game.status === 'playing');
          expect(game.score).to.equal(sum);
          if (game.status !== 'playing') break;
          const move = mode === 'zen' && turn % 7 === 6 ? 'undo' : random.pick(game.moves());
          for (const { points = 0 } of played(game, move)) sum += points;
        }
      });
      fc.assert(property, { numRuns: 10 });
    });
  }
});
