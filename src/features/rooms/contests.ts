/** What a room can play. */
import { basename } from 'node:path';
import { nextSeed } from '../../../class/random';
import type { Contest } from '../../../class/room/match';
import { allModes, type Game, type Mode } from '../../contract/game';
import type { Player } from '../../player/player';
import { makeSetup, type Request } from '../../session/setup';
import { listOf } from '../../text/format';
import { UserError } from '../../user-error';

/** A deal goes to each player as one message. */
const LARGEST_DEAL = 1_000_000;

export function modesInRoom(game: Game): Mode[] {
  return allModes(game).filter(({ name }) => !game.rooms?.unfit?.includes(name));
}

/** Throws a UserError if a room cannot play it. */
export function makeContest(player: Player, request: Request): Contest {
  const { game } = request;
  // With a seed, the host's own progress does not shape the deal. Their language and a list's columns do.
  let seed = request.seed ?? nextSeed(player.store.newId());
  const setup = makeSetup(player, { ...request, seed, plain: false, inRoom: true, usesDefaults: true });
  const { mode } = setup;
  const fit = modesInRoom(game).map(({ name }) => name);
  if (!fit.includes(mode)) throw new UserError(`A room cannot play ${mode}. Use ${listOf(fit, 'or')}.`);
  if (JSON.stringify(setup.deal(seed)).length > LARGEST_DEAL) throw new UserError('That game is too long for a room.');
  const kind = game.rooms?.kinds?.[mode] ?? 'race';
  const extras = Object.entries(setup.flags).map(([name, value]) => `${name} ${basename(String(value))}`);
  return {
    game: game.name,
    mode,
    kind,
    label: [game.title, kind === 'race' ? `${mode} race` : mode, ...extras].join(', ').slice(0, 200),
    isLastOneStanding: game.rooms?.isLastOneStanding,
    barredVerbs: game.rooms?.barredVerbs,
    deal(names) {
      const dealt = { seed, deal: setup.deal(seed) };
      const deal = game.rooms?.seated?.(dealt.deal, names, null) ?? dealt.deal;
      // Players learn each seed, so the next must not follow from it unless the host chose the first.
      seed = nextSeed(request.seed === undefined ? player.store.newId() : seed);
      return { seed: dealt.seed, deal, engine: () => game.engine(deal) };
    },
  };
}
