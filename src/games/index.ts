import type { Game } from '../contract/game';

/** In the menu's order. */
const LOADERS: Record<string, () => Game> = {
  scramble: () => (require('./scramble') as typeof import('./scramble')).scramble,
  bejeweled: () => (require('./bejeweled') as typeof import('./bejeweled')).bejeweled,
  simon: () => (require('./simon') as typeof import('./simon')).simon,
};

/** Loads the game of that name or, if there is none, all of them. */
export function loadGames(name = ''): Game[] {
  return Object.hasOwn(LOADERS, name) ? [LOADERS[name]()] : Object.values(LOADERS).map((load) => load());
}
