import { expect } from 'chai';
import { Bejeweled } from '../../class/bejeweled';
import { PUZZLES } from '../../class/match3/puzzles/list';
import { fingerprint } from '../../class/random';
import { arcade, playJson, scratchFile } from '../support/command';
import { played } from '../support/match3-boards';

const numbers = PUZZLES.map((_, index) => index + 1);
const hintOf = (game) => played(game, 'hint')[0];

/** Tries every order of up to `swaps` swaps, with none of the search's short cuts. */
function canWin(position, swaps, tried = new Map()) {
  if (position.status === 'won') return true;
  const key = position.board.fruitKey;
  if (swaps <= (tried.get(key) ?? 0)) return false;
  tried.set(key, swaps);
  return position.legal.list().some((swap) => {
    const next = position.clone();
    next.play(swap);
    return canWin(next, swaps - 1, tried);
  });
}

describe('Bejeweled puzzles', () => {
  it('are 120 different boards that never change, from par 2 up to par 9', () => {
    const pars = PUZZLES.map(([par]) => par);
    expect(new Set(PUZZLES.map(([, rows]) => rows)).size).to.equal(PUZZLES.length);
    expect(pars.slice(0, 120)).to.deep.equal(pars.slice(0, 120).sort());
    expect([pars[0], pars[119]]).to.deep.equal([2, 9]);
    expect(fingerprint(JSON.stringify(PUZZLES.slice(0, 120)))).to.equal('ehq86e0t3r');
  });

  it('are each won at par by following the hints', () => {
    for (const puzzle of numbers) {
      const game = new Bejeweled({ puzzle });
      expect(game.view().board.join(' '), 'nothing settles').to.equal(PUZZLES[puzzle - 1][1]);
      while (game.status === 'playing') game.swap(...hintOf(game).swap);
      expect(game.view(), `puzzle ${puzzle}`).to.include({ ended: 'cleared', swaps: game.view().par });
      expect(game.status).to.equal('won');
    }
  });

  it('cannot be won in fewer swaps', () => {
    for (const puzzle of numbers) {
      const { position } = new Bejeweled({ puzzle });
      const [par] = PUZZLES[puzzle - 1];
      expect([canWin(position, par - 1), canWin(position, par)], `puzzle ${puzzle}`).to.deep.equal([false, true]);
    }
  });

  it('can each be lost by the very first swap', () => {
    for (const puzzle of numbers) {
      const loses = (move) => {
        const game = new Bejeweled({ puzzle });
        game.play(move);
        return !canWin(game.position, 20);
      };
      expect(new Bejeweled({ puzzle }).moves().some(loses), `puzzle ${puzzle}`).to.equal(true);
    }
  });

  describe('in play', () => {
    const puzzle = (board) => new Bejeweled({ mode: 'puzzle', board });
    const TRAP = '.CO.\nOOC.\nOOCO';

    it('get no refills, and swap a gem only with a gem', () => {
      const game = puzzle('.S..\n.S..\nSO..');
      expect(game.swap('a3', 'a2').refused).to.include('a2 is empty');
      expect(game.swap('a3', 'b3').at(-1)).to.deep.equal({ type: 'stuck' });
      expect(game.view().board).to.deep.equal(['....', '....', 'O...']);
      expect(game.status).to.equal('playing');
    });

    it('have a hint that says when the position can no longer be won', () => {
      const game = puzzle(TRAP);
      game.swap('b1', 'c1');
      expect(hintOf(game)).to.include({ swap: null });
      game.undo();
      expect(hintOf(game).swap).to.have.length(2);
      expect(hintOf(puzzle('.S..\n.S..\nSO..')).reason).to.equal('too few oranges are left to make a run');
    });

    it('restart without counting as assisted', () => {
      const game = new Bejeweled({ puzzle: 50 });
      const opening = game.view();
      for (let swaps = 0; swaps < 2; swaps++) game.play(game.moves()[0]);
      expect(game.restart()[0].type).to.equal('restart');
      expect(game.view()).to.deep.equal(opening);
      expect(game.assisted).to.equal(false);
      expect(new Bejeweled().restart().refused).to.include('Only a puzzle');
    });
  });

  describe('on the command line', () => {
    it('begin with the first, and go by number whatever the seed', () => {
      expect(playJson(['bejeweled', '--mode', 'puzzle'])[0].view).to.include({ puzzle: 1, par: 2 });
      const [{ mode, view }] = playJson(['bejeweled', '--puzzle', '77', '--seed', 'any']);
      expect([mode, view.board.join(' ')]).to.deep.equal(['puzzle', PUZZLES[76][1]]);
    });

    it("find the par of one's own board, or warn that there is none", () => {
      const args = (text) => ['bejeweled', '--mode', 'puzzle', '--board', scratchFile('mine.txt', text)];
      expect(playJson(args('.CO.\nOOC.\nOOCO'))[0].view).to.include({ puzzle: null, par: 2 });
      expect(arcade(args('.S..\n.S..\nSO..')).stderr).to.include('has no par');
    });
  });
});
