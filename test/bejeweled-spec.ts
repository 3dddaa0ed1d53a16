import { expect } from 'chai';
import { readFileSync } from 'node:fs';
import { Bejeweled } from '../class/bejeweled';
import { arcade, fixture } from './support/command';
import { programInDocs } from './support/guide';
import { firstStep, gameOn, played, playOn, stepsOf } from './support/match3-boards';

const basic = { mode: 'basic' };

describe('Bejeweled', () => {
  describe('a new game', () => {
    it('has a full 8×8 board of the first seven fruits, with no run, a swap and no points', () => {
      for (let seed = 0; seed < 200; seed++) {
        const game = new Bejeweled({ seed: `${seed}` });
        expect(game.view().board.join(' ')).to.match(/^([SOLKGCW]{8} ?){8}$/);
        expect(game.checkForMatches()).to.deep.equal([]);
        expect(game.moves()).not.to.be.empty;
        expect(game).to.include({ score: 0, status: 'playing' });
      }
    });

    it('offers 10.89 swaps on average', () => {
      const counts = Array.from({ length: 4000 }, (_, seed) => new Bejeweled({ seed: `${seed}` }).moves().length);
      expect(counts.reduce((sum, count) => sum + count) / counts.length).to.be.closeTo(10.89, 0.2);
    });

    it('follows from its seed', () => {
      const boardOf = (seed) => new Bejeweled({ seed }).view().board;
      expect(boardOf('a')).to.deep.equal(boardOf('a')).and.not.deep.equal(boardOf('b'));
    });

    it('uses as many fruits as it is asked to, in its refills too', () => {
      for (const [fruits, letters] of [
        [5, 'GKLOS'],
        [10, 'ABCGHKLOSW'],
      ]) {
        const boards = playOn(new Bejeweled({ mode: 'zen', fruits }), 50).flatMap(
          (events) => stepsOf(events).at(-1).board,
        );
        expect([...new Set(boards.slice(-80).join('').replaceAll('*', ''))].sort().join('')).to.equal(letters);
      }
    });

    it('says what is wrong with its options', () => {
      expect(() => new Bejeweled({ fruits: 2 })).to.throw('fruits must be a whole number from 5 to 10');
      expect(() => new Bejeweled({ mode: 'constructor' })).to.throw('no mode "constructor"');
      expect(() => new Bejeweled({ puzzle: 0 })).to.throw('puzzle must be');
      expect(() => new Bejeweled({ puzzle: 1, mode: 'zen' })).to.throw('takes no other');
    });
  });

  describe('the worked example', () => {
    const example = () => new Bejeweled({ ...basic, board: readFileSync(fixture('boards', 'brief.txt'), 'utf8') });

    it('has one swap, which would line up the grapes', () => {
      expect(example().moves()).to.deep.equal(['swap b2 b3']);
      expect(example().checkForMatches('b2', 'b3')).to.deep.equal([{ fruit: 'G', cells: ['a2', 'b2', 'c2'] }]);
      expect(example().checkForMatches('a1', 'b1')).to.deep.equal([]);
    });

    it('clears the grapes, drops new gems, and clears the kiwis as a combo', () => {
      const steps = stepsOf(example().swap('b2', 'b3'));
      expect(
        steps.map(({ step, cells, points, board }) => [step, cells.join(' '), points, board.join(' ')]),
      ).to.deep.equal([
        [1, 'a2 b2 c2', 50, 'KLO KSC KOO'],
        [2, 'a1 a2 a3', 100, 'SLO GSC LOO'],
      ]);
    });

    it('then notices that no swap is left, and ends', () => {
      const game = example();
      expect(game.swap('b3', 'b2').at(-1)).to.deep.equal({ type: 'end', reason: 'no-swap' });
      expect(game).to.include({ status: 'over', score: 150 });
      expect(game.view()).to.include({ longestCombo: 2, bestMove: 150, swaps: 1 });
      expect(game.moves()).to.deep.equal([]);
      expect(game.swap('a1', 'b1').refused).to.include('ended');
    });
  });

  describe('a swap', () => {
    const picture = 'S - S - / O S - - / - - - -';

    for (const [move, reason] of [
      ['swap a1 c1', 'not neighbours'],
      ['swap a1 b2', 'not neighbours'],
      ['swap a1 a1', 'not neighbours'],
      ['swap a1 a2', 'makes no run'],
      ['swap d1 e1', 'a1 to d3'],
      ['swap a3 a4', 'a1 to d3'],
      ['swap b1', 'two cells'],
      ['jump', 'not a move'],
    ]) {
      it(`such as "${move}" is refused, and costs nothing`, () => {
        const [game, untouched] = [gameOn(picture, basic), gameOn(picture, basic)];
        expect(game.play(move).refused).to.include(reason);
        expect(game.swap('b1', 'b2')).to.deep.equal(untouched.swap('b1', 'b2'));
      });
    }

    it('may name its cells in either order and either case', () => {
      expect(played(gameOn(picture), 'SWAP B2 b1')[0]).to.deep.equal({ type: 'swap', from: 'b2', to: 'b1' });
    });

    it('never crosses an edge', () => {
      const game = new Bejeweled();
      expect(game.swap('h1', 'a2').refused).to.include('not neighbours');
      expect(game.swap('a8', 'b1').refused).to.include('not neighbours');
    });
  });

  describe('runs', () => {
    for (const [shape, picture, swap, cells] of [
      ['a row', 'S S O S / - - - - / - - - -', 'c1 d1', 'a1 b1 c1'],
      ['a column', 'S - - / O S - / S - -', 'a2 b2', 'a1 a2 a3'],
      ['both lines of an L', '- S - - / - S - - / S O S S', 'a3 b3', 'b1 b2 b3 c3 d3'],
      ['both lines of a T', '- S - / S O S / - S - / - S -', 'b1 b2', 'a2 b2 c2 b3 b4'],
      [
        'a row across the middle of the board',
        '- - S S O S - - / - - - - - - - - / - - - - - - - -',
        'e1 f1',
        'c1 d1 e1',
      ],
    ]) {
      it(`clear ${shape}`, () => expect(firstStep(picture, swap, basic).cells.join(' ')).to.equal(cells));
    }

    it('clear both lines of a +, which only a combo can make', () => {
      const [, combo] = stepsOf(
        gameOn('- L - / L O - / S L S / - S - / - - -', { ...basic, refill: 'GSS' }).swap('a2', 'b2'),
      );
      expect(combo.cells.join(' ')).to.equal('b2 a3 b3 c3 b4');
    });

    it('do not wrap round an edge', () => {
      const game = gameOn(
        `- S - - - - O O
         O - - - K - - -
         - - - - K - - -
         - - - - - - - -
         - - - - - - - -
         - - - - - - - -
         S - - - - - - -
         S - - K - - - -`,
        basic,
      );
      expect(game.view().board[0]).to.match(/^.S....OO$/);
      expect(game.checkForMatches()).to.deep.equal([]);
      expect(game.moves()).to.deep.equal([]);
    });

    it('score 50, 100, 500, 900, 1,300 and 1,700 by length', () => {
      // The lemons make way for a row of `length` strawberries, which is the move's second run.
      const points = [3, 4, 5, 6, 7, 8].map((length) => {
        const top = 'S'.repeat(length).padEnd(8, 'KG');
        const picture = `${top[0]} ${top[1]} L L O L L ${top[7]} / - - - - L - - - / - - - - - - - -`;
        const [, combo] = stepsOf(gameOn(picture, { ...basic, refill: top.slice(2, 7) }).swap('e1', 'e2'));
        return combo.points - 50;
      });
      expect(points).to.deep.equal([50, 100, 500, 900, 1300, 1700]);
    });

    it('score 50 more for each earlier run of the move', () => {
      expect(firstStep('S S O - / O O S - / - - - -', 'c1 c2', basic).points).to.equal(50 + 100);
    });
  });

  it('fills gaps by columns from left to right, each from the top down', () => {
    const { board } = firstStep('- S - - / - S - - / S O S S', 'a3 b3', { ...basic, refill: 'LKG OK' });
    expect(board.map((row) => row.slice(1))).to.deep.equal(['LOK', 'KAB', 'GHC']);
  });

  it('works as a library, as its page says', () => {
    const { stdout } = arcade([], { command: programInDocs('reference/bejeweled.md', 'match.js') });
    expect(stdout).to.equal('a2 b2 c2\nSwapping a1 and b1 makes no run of three.\n150 over\n');
  });
});
