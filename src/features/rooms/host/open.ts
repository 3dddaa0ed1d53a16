/** Opens a room: its first match, its key, its port and its invitation. */
import { networkInterfaces } from 'node:os';
import { packageVersion } from '../../../../class/package-info';
import type { Contest } from '../../../../class/room/match';
import type { Standing } from '../../../../class/room/messages';
import { Room } from '../../../../class/room/room';
import type { Flags } from '../../../contract/flags';
import type { Game } from '../../../contract/game';
import type { Arcade } from '../../../session/arcade';
import type { Request } from '../../../session/setup';
import { UserError } from '../../../user-error';
import { makeContest } from '../contests';
import type { Invitation } from '../invitation';
import { byRank } from '../sentences';
import { hostKeyOf, listen } from '../ssh/listen';
import { fairClock } from './fair-clock';
import { welcomeGuest } from './guest';
import { GuestSeats } from './guest-seats';
import { Hub } from './hub';

const report = (): typeof import('./report') => require('./report');

export interface HostFlags {
  readonly game?: Game;
  readonly mode?: string;
  readonly seed?: string;
  readonly flags?: Flags;
  readonly port?: number;
  readonly listen?: string;
  readonly report?: string;
}

interface Hosting {
  readonly secret: string;
  /** Whether the host is in the room. */
  readonly isAttended: boolean;
  onResult?(contest: Contest, standings: Standing[]): void;
}

export interface OpenRoom {
  readonly invitation: Invitation;
  readonly hub: Hub;
  /** Only the host can choose a match with flags, since those may name files. */
  choose(request: Request): void;
  close(): void;
}

const USUAL_PORT = 2323;
const LONGEST_SEED = 200;
const EVERY_ADDRESS = ['0.0.0.0', '::'];
const VIRTUAL_INTERFACE = /^(?:docker|br-|veth|virbr|vmnet|vbox|utun|tun|tap|bridge)/i;

/** The address that a neighbour can reach, as far as that can be told without asking the network. */
function nearbyAddress(): string {
  const found = Object.entries(networkInterfaces()).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
      .map(({ address }) => ({ name, address })),
  );
  return (found.find(({ name }) => !VIRTUAL_INTERFACE.test(name)) ?? found.at(0))?.address ?? '127.0.0.1';
}

export async function openRoom(arcade: Arcade, flags: HostFlags, hosting: Hosting): Promise<OpenRoom> {
  const { player, games, features } = arcade;
  const { clock } = player.surroundings;
  if ((flags.seed?.length ?? 0) > LONGEST_SEED)
    throw new UserError(`A room's seed may have ${LONGEST_SEED} characters.`);
  const { game = games[0], mode, seed } = flags;
  const first = makeContest(player, { game, mode, seed, flags: flags.flags, typed: true });
  const added = hosting.isAttended
    ? []
    : features.flatMap((feature) => feature.games?.() ?? []).map(({ name }) => name);
  const results = flags.report === undefined ? undefined : new (report().Report)(player.store, flags.report);
  const room = new Room({
    version: packageVersion(),
    first,
    contestFor(name, mode) {
      // Going back to the first match brings back its flags, such as a word list.
      if (name === first.game && mode === first.mode) return first;
      const game = games.find((each) => each.name === name && !added.includes(name));
      try {
        return game ? makeContest(player, { game, mode }) : `This room has no game "${name}".`;
      } catch (error) {
        if (error instanceof UserError) return error.message;
        throw error;
      }
    },
    onResult(match) {
      results?.add(match, games.find(({ name }) => name === match.contest.game) as Game);
      hosting.onResult?.(match.contest, byRank(match.standings()));
    },
  });
  const hub = new Hub(room, clock, (message) => player.notices.warn(message));
  const forGuests = { hub, seats: new GuestSeats(room), clock: fairClock(clock) };
  const { secret } = hosting;
  const { key, fingerprint } = hostKeyOf(player.store);
  const address = flags.listen || player.terminal.env.ARCADE_LISTEN || EVERY_ADDRESS[0];
  const listener = await listen({
    address,
    port: flags.port ?? USUAL_PORT,
    mayMove: flags.port === undefined && hosting.isAttended,
    key,
    secret,
    clock,
    hub,
    onGuest: (...guest) => welcomeGuest(arcade, forGuests, ...guest),
  });
  const close = (): void => {
    forgetExit();
    hub.close();
    listener.close();
  };
  const forgetExit = player.terminal.atExit(close);
  return {
    invitation: {
      secret,
      address: EVERY_ADDRESS.includes(address) ? nearbyAddress() : address,
      port: listener.port,
      fingerprint,
    },
    hub,
    choose: (request) => hub.choose(makeContest(player, request)),
    close,
  };
}
