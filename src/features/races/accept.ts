/** What becomes of a code that the player has given: a reply shows its result, and any other is raced. */
import { playOnScreen } from '../../frontends/screen/game-layer';
import type { Player } from '../../player/player';
import type { Arcade } from '../../session/arcade';
import type { Reply } from '../../session/feature';
import type { LoadedGame } from '../../session/loaded-game';
import { UserError } from '../../user-error';
import type { Challenge } from './code';
import { boutIn, keepReply, openRematch, replySentences } from './reply';
import { showReply } from './reply-page';
import { openRace } from './rivals';

/** The reply that each player last heard in plain mode. */
const lastReplies = new WeakMap<Player, LoadedGame>();

/** Throws if it cannot be raced. Otherwise gives what puts it on the screen. */
export function acceptOnScreen(arcade: Arcade, challenge: Challenge): () => void {
  const bout = boutIn(arcade.player, challenge);
  if (bout) {
    keepReply(arcade.player, bout);
    return () => showReply(arcade, challenge.rival, bout);
  }
  const session = openRace(arcade, challenge);
  return () => playOnScreen(session);
}

export function acceptInPlain(arcade: Arcade, challenge: Challenge): Reply {
  const { player } = arcade;
  const bout = boutIn(player, challenge);
  if (!bout) return openRace(arcade, challenge);
  keepReply(player, bout);
  lastReplies.set(player, challenge.rival);
  return [...replySentences(player, challenge.rival, bout), 'Type rematch for a new deal to send.'];
}

export function rematchInPlain(arcade: Arcade): Reply {
  const last = lastReplies.get(arcade.player);
  if (!last) throw new UserError("Paste a friend's reply first.");
  return openRematch(arcade, last);
}
