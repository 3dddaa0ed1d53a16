import type { MatchCopy } from '../../../class/room/match-copy';
import type { MatchKind, Message, Person, Standing } from '../../../class/room/messages';
import { allModes, type Game } from '../../contract/game';
import { formatNumber, listOf, ordinal } from '../../text/format';

export const byRank = <Row extends Standing>(standings: readonly Row[]): Row[] =>
  standings.toSorted((a, b) => a.rank - b.rank);

export function describeStandings(standings: readonly Standing[]): string {
  const rows = byRank(standings).map(({ name, score, rank }) => `${ordinal(rank)} ${name}, ${formatNumber(score)}`);
  return `${rows.join('; ')}.`;
}

/** The first three and the player, since a whole class takes too long to hear. */
export function describeLeaders(match: MatchCopy): string {
  const standings = match.standings();
  const own = standings[match.seat ?? -1];
  return describeStandings(byRank(standings).filter((standing, index) => index < 3 || standing === own));
}

export function headlineOf(match: MatchCopy): string {
  const standings = match.standings();
  const winners = standings.filter(({ rank }) => rank === 1);
  if (winners.length === standings.length) return 'A draw';
  if (winners.length > 1) return `${listOf(winners.map(({ name }) => name))} share the win`;
  return winners[0] === standings[match.seat ?? -1] ? 'You win!' : `${winners[0]?.name ?? 'Nobody'} wins`;
}

export function stateOf({ connected, watching, ready }: Person): string {
  return !connected ? 'away' : watching ? 'watching' : ready ? 'ready' : 'not ready';
}

/** In place of such a mode's own summary, which is for playing alone. */
export const TURNS = 'Two take turns, and the winner stays on.';

const KINDS: Record<MatchKind | 'survival', string> = {
  race: 'All play the same deal.',
  survival: 'The last one standing wins.',
  turns: `${TURNS} The others watch.`,
  rounds: '',
};

/** What the next match is, for someone who has never played it. A player may not have its game. */
export function aboutNext(games: readonly Game[], { next }: Message<'room'>): { game?: Game; about: string } {
  const game = games.find(({ name }) => name === next.game);
  const mode = game && allModes(game).find(({ name }) => name === next.mode);
  const kind = game?.rooms?.kinds?.[next.mode] ?? (game?.rooms?.isLastOneStanding ? 'survival' : 'race');
  return { game, about: kind === 'turns' ? KINDS.turns : `${mode?.summary ?? ''} ${KINDS[kind]}`.trim() };
}
