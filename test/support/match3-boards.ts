/** Boards as text, for specs. */
import { Bejeweled } from '../../class/bejeweled';
import { isRefusal } from '../../class/engine';

const FILLERS = 'CWABH';

/** In `picture`, a dash is a gem that does not matter. Dashes become fruit that offer no run and no swap. */
export function boardText(picture, refill = '') {
  const rows = picture.trim().split(/\s*[\n/]\s*/);
  const filled = rows.map((line, row) =>
    line
      .split(/ +/)
      .map((sign, col) => (sign === '-' ? FILLERS[(col + 2 * row) % FILLERS.length] : sign))
      .join(' '),
  );
  return `${filled.join('\n')}\nrefill: ${refill}`;
}

export function gameOn(picture, { refill, ...options } = {}) {
  return new Bejeweled({ mode: 'zen', ...options, board: boardText(picture, refill) });
}

/** The events of a move that must not be refused. */
export function played(game, move) {
  const outcome = game.play(move);
  if (isRefusal(outcome)) throw new Error(`${move}: ${outcome.refused}`);
  return outcome;
}

export function stepsOf(events) {
  return events.filter(({ type }) => type === 'clear');
}

/** The first step of a swap on a board. */
export function firstStep(picture, cells, options) {
  return stepsOf(played(gameOn(picture, options), `swap ${cells}`))[0];
}

/** Plays the first legal swap until the game ends or `most` are played, and gives the events of each. */
export function playOn(game, most = 10_000) {
  const moves = [];
  while (moves.length < most && game.moves().length > 0) moves.push(played(game, game.moves()[0]));
  return moves;
}
