/** The animation as a function of time, with no terminal. */
import { expect } from 'chai';
import { Bejeweled } from '../../class/bejeweled';
import { cellAt, cellName, cellNamed } from '../../class/match3/board/cells';
import { letterOf } from '../../class/match3/board/gems';
import { MoveAnimation } from '../../src/games/bejeweled/move-animation';
import { gameOn, played, stepsOf } from '../support/match3-boards';

function filmOf(game, move) {
  const before = game.view();
  const events = played(game, move);
  return Object.assign(new MoveAnimation(before, game.view(), events), { events });
}

/** Each piece in the cell that it is nearest to. */
function rowsAt(motion, time) {
  const rows = motion.before.board.map((line) => [...line].fill('.'));
  for (const { gem, row, col } of motion.piecesAt(time))
    if (row > -0.5) rows[Math.round(row)][Math.round(col)] = letterOf(gem);
  return rows.map((row) => row.join('')).join(' ');
}

const litAt = (motion, time) =>
  motion
    .piecesAt(time)
    .filter(({ lit }) => lit)
    .map(({ row, col }) => cellName(cellAt(row, col)))
    .sort();
const moments = (ms, step = 10) => Array.from({ length: Math.ceil(ms / step) }, (_, index) => index * step);

function wordsIn(motion) {
  const words = new Map();
  const picture = { draw() {}, write: (text, spot) => words.has(text) || words.set(text, spot) };
  for (const time of moments(motion.fullMs, 50)) motion.drawEffects(picture, time);
  return words;
}

describe('the animation of Bejeweled', () => {
  const column = () => filmOf(gameOn('K L K / S K L / O S G / S G K', { refill: 'GLO' }), 'swap a3 b3');

  it('slides the gems, lights the run, floats its points from there, and drops the rest, in 600 ms', () => {
    const motion = column();
    expect(motion.piecesAt(65).filter(({ col }) => col === 0.5)).to.have.length(2);
    expect([rowsAt(motion, 140), litAt(motion, 140)]).to.deep.equal(['KLK SKL SOG SGK', ['a2', 'a3', 'a4']]);
    expect(wordsIn(motion).get('+50').x).to.equal(0.5);
    const firstColumn = moments(motion.ms)
      .slice(28)
      .map((time) => rowsAt(motion, time).replace(/(\S)\S\S ?/g, '$1'));
    expect([...new Set(firstColumn)]).to.deep.equal(['K...', 'OK..', 'LOK.', 'GLOK']);
    expect(motion.ms).to.be.at.most(600);
    expect(motion.piecesAt(motion.ms)).to.equal(undefined);
  });

  it('drops gems faster and faster, and counts the score up', () => {
    const motion = column();
    const [first, second, third] = [300, 380, 460].map((time) => motion.piecesAt(time)[0].row);
    expect(third - second).to.be.above(second - first);
    const scores = moments(motion.fullMs + 10).map((time) => motion.figuresAt(time).view.score);
    expect([scores[0], scores.at(-1), new Set(scores).size > 10]).to.deep.equal([0, 50, true]);
    expect(scores).to.deep.equal(scores.toSorted((a, b) => a - b));
  });

  it('bounces a refused swap back', () => {
    const motion = MoveAnimation.refusing(
      gameOn('K L G / S K L / O S G / S G K').view(),
      cellNamed('a1'),
      cellNamed('b1'),
    );
    expect(rowsAt(motion, motion.ms / 2)).to.match(/^LKG/);
    expect(rowsAt(motion, motion.ms - 1)).to.equal(motion.before.board.join(' '));
  });

  it('sweeps a blast outwards, slowly enough that no more than three fit in a second', () => {
    const motion = filmOf(gameOn('S+ S O S - - - - / - - - - - - - - / - - - - - - - -'), 'swap c1 d1');
    const litFrom = (cell) => moments(motion.ms).find((time) => litAt(motion, time).includes(cell));
    const times = ['a1', 'd1', 'f1', 'h1'].map(litFrom);
    expect(times).to.deep.equal([...new Set(times)].sort((a, b) => a - b));
    const lastLit = moments(motion.ms).find((time) => time > times[3] && !litAt(motion, time).includes('h1'));
    expect(lastLit - times[0]).to.be.above(1000 / 3);
  });

  it('ends every step on the board that the engine has, through combos, levels and shuffles', () => {
    const seen = new Set();
    for (const fruits of [5, 10]) {
      const game = new Bejeweled({ mode: 'zen', fruits });
      for (let swaps = 0; swaps < 150; swaps++) {
        const motion = filmOf(game, game.moves().at(-1));
        const boards = moments(motion.ms, 40).map((time) => rowsAt(motion, time));
        for (const { board } of stepsOf(motion.events)) expect(boards).to.include(board.join(' '));
        for (const words of wordsIn(motion).keys()) seen.add(words);
        expect(motion.figuresAt(motion.fullMs).view).to.deep.equal(game.view());
      }
    }
    expect([...seen]).to.include.members(['LEVEL 2', 'SHUFFLE', 'Good!', 'Excellent!']);
  });

  it('rings higher at each step of a cascade', () => {
    const game = new Bejeweled({ mode: 'basic', fruits: 5 });
    let motion;
    do motion = filmOf(game, game.moves()[0]);
    while (stepsOf(motion.events).length < 3);
    const bells = motion.sounds
      .flatMap(([, { notes }]) => notes.filter(({ voice }) => voice === 'bell'))
      .map(({ hz }) => hz);
    expect(bells.slice(0, 3)).to.deep.equal([523, 587, 659]);
  });
});
