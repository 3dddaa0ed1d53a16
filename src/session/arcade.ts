import type { Game } from '../contract/game';
import type { Player } from '../player/player';
import type { Feature } from './feature';

/** The arcade as one player has it. */
export interface Arcade {
  readonly player: Player;
  /** In the menu's order. They are loaded when this is first read. */
  readonly games: readonly Game[];
  readonly features: readonly Feature[];
  /** On the full screen it returns at once. In plain mode it returns when the player has left. */
  showMenu(): Promise<void>;
}
