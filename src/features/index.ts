/** Every feature, in the order of `--help` and of the menu. */
import type { Player } from '../player/player';
import type { Feature } from '../session/feature';
import { addedGames, type BuiltIn } from './added-games';
import { arena } from './arena';
import { badges } from './badges';
import { daily } from './daily';
import { importing } from './import';
import { league } from './league';
import { races } from './races';
import { replay } from './replay';
import { rooms } from './rooms';
import { scores } from './scores';

export function loadFeatures(player: Player, builtIn: BuiltIn): Feature[] {
  return [daily, rooms, league, scores, badges, races, replay, importing, arena, addedGames(player, builtIn)];
}
