/** How a day went: its stars, a title, the streak, and the text to share. */
import type { Clock } from '../../../class/clock';
import { cleanLine } from '../../../class/drawing/text';
import type { Game } from '../../contract/game';
import type { Player } from '../../player/player';
import type { Arcade } from '../../session/arcade';
import type { DayResultPart } from '../../session/feature';
import { msUntilTomorrow, streaks, type Streaks } from '../../store/dates';
import { countedDate, readResults, type Result } from '../../store/results';
import type { Store } from '../../store/store';
import { Summary } from '../../store/summary';
import { countOf, formatNumber } from '../../text/format';
import { MOST_STARS } from '../../ui/awards';
import { starRow, starsOfResult } from './stars';

/** Each takes at least this many fifteenths of the day's stars. */
const TITLES = [
  [15, 'Arcade legend'],
  [13, 'Dazzling'],
  [11, 'On fire'],
  [9, 'Sharp'],
  [7, 'Steady hands'],
  [4, 'Warming up'],
  [0, 'Here for the lights'],
] as const;

export interface DaySummary {
  readonly date: string;
  readonly parts: readonly { game: Game; result?: Result; stars: number }[];
  readonly stars: number;
  readonly outOf: number;
  /** Only once every game has been played. */
  readonly title?: string;
  readonly streak: Streaks;
  /** What other features add. Both take some work, and so wait to be asked. */
  news(): string[];
  code(): ReturnType<DayResultPart['code']>;
}

/** Each game of the daily, with the attempt that counts for `date` if there is one. */
export function dailyProgress(
  games: readonly Game[],
  date: string,
  summary: Summary,
): { game: Game; result?: Result }[] {
  const results = summary.dailyResults(date);
  return games
    .filter((game) => game.daily)
    .map((game) => ({ game, result: results.find((result) => result.game === game.name) }));
}

/** Gives nothing for a day with no game that counts. */
export function daySummary(arcade: Arcade, date: string): DaySummary | undefined {
  const { games, player } = arcade;
  const summary = new Summary(player.store);
  const parts = dailyProgress(games, date, summary).map(({ game, result }) => ({
    game,
    result,
    stars: result ? starsOfResult(player, game, result) : 0,
  }));
  if (!parts.some(({ result }) => result)) return undefined;
  const stars = parts.reduce((sum, part) => sum + part.stars, 0);
  const outOf = parts.length * MOST_STARS;
  const title = parts.every(({ result }) => result)
    ? TITLES.find(([least]) => stars * TITLES[0][0] >= least * outOf)?.[1]
    : undefined;
  const untilThen = summary.streakDates.filter((day) => day <= date);
  const added = arcade.features.flatMap(({ dayResult }) => dayResult ?? []);
  return {
    date,
    parts,
    stars,
    outOf,
    title,
    streak: streaks(untilThen, date),
    news: () => added.flatMap((part) => part.sentences(arcade, date)),
    code: () => added.map((part) => part.code(arcade, date)).find(Boolean),
  };
}

/** The stars of each day, as far as its results hold them. */
export function starsByDay(results: readonly Result[]): Map<string, number> {
  const days = new Map<string, number>();
  for (const result of results) {
    const [date, stars] = [countedDate(result), result.daily?.stars];
    if (date && stars !== undefined) days.set(date, (days.get(date) ?? 0) + stars);
  }
  return days;
}

/** How a whole day stands among the player's others. */
export function comparison(store: Store, { date, stars, title }: DaySummary): string | undefined {
  const others = title
    ? [...starsByDay(readResults(store))].filter(([day]) => day !== date).map(([, total]) => total)
    : [];
  if (others.length === 0) return undefined;
  const best = others.reduce((most, total) => Math.max(most, total));
  const beaten = others.filter((total) => total < stars).length;
  if (stars >= best) return stars > best ? 'Your best day yet!' : 'As good as your best day.';
  const bestDay = `Your best day has ${countOf(best, 'star')}.`;
  return beaten > 0 ? `Better than ${beaten} of your ${others.length} other days. ${bestDay}` : bestDay;
}

export function streakSentence({ current, spare }: Streaks): string {
  if (current === 0) return 'Play a game to its end to start a streak.';
  return `${formatNumber(current)}-day streak${spare > 0 ? `, with ${countOf(spare, 'spare day')}` : ''}.`;
}

export function nextDailySentence(clock: Clock): string {
  const minutes = Math.ceil(msUntilTomorrow(clock.date()) / 60_000);
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  const parts = [hours > 0 && countOf(hours, 'hour'), rest > 0 && countOf(rest, 'minute')];
  return `New games in ${parts.filter(Boolean).join(' and ')}.`;
}

export function daySentences({ store, clock }: Player, day: DaySummary): string[] {
  const { date, parts, stars, outOf, title, streak } = day;
  return [
    `The daily for ${date}: ${stars} of ${outOf} stars${title ? `. ${title}` : ' so far'}.`,
    ...parts.map(({ game, result, stars }) =>
      result
        ? `${game.title}: ${countOf(stars, 'star')}, for ${countOf(result.score, 'point')}.`
        : `${game.title}: not played.`,
    ),
    ...[comparison(store, day) ?? []].flat(),
    ...day.news(),
    streakSentence(streak),
    ...(date === store.today ? [nextDailySentence(clock)] : []),
  ];
}

function codeLines(day: DaySummary): string[] {
  const added = day.code();
  return added ? [added.about, added.code] : [];
}

/** The text to share, for someone who listens to it. */
export function shareSentences(player: Player, day: DaySummary): string[] {
  return [...daySentences(player, day), ...codeLines(day)];
}

/** Each game's own line is as it was stored on the day. */
export function shareText(day: DaySummary): string {
  const { date, parts, stars, outOf, title, streak } = day;
  const titleWidth = Math.max(...parts.map(({ game }) => game.title.length));
  const lines = parts.flatMap(({ game, result, stars }) => {
    if (!result?.daily) return [];
    const helped = result.marks.includes('assisted') ? ', assisted' : '';
    return `${starRow(stars)} ${game.title.padEnd(titleWidth)} ${cleanLine(result.daily.share)}${helped}`;
  });
  const closing = [`${stars}/${outOf} stars`, title, streak.current > 1 && `🔥 ${streak.current}-day streak`];
  return [
    `Terminal Arcade daily ${date}`,
    ...lines,
    closing.filter(Boolean).join(', '),
    `Play the same games: arcade daily --date ${date}`,
    ...codeLines(day),
  ].join('\n');
}
