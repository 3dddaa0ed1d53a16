/** The animation, frame by frame, with no terminal. */
import { expect } from 'chai';
import { Bejeweled } from '../../class/bejeweled';
import { cellName, cellNamed } from '../../class/match3/board/cells';
import { Show } from '../../src/games/bejeweled/show';
import { gameOn, played, stepsOf } from '../support/match3-boards';

/** What stands on screen for each frame that lasts. */
function filmOf(show, frames) {
  return frames.flatMap(({ ms, show: run }) => {
    run();
    const { board, lit = new Map(), floating, popup, banner } = show.picture;
    const rows = board.layout().board.join(' ');
    return ms === 0
      ? []
      : { ms, rows, lit: [...lit.keys()].map(cellName).sort(), floating, popup, banner, combo: show.combo };
  });
}

function film(game, move) {
  const show = new Show(game.view());
  return filmOf(show, show.framesFor(played(game, move), game.view()));
}

const lengthOf = (frames) => frames.reduce((sum, { ms }) => sum + ms, 0);

describe('the animation of Bejeweled', () => {
  const column = () => gameOn('K L G / S K L / O S G / S G K', { mode: 'zen', refill: 'GLK' });

  it('slides the gems, flashes the run, shows its points there, and drops gems row by row, within 400 ms', () => {
    const frames = film(gameOn('K L K / S K L / O S G / S G K', { refill: 'GLO' }), 'swap a3 b3').slice(0, 7);
    expect(frames.slice(0, 2).map(({ floating }) => floating.length)).to.deep.equal([2, 2]);
    expect(frames[2]).to.deep.include({ rows: 'KLK SKL SOG SGK', lit: ['a2', 'a3', 'a4'] });
    expect(frames[3].popup).to.deep.equal({ text: ' +50 ', row: 2, col: 0 });
    expect(frames.slice(3).map(({ rows }) => rows.replace(/(\S)\S\S ?/g, '$1'))).to.deep.equal([
      'K...',
      'OK..',
      'LOK.',
      'GLOK',
    ]);
    expect(lengthOf(frames)).to.be.at.most(400);
  });

  it('bounces a refused swap back', () => {
    const show = new Show(column().view());
    const before = show.picture.board.layout();
    const frames = filmOf(show, show.bounce(cellNamed('a1'), cellNamed('b1')));
    expect(frames[2].rows).to.match(/^LKG/);
    expect(show.picture.board.layout()).to.deep.equal(before);
  });

  it('sweeps a blast outwards, slowly enough that no more than three fit in a second', () => {
    const frames = film(gameOn('S+ S O S - - - - / - - - - - - - - / - - - - - - - -'), 'swap c1 d1');
    const lit = frames.filter((frame) => frame.lit.length > 0).slice(0, 5);
    expect(lit.map((frame) => frame.lit.length)).to.deep.equal([3, 4, 6, 8, 10]);
    expect(lengthOf(lit)).to.be.above(1000 / 3);
  });

  it('ends every step on the board that the engine has, through combos, levels and shuffles', () => {
    const seen = new Set();
    for (const fruits of [5, 10]) {
      const game = new Bejeweled({ mode: 'zen', fruits });
      const show = new Show(game.view());
      for (let swaps = 0; swaps < 150; swaps++) {
        const events = played(game, game.moves().at(-1));
        const frames = filmOf(show, show.framesFor(events, game.view()));
        for (const { step, board } of stepsOf(events))
          expect(frames.filter(({ combo }) => combo === step).map(({ rows }) => rows)).to.include(board.join(' '));
        for (const { banner } of frames) seen.add(banner);
        expect(show.view).to.deep.equal(game.view());
      }
    }
    expect([...seen]).to.include.members(['LEVEL 2', 'SHUFFLE']);
  });
});
