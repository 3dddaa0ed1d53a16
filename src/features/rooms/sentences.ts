import type { MatchCopy } from '../../../class/room/match-copy';
import type { Person, Standing } from '../../../class/room/messages';
import { formatNumber, listOf, ordinal } from '../../text/format';

export const byRank = <Row extends Standing>(standings: readonly Row[]): Row[] =>
  standings.toSorted((a, b) => a.rank - b.rank);

export function describeStandings(standings: readonly Standing[]): string {
  const rows = byRank(standings).map(({ name, score, rank }) => `${ordinal(rank)} ${name}, ${formatNumber(score)}`);
  return `${rows.join('; ')}.`;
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

/** Follows who is ahead of the player in a race, to tell of each overtaking. */
export class Overtakes {
  private match?: MatchCopy;
  private sides: number[] = [];

  news(match: MatchCopy): { text: string; isGood: boolean } | undefined {
    if (match.seat === null || match.info.kind !== 'race') return undefined;
    const standings = match.standings();
    const { score, rank } = standings[match.seat];
    const before = this.match === match ? this.sides : [];
    this.match = match;
    // Drawing level changes nothing.
    this.sides = standings.map((other, seat) => Math.sign(other.score - score) || (before[seat] ?? 0));
    const crossed = (side: number): Standing | undefined =>
      standings.find((_, seat) => this.sides[seat] === side && before[seat] === -side);
    const [passed, passer] = [crossed(-1), crossed(1)];
    if (passed) return { text: `You pass ${passed.name}, and are ${ordinal(rank)}.`, isGood: true };
    return passer && { text: `${passer.name} passes you.`, isGood: false };
  }
}
