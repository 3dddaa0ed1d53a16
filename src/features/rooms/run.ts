/** What `host`, `serve` and `join` do. */
import { userInfo } from 'node:os';
import type { Player } from '../../player/player';
import type { Arcade } from '../../session/arcade';
import { attend } from './attend';
import { openRoom, type HostFlags } from './host/open';
import { linesOf, tokenOf, type Invitation } from './invitation';
import { keptSecret, keyFor, newSecret } from './keys';
import { describeStandings } from './sentences';
import { dial } from './ssh/dial';
import { Visit } from './visit';

interface SeatFlags {
  readonly name?: string;
  readonly watch?: boolean;
  /** The player goes back to a menu afterwards. */
  readonly hasMenu?: boolean;
}

function ownName({ settings }: Player, given?: string): string {
  try {
    return given || settings.get('name') || userInfo().username;
  } catch {
    // A user in a container may have no name.
    return '';
  }
}

export async function host(
  arcade: Arcade,
  flags: HostFlags,
  { name, watch = false, hasMenu }: SeatFlags,
): Promise<void> {
  const { player } = arcade;
  const room = await openRoom(arcade, flags, { secret: newSecret(), isAttended: true });
  const visit = new Visit(
    arcade,
    { name: ownName(player, name), watch },
    (ends) => room.hub.link(ends, { isHost: true }),
    room,
  );
  await attend(visit, hasMenu);
}

export async function serve(arcade: Arcade, flags: HostFlags, changesSecret: boolean): Promise<void> {
  const { print, frontEnd, store } = arcade.player;
  const { invitation } = await openRoom(arcade, flags, {
    secret: keptSecret(store, 'secret', newSecret, changesSecret),
    isAttended: false,
    onResult({ game, mode, label }, standings) {
      if (frontEnd === 'json') print.json({ game, mode, standings });
      else print.say(`${label}: ${describeStandings(standings)}`);
    },
  });
  const { port, secret } = invitation;
  if (frontEnd === 'json') print.json({ invitation: tokenOf(invitation), port, secret });
  else print.say('The room is open until you press Ctrl-C. Friends join with either line:', ...linesOf(invitation));
}

export async function join(
  arcade: Arcade,
  invitation: Invitation,
  { name, watch = false, hasMenu }: SeatFlags,
): Promise<void> {
  const { player } = arcade;
  const identity = { name: ownName(player, name), watch, key: keyFor(player.store, invitation.fingerprint) };
  await attend(new Visit(arcade, identity, (ends) => dial(invitation, player.surroundings.clock, ends)), hasMenu);
}
