import type { Game } from '../contract/game';
import { oneOf } from '../text/arguments';

/** A parser for an argument that names one of `games`. */
export function gameNamed(games: readonly Game[]): (text: string) => Game {
  const names = games.map(({ name }) => name);
  return (text) => games[names.indexOf(oneOf('The game', names)(text))];
}
