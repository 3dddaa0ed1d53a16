import { printState } from '../../frontends/json/json';
import type { Player } from '../../player/player';
import type { LoadedGame } from '../../session/loaded-game';
import { narrateReplay } from './plain';
import { showReplay } from './screen';

/** Plays a game back in whichever way the player is spoken to. */
export async function playBack(player: Player, recorded: LoadedGame): Promise<void> {
  if (player.frontEnd === 'json') printState(player, recorded, []);
  else if (player.frontEnd === 'plain') await narrateReplay(player, recorded);
  else showReplay(player, recorded);
}
