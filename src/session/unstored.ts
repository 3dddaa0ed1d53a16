import { warn } from '../notices';
import type { Session } from './session';

/** Games with something that the disk would not take. Each gets a last try as the program ends. */
export const unstored = new Set<Session>();

export function storeAtLast(): void {
  for (const session of unstored) {
    const { title } = session.game;
    if (!session.store() && session.playthrough.begun) warn(`Some of your game of ${title} could not be saved.`);
  }
}
