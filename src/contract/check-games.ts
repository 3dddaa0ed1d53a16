/** Checks what a game's author gave `runArcade`, before a name that no record can hold costs a player a save. */
import { UserError } from '../user-error';
import type { Game } from './game';

const NAME = /^[a-z0-9][a-z0-9-]{0,63}$/;
const PARTS = ['title', 'summary', 'modes', 'instructions', 'dealer', 'engine', 'narrator', 'scene'] as const;

function checkNames(kind: string, named: readonly { name: string }[]): void {
  const seen = new Set<string>();
  for (const { name } of named) {
    if (typeof name !== 'string' || !NAME.test(name))
      throw new UserError(`"${name}" cannot name a ${kind}: use up to 64 lower-case letters, digits and hyphens.`);
    if (seen.has(name)) throw new UserError(`There is already a ${kind} named "${name}".`);
    seen.add(name);
  }
}

export function checkGames(games: readonly Game[]): readonly Game[] {
  checkNames('game', games);
  for (const game of games) {
    const missing = PARTS.find((part) => game[part] === undefined || (part === 'modes' && game.modes.length === 0));
    if (missing) throw new UserError(`The game "${game.name}" has no ${missing}.`);
    checkNames(`mode of ${game.name}`, game.modes);
    checkNames(`flag of ${game.name}`, game.options ?? []);
  }
  return games;
}
