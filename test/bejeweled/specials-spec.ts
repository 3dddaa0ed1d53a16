import { expect } from 'chai';
import { firstStep, gameOn, stepsOf } from '../support/match3-boards';

const blastsOf = (step) => step.blasts.map(({ special, cell }) => `${special} ${cell}`);
const PLAIN_ROW = '- - - - - - - -';

describe('Bejeweled specials', () => {
  describe('are made', () => {
    it('by four in a line: a flame, on the swapped cell, which keeps its fruit and counts as cleared', () => {
      const step = firstStep('- - - - / - - S - / S S O S', 'c2 c3');
      expect(step).to.deep.include({ points: 100, cells: ['a3', 'b3', 'c3', 'd3'], specials: { c3: 'flame' } });
      expect(step.board[2][2]).to.equal('S');
    });

    it('by five: a cube, which has no fruit', () => {
      const step = firstStep('- - - - - / - - S - - / S S O S S', 'c2 c3');
      expect(step).to.deep.include({ points: 500, specials: { c3: 'cube' } });
      expect(step.board[2][2]).to.equal('*');
    });

    it('by crossing runs: one star, even where one of them is of four', () => {
      expect(firstStep('- S - - / - S - - / S O S S', 'a3 b3').specials).to.deep.equal({ b3: 'star' });
      expect(firstStep('- S - - / - S - - / S O S S / - S - -', 'b4 b3').made).to.deep.equal([
        { special: 'star', cell: 'b3' },
      ]);
    });

    it('by five with a crossing: a cube alone', () => {
      const { made } = firstStep('- - S - - / - - S - - / S S O S S / - - S - -', 'c3 c4');
      expect(made).to.deep.equal([{ special: 'cube', cell: 'c3' }]);
    });

    it('by six in a combo: a supernova, on the left of its two middle cells', () => {
      const six = gameOn(`S S L O L S - - / - - - L - - - - / ${PLAIN_ROW}`, { refill: 'SSS' });
      expect(stepsOf(six.swap('d1', 'd2'))[1].made).to.deep.equal([{ special: 'supernova', cell: 'c1' }]);
    });

    it('at the crossing, in a combo', () => {
      const [, combo] = stepsOf(gameOn('L O L / S L - / S - -', { refill: 'SSS' }).swap('b1', 'b2'));
      expect(combo.made).to.deep.equal([{ special: 'star', cell: 'a1' }]);
    });

    it('by each of two runs that share no cell', () => {
      const { made } = firstStep('S S O S / O O S O / - - - -', 'c1 c2');
      expect(made).to.have.deep.members([
        { special: 'flame', cell: 'c1' },
        { special: 'flame', cell: 'c2' },
      ]);
    });

    it('never in basic', () => {
      expect(firstStep('- - - - - / - - S - - / S S O S S', 'c2 c3', { mode: 'basic' }).specials).to.deep.equal({});
    });
  });

  describe('go off when cleared:', () => {
    const withSpecial = (sign) => `- - - - - / - - - - - / - S S${sign} O S / - - - - - / - - - - -`;

    it('a flame clears the 3×3 around it, at 20 a gem', () => {
      const step = firstStep(withSpecial('!'), 'd3 e3');
      expect(step.cells.join(' ')).to.equal('b2 c2 d2 b3 c3 d3 b4 c4 d4');
      expect(step.points).to.equal(50 + 6 * 20);
    });

    it('a star clears its row and column, at 50 a gem', () => {
      const step = firstStep(withSpecial('+'), 'd3 e3');
      expect(step.cells.join(' ')).to.equal('c1 c2 a3 b3 c3 d3 e3 c4 c5');
      expect(step.points).to.equal(50 + 6 * 50);
    });

    it('a supernova clears three rows and three columns', () => {
      const step = firstStep(withSpecial('^'), 'd3 e3');
      expect(step.cells).to.have.length(21).and.not.include.members(['a1', 'e1', 'a5', 'e5']);
      expect(step.points).to.equal(50 + 18 * 50);
    });

    it('a blast stops at the edge', () => {
      const rows = [...new Array(7).fill(PLAIN_ROW), '- - - - S O S S!'].join('/');
      expect(firstStep(rows, 'e8 f8').cells.join(' ')).to.equal('g7 h7 f8 g8 h8');
    });

    it('one that is only swapped does not', () => {
      expect(firstStep('S S O! S / - - - - / - - - -', 'c1 d1')).to.deep.include({
        blasts: [],
        specials: { d1: 'flame' },
      });
    });
  });

  describe('a cube', () => {
    it('swaps with any gem, and clears all of that fruit', () => {
      const picture = 'S - - S / - * S - / - - - -';
      expect(gameOn(picture).moves()).to.include.members(['swap b1 b2', 'swap a2 b2', 'swap b2 c2', 'swap b2 b3']);
      expect(firstStep(picture, 'b2 c2')).to.deep.include({ cells: ['a1', 'd1', 'b2', 'c2'], points: 4 * 50 });
    });

    it('scores a run that its swap makes', () => {
      expect(firstStep('S S * S / - - - - / - - - S', 'c1 d1').points).to.equal(50 + 2 * 50);
    });

    it('clears the board with another cube', () => {
      expect(firstStep('* * - / - - - / - - -', 'a1 b1')).to.include({ points: 9 * 50 });
    });

    it('takes the fruit of the blast that hits it', () => {
      const step = firstStep('S! S O S / * - - - / - - - - / - - S O', 'c1 d1');
      expect(blastsOf(step)).to.deep.equal(['flame a1', 'cube a2']);
      expect(step.cells).to.include('c4').and.not.include('d4');
    });

    it('makes no run with other cubes', () => {
      expect(gameOn('* * * / - - - / - - -').view().board[0]).to.equal('***');
    });
  });

  describe('in a chain', () => {
    it('set each other off within one step, and a gem that any but a flame hits scores 50', () => {
      const step = firstStep('S! S O S / - K+ - - / - - - - / - L! - -', 'c1 d1');
      expect(blastsOf(step)).to.deep.equal(['flame a1', 'star b2', 'flame b4']);
      expect(step.cells.join(' ')).to.equal('a1 b1 c1 a2 b2 c2 d2 a3 b3 c3 a4 b4 c4');
      expect(step.points).to.equal(50 + 5 * 50 + 5 * 20);
    });

    it('spare a special made in the same step, though the one that it replaces goes off', () => {
      const step = firstStep('- - - - / - - S+ - / S S O S', 'c2 c3');
      expect(blastsOf(step)).to.deep.equal(['star c3']);
      expect(step.specials).to.deep.equal({ c3: 'flame' });
    });

    it('leave no run standing', () => {
      const game = gameOn('K - - - / K - - - / L - - - / S! S O S / L - - - / K - - -', { refill: 'OLGOLGO' });
      expect(stepsOf(game.swap('c4', 'd4'))[1].runs).to.deep.include({ fruit: 'K', cells: ['a4', 'a5', 'a6'] });
      expect(game.checkForMatches()).to.deep.equal([]);
    });
  });
});
