/** The animation as a function of time, with no terminal. */
import { expect } from 'chai';
import { Bejeweled } from '../../class/bejeweled';
import { cellAt, cellName, cellNamed } from '../../class/match3/board/cells';
import { letterOf } from '../../class/match3/board/gems';
import { Film } from '../../src/games/bejeweled/film';
import { gameOn, played, stepsOf } from '../support/match3-boards';

function filmOf(game, move) {
  const before = game.view();
  const events = played(game, move);
  return Object.assign(new Film(before, game.view(), events), { events });
}

/** Each piece in the cell that it is nearest to. */
function rowsAt(film, time) {
  const rows = film.before.board.map((line) => [...line].fill('.'));
  for (const { gem, row, col } of film.piecesAt(time))
    if (row > -0.5) rows[Math.round(row)][Math.round(col)] = letterOf(gem);
  return rows.map((row) => row.join('')).join(' ');
}

const litAt = (film, time) =>
  film
    .piecesAt(time)
    .filter(({ lit }) => lit)
    .map(({ row, col }) => cellName(cellAt(row, col)))
    .sort();
const moments = (ms, step = 10) => Array.from({ length: Math.ceil(ms / step) }, (_, index) => index * step);

function wordsIn(film) {
  const words = new Map();
  const picture = { draw() {}, write: (text, spot) => words.has(text) || words.set(text, spot) };
  for (const time of moments(film.fullMs, 50)) film.drawEffects(picture, time);
  return words;
}

describe('the animation of Bejeweled', () => {
  const column = () => filmOf(gameOn('K L K / S K L / O S G / S G K', { refill: 'GLO' }), 'swap a3 b3');

  it('slides the gems, lights the run, floats its points from there, and drops the rest, in 600 ms', () => {
    const film = column();
    expect(film.piecesAt(65).filter(({ col }) => col === 0.5)).to.have.length(2);
    expect([rowsAt(film, 140), litAt(film, 140)]).to.deep.equal(['KLK SKL SOG SGK', ['a2', 'a3', 'a4']]);
    expect(wordsIn(film).get('+50').x).to.equal(0.5);
    const firstColumn = moments(film.ms)
      .slice(28)
      .map((time) => rowsAt(film, time).replace(/(\S)\S\S ?/g, '$1'));
    expect([...new Set(firstColumn)]).to.deep.equal(['K...', 'OK..', 'LOK.', 'GLOK']);
    expect(film.ms).to.be.at.most(600);
    expect(film.piecesAt(film.ms)).to.equal(undefined);
  });

  it('drops gems faster and faster, and counts the score up', () => {
    const film = column();
    const [first, second, third] = [300, 380, 460].map((time) => film.piecesAt(time)[0].row);
    expect(third - second).to.be.above(second - first);
    const scores = moments(film.fullMs + 10).map((time) => film.figuresAt(time).view.score);
    expect([scores[0], scores.at(-1), new Set(scores).size > 10]).to.deep.equal([0, 50, true]);
    expect(scores).to.deep.equal(scores.toSorted((a, b) => a - b));
  });

  it('bounces a refused swap back', () => {
    const film = Film.refusing(gameOn('K L G / S K L / O S G / S G K').view(), cellNamed('a1'), cellNamed('b1'));
    expect(rowsAt(film, film.ms / 2)).to.match(/^LKG/);
    expect(rowsAt(film, film.ms - 1)).to.equal(film.before.board.join(' '));
  });

  it('sweeps a blast outwards, slowly enough that no more than three fit in a second', () => {
    const film = filmOf(gameOn('S+ S O S - - - - / - - - - - - - - / - - - - - - - -'), 'swap c1 d1');
    const litFrom = (cell) => moments(film.ms).find((time) => litAt(film, time).includes(cell));
    const times = ['a1', 'd1', 'f1', 'h1'].map(litFrom);
    expect(times).to.deep.equal([...new Set(times)].sort((a, b) => a - b));
    const lastLit = moments(film.ms).find((time) => time > times[3] && !litAt(film, time).includes('h1'));
    expect(lastLit - times[0]).to.be.above(1000 / 3);
  });

  it('ends every step on the board that the engine has, through combos, levels and shuffles', () => {
    const seen = new Set();
    for (const fruits of [5, 10]) {
      const game = new Bejeweled({ mode: 'zen', fruits });
      for (let swaps = 0; swaps < 150; swaps++) {
        const film = filmOf(game, game.moves().at(-1));
        const boards = moments(film.ms, 40).map((time) => rowsAt(film, time));
        for (const { board } of stepsOf(film.events)) expect(boards).to.include(board.join(' '));
        for (const words of wordsIn(film).keys()) seen.add(words);
        expect(film.figuresAt(film.fullMs).view).to.deep.equal(game.view());
      }
    }
    expect([...seen]).to.include.members(['LEVEL 2', 'SHUFFLE', 'Good!', 'Excellent!']);
  });

  it('rings higher at each step of a cascade', () => {
    const game = new Bejeweled({ mode: 'basic', fruits: 5 });
    let film;
    do film = filmOf(game, game.moves()[0]);
    while (stepsOf(film.events).length < 3);
    const bells = film.sounds
      .flatMap(([, { notes }]) => notes.filter(({ voice }) => voice === 'bell'))
      .map(({ hz }) => hz);
    expect(bells.slice(0, 3)).to.deep.equal([523, 587, 659]);
  });
});
