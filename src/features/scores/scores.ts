/** The tables of best scores. */
import { pad, truncate, type Line } from '../../../class/drawing/text';
import type { Game } from '../../contract/game';
import { byMerit, byRanking, meritOf, rankingKey, type Result } from '../../store/results';
import { RANKED_PLACES } from '../../store/summary';
import { cleanName } from '../../store/settings';
import { countOf, formatNumber, ordinal } from '../../text/format';
import { withRanks } from '../../text/ranks';

export const NO_SCORES = 'No finished games yet. Your scores will be here.';

/** Results that are ranked together, oldest first. */
export interface Ranking {
  readonly title: string;
  readonly results: readonly Result[];
}

const VERBS = { win: 'beat', loss: 'lost to', draw: 'drew with' };

/** Whom a game was against and who won, and then the game's own few words. */
export function detailOf({ rivals = [], detail }: Result): string {
  const [first] = rivals;
  const place = 1 + rivals.filter((rival) => rival.outcome === 'loss').length;
  const contest =
    rivals.length > 1
      ? `${ordinal(place)} of ${rivals.length + 1}`
      : first && `${VERBS[first.outcome]} ${cleanName(first.name) || 'a friend'}`;
  return [contest, detail].filter(Boolean).join(', ');
}

/** Groups results in the menu's order, ordinary games before those ranked apart. */
export function rankings(games: readonly Game[], results: readonly Result[]): Ranking[] {
  const groups = byRanking(results);
  const modes = games.flatMap((game) => game.modes.map((mode) => `${game.name} ${mode.name}`));
  const order = ([{ game, mode }]: Result[]): number => modes.indexOf(`${game} ${mode}`) + 1 || modes.length + 1;
  return [...groups.values()]
    .sort((a, b) => order(a) - order(b) || a[0].marks.length - b[0].marks.length)
    .map((group) => {
      const game = games.find(({ name }) => name === group[0].game)?.title ?? group[0].game;
      return { title: rankingKey({ ...group[0], game }), results: group };
    });
}

/** Best first. Equal scores share a rank, unless their game breaks the tie. */
export function ranked({ results }: Ranking, all: boolean): (Result & { rank: number })[] {
  const order = (a: Result, b: Result): number => b.score - a.score || byMerit(meritOf(a), meritOf(b));
  return withRanks(all ? results : results.toSorted(order).slice(0, RANKED_PLACES), order);
}

function described(group: Ranking, all: boolean): (Result & { rank: number; detail: string })[] {
  return ranked(group, all).map((result) => ({ ...result, detail: detailOf(result) }));
}

export function scoreLines(groups: readonly Ranking[], all = false): Line[] {
  if (groups.length === 0) return [NO_SCORES];
  return groups.flatMap((group, index): Line[] => [
    ...(index > 0 ? [''] : []),
    [
      [group.title, 'accent'],
      [`  ${countOf(group.results.length, 'game')}`, 'muted'],
    ],
    ...described(group, all).map(({ rank, score, date, detail }): Line => [
      [pad(`${rank}.`, 4, 'left'), 'muted'],
      [pad(formatNumber(score), 10, 'left'), rank === 1 ? 'strong' : 'text'],
      [`   ${date}   ${truncate(detail, 40)}`, 'muted'],
    ]),
  ]);
}

/** The same for screen readers. */
export function scoreSentences(groups: readonly Ranking[], all = false): string[] {
  if (groups.length === 0) return [NO_SCORES];
  return groups.flatMap((group) => [
    `${group.title.replaceAll(' ·', ',')}: ${countOf(group.results.length, 'game')}.`,
    ...described(group, all).map(
      ({ rank, score, date, detail }) =>
        `${ordinal(rank)}: ${countOf(score, 'point')} on ${date}${detail ? `, ${detail}` : ''}.`,
    ),
  ]);
}
