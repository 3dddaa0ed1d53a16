/** A friend's answer to one of the player's challenges: who won, the tally, and a rematch. */
import { fingerprint } from '../../../class/random';
import type { Player } from '../../player/player';
import type { Arcade } from '../../session/arcade';
import type { LoadedGame } from '../../session/loaded-game';
import { Session } from '../../session/session';
import { headerOf, makeSetup } from '../../session/setup';
import { readResults } from '../../store/results';
import { countOf } from '../../text/format';
import type { Challenge } from './code';
import { ownIds } from './identity';
import { headlineOf, UNNAMED } from './race';
import { isSameBout, readReplies, rivalryWith, storeReplies, tallySentence, type Bout } from './rivalry';

const REVERSED = { win: 'loss', loss: 'win', draw: 'draw' } as const;

/** Gives nothing for a challenge, or for a reply to someone else: those are there to be raced. */
export function boutIn({ store }: Player, { id, name, rival, answers }: Challenge): Bout | undefined {
  if (!answers || id === undefined) return undefined;
  const { game, mode, seed } = rival.header;
  const { score } = rival.playthrough;
  const ownScore = answers.score;
  // The first codes named nobody, so a reply to one is known by its game.
  const isOurs = answers.id
    ? ownIds(store).includes(answers.id)
    : readResults(store).some((own) => own.game === game && own.seed === seed && own.score === ownScore);
  // Only a tie-break is taken from the code, whose times may be rounded.
  const outcome = ownScore === score ? REVERSED[answers.outcome] : ownScore > score ? 'win' : 'loss';
  return isOurs ? { id, name, game, mode, seed, date: store.today, ownScore, score, outcome } : undefined;
}

export function keepReply({ store, usesSampleData }: Player, bout: Bout): void {
  if (!usesSampleData && !readReplies(store).some((known) => isSameBout(known, bout))) storeReplies(store, [bout]);
}

export function replyHeadline({ name, outcome, ownScore, score }: Bout): string {
  return headlineOf(name || UNNAMED, outcome, Math.abs(ownScore - score));
}

export function tallyAfter({ store }: Player, { id, name }: Pick<Bout, 'id' | 'name'>): string | undefined {
  const rivalry = rivalryWith(store, id, name);
  return rivalry && tallySentence(rivalry);
}

export function replySentences(player: Player, { game }: LoadedGame, bout: Bout): string[] {
  const { name, mode, ownScore, score } = bout;
  return [
    `${replyHeadline(bout)}.`,
    `In ${game.title} ${mode}, you had ${countOf(ownScore, 'point')} and ${name || 'your friend'} had ${countOf(score, 'point')}.`,
    ...[tallyAfter(player, bout) ?? []].flat(),
  ];
}

/** A new deal under the same rules. Asking again continues it, and leaves the mode's ordinary save alone. */
export function openRematch(arcade: Arcade, { game, header: { mode, flags, seed: last } }: LoadedGame): Session {
  const { player } = arcade;
  const setup = makeSetup(player, { game, mode, flags, usesDefaults: false });
  const [id, seed] = [player.store.newId(), player.store.newSeed()];
  const slot = `${game.name}_${mode}_rematch-${fingerprint(last)}`;
  player.notices.notify('A new deal. At its end, press f to send it.');
  return Session.openDealt(arcade, game, headerOf(setup, id, seed, setup.deal(seed)), slot);
}
