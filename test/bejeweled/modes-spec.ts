import { expect } from 'chai';
import { Bejeweled } from '../../class/bejeweled';
import { makeDeal } from '../../class/match3/deal';
import { Playthrough } from '../../class/playthrough';
import { checkDeal } from '../../src/games/bejeweled/deal';
import { playJson } from '../support/command';
import { gameOn, played, playOn, stepsOf } from '../support/match3-boards';

const DEAD = '- - - - / - - - - / - - - - / - - - -';
const ofType = (moves, wanted) => moves.flat().filter(({ type }) => type === wanted);
const sorted = (board) => [...board.join('')].sort().join('');

describe('Bejeweled modes', () => {
  describe('classic', () => {
    it('is the default, and ends at the third dead board', () => {
      const game = new Bejeweled({ fruits: 10 });
      expect(game.view()).to.include({ level: 1, levelGoal: 100, shufflesLeft: 2 });
      expect(ofType(playOn(game), 'shuffle')).to.have.length(2);
      expect(game.view()).to.include({ shufflesLeft: 0, ended: 'no-swap' });
    });

    it('takes 70 + 30n gems for level n, and carries the surplus over', () => {
      const game = new Bejeweled({ fruits: 5 });
      const moves = playOn(game, 60);
      const gems = ofType(moves, 'clear').reduce((sum, { cells }) => sum + cells.length, 0);
      const levels = ofType(moves, 'level').map(({ level }) => level);
      const { level, levelGems, levelGoal } = game.view();
      expect(levels.slice(0, 3)).to.deep.equal([2, 3, 4]);
      expect(levels.reduce((sum, reached) => sum + 70 + 30 * (reached - 1), levelGems)).to.equal(gems);
      expect(levelGoal).to.equal(70 + 30 * level);
    });

    it('multiplies points by the level at the start of the move', () => {
      const [levelled, flat] = ['classic', 'lightning'].map((mode) => new Bejeweled({ mode, fruits: 5 }));
      for (let swaps = 0; swaps < 40; swaps++) {
        const { level } = levelled.view();
        const [points, plainPoints] = [levelled, flat].map((game) =>
          stepsOf(playOn(game, 1)[0]).map((step) => step.points),
        );
        expect(points).to.deep.equal(plainPoints.map((value) => value * level));
      }
      expect(levelled.view().level).to.be.above(2);
    });
  });

  describe('a dead board', () => {
    it('ends basic, even before the first move', () => {
      const game = gameOn(DEAD, { mode: 'basic' });
      expect(game.status).to.equal('over');
      expect(game.start()).to.deep.equal([{ type: 'end', reason: 'no-swap' }]);
    });

    for (const mode of ['classic', 'zen', 'lightning', 'sprint']) {
      it(`is shuffled in ${mode}, keeping its gems and specials`, () => {
        const picture = DEAD.replace('-', 'S!');
        const game = gameOn(picture, { mode });
        expect(game.start()).to.deep.equal([{ type: 'shuffle' }]);
        expect(sorted(game.view().board)).to.equal(
          sorted(gameOn(DEAD.replace('-', 'S'), { mode: 'basic' }).view().board),
        );
        expect(Object.values(game.view().specials)).to.deep.equal(['flame']);
        expect(game.checkForMatches()).to.deep.equal([]);
        expect(game.moves()).not.to.be.empty;
      });
    }

    it('is dealt again when its gems allow no swap', () => {
      expect(gameOn('S O L / K G C / W A B').moves()).not.to.be.empty;
    });
  });

  describe('zen', () => {
    it('never ends', () => {
      const game = new Bejeweled({ mode: 'zen', fruits: 10 });
      expect(ofType(playOn(game, 300), 'shuffle').length).to.be.above(2);
      expect(game.status).to.equal('playing');
    });

    it('undoes all the way back, to the same gems falling, and is then assisted', () => {
      const game = new Bejeweled({ mode: 'zen', fruits: 9 });
      const views = Array.from({ length: 100 }, () => [game.view(), playOn(game, 1)]);
      expect(game.assisted).to.equal(false);
      for (const [view, moves] of views.reverse()) {
        const before = game.score;
        expect(game.undo()).to.deep.equal([{ type: 'undo', points: view.score - before }]);
        expect(game.view()).to.deep.equal(view);
        expect(playOn(game, 1)).to.deep.equal(moves);
        game.undo();
      }
      expect(game.undo().refused).to.include('no swap to take back');
      expect(game.assisted).to.equal(true);
    });

    it('is the only mode with refills that has undo', () => {
      for (const mode of ['classic', 'basic', 'lightning', 'sprint']) {
        const game = new Bejeweled({ mode });
        playOn(game, 1);
        expect(game.undo().refused, mode).to.include('Only zen and puzzle');
      }
    });
  });

  describe('lightning', () => {
    it('lasts 60 seconds, and 5 more for each special made', () => {
      const playthrough = new Playthrough(gameOn('- - - - / - - S - / S S O S', { mode: 'lightning', refill: 'OLK' }));
      expect(playthrough.view(1000).timeLeftMs).to.equal(59_000);
      expect(playthrough.play('swap c2 c3', 59_999)).to.deep.include({ type: 'time', addedMs: 5000 });
      expect(playthrough.play('wait', 64_999)).to.deep.equal([]);
      expect(playthrough.play(playthrough.moves()[0], 65_000)).to.deep.equal([{ type: 'end', reason: 'time' }]);
      expect(playthrough).to.include({ status: 'over', score: 100 });
    });
  });

  describe('sprint', () => {
    it('ends after 30 swaps, of which refusals and hints are none', () => {
      const game = new Bejeweled({ mode: 'sprint' });
      game.swap('a1', 'h8');
      played(game, 'hint');
      expect(playOn(game)).to.have.length(30);
      expect(game.view()).to.include({ swapsLeft: 0, ended: 'swap-limit' });
    });
  });

  describe('the sample board', () => {
    const env = { SAMPLE_DATA: 'true' };

    it('has each special, and offers a plain match, a combo and a swap that makes each', () => {
      const swaps = ['c1 c2', 'f3 g3', 'f2 f3', 'a4 a5', 'a4 b4', 'e7 e8'];
      const states = playJson(
        ['bejeweled'],
        swaps.flatMap((cells) => [`swap ${cells}`, 'resign', 'start']),
        { env },
      );
      const [plain, combo, ...making] = swaps.map((_, index) => stepsOf(states[1 + 3 * index].events));
      expect(Object.values(states[0].view.specials)).to.have.members(['flame', 'star', 'cube', 'supernova']);
      expect(plain[0].points).to.equal(50);
      expect(combo.length).to.be.above(1);
      expect(making.map((steps) => steps.flatMap(({ made }) => made)[0].special)).to.deep.equal([
        'flame',
        'star',
        'cube',
        'supernova',
      ]);
    });

    it('is plain fruit in basic', () => {
      expect(playJson(['bejeweled', '--mode', 'basic'], [], { env })[0].view.specials).to.deep.equal({});
    });
  });

  describe('a stored deal', () => {
    const deal = makeDeal({});

    it('plays by its own numbers', () => {
      const points = { ...deal.rules.points, runs: [7, 7, 7, 7, 7, 7] };
      const game = new Bejeweled(
        checkDeal({ ...deal, board: ['SSOS', 'KLKL', 'LKLK'], rules: { ...deal.rules, points } }),
      );
      expect(stepsOf(game.swap('c1', 'd1'))[0].points).to.equal(7);
    });

    for (const [fault, change] of Object.entries({
      'one fruit, which would cascade for ever': { rules: { ...deal.rules, fruits: 1 } },
      'levels of no gems': { rules: { ...deal.rules, levels: { base: 0, step: 0 } } },
      'a short table of points': { rules: { ...deal.rules, points: { ...deal.rules.points, runs: [50] } } },
      'specials without refills': { rules: { ...deal.rules, refills: false } },
      'a cube that its rules do not allow': { board: ['SOL', 'S*L', 'KOG'], rules: { ...deal.rules, specials: false } },
      'ragged rows': { board: ['SOL', 'SOLK', 'SOL'] },
      'too many rows': { board: new Array(9).fill('SOL') },
      'an unknown gem': { board: ['SOL', 'SOL', 'SO\x1b'] },
      'an unknown special': { specials: { a1: 'bomb' } },
      'a cube in the refill': { refill: '*' },
    })) {
      it(`is refused with ${fault}`, () => expect(() => checkDeal({ ...deal, ...change })).to.throw());
    }
  });
});
