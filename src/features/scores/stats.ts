/** Games played, bests, trends, the daily streak and a calendar. */
import { pad, truncate, widthOf, type Line, type Span } from '../../../class/drawing/text';
import { monthOf, streaks, weekday } from '../../store/dates';
import { addDays } from '../../text/days';
import { sparkline } from '../../ui/charts';
import { countOf, formatNumber } from '../../text/format';
import { NO_SCORES, type Ranking } from './scores';

const TREND_GAMES = 12;
const CALENDAR_WEEKS = 22;
const WEEKDAYS = ['Mon', '', 'Wed', '', 'Fri', '', 'Sun'];

export interface Stats {
  readonly games: number;
  readonly streak: number;
  readonly longestStreak: number;
  readonly spareDays: number;
  readonly modes: readonly {
    readonly title: string;
    readonly game: string;
    readonly mode: string;
    readonly marks: readonly string[];
    readonly games: number;
    readonly best: number;
    readonly mean: number;
    /** The latest scores, oldest first. */
    readonly trend: readonly number[];
  }[];
  /** Games finished on each date. */
  readonly calendar: Readonly<Record<string, number>>;
  readonly dailies: readonly string[];
}

export function gatherStats(groups: readonly Ranking[], dailies: readonly string[], today: string): Stats {
  const calendar: Record<string, number> = {};
  const modes = groups.map(({ title, results }) => {
    for (const { date } of results) calendar[date] = (calendar[date] ?? 0) + 1;
    const scores = results.map(({ score }) => score);
    const { game, mode, marks } = results[0];
    const best = scores.reduce((most, score) => Math.max(most, score));
    const mean = scores.reduce((sum, score) => sum + score) / scores.length;
    return { title, game, mode, marks, games: scores.length, best, mean, trend: scores.slice(-TREND_GAMES) };
  });
  const { current, longest, spare } = streaks(dailies, today);
  const games = modes.reduce((sum, mode) => sum + mode.games, 0);
  return { games, streak: current, longestStreak: longest, spareDays: spare, modes, calendar, dailies };
}

function calendarLines({ calendar, dailies }: Stats, today: string): Line[] {
  const thisMonday = addDays(today, -weekday(today));
  const mondays = Array.from({ length: CALENDAR_WEEKS }, (_, week) =>
    addDays(thisMonday, 7 * (week + 1 - CALENDAR_WEEKS)),
  );
  const months = mondays.reduce((text, monday, week) => {
    const opensMonth = Number(monday.slice(8)) <= 7;
    return opensMonth ? pad(text, 4 + 2 * week) + monthOf(monday).slice(0, 3) : text;
  }, '');
  const day = (date: string): Span => {
    if (date > today) return '';
    return dailies.includes(date) ? ['★ ', 'accent'] : calendar[date] ? ['■ ', 'good'] : ['· ', 'line'];
  };
  return [
    [[months, 'muted']],
    ...WEEKDAYS.map((name, offset): Line => [
      [pad(name, 4), 'muted'],
      ...mondays.map((monday) => day(addDays(monday, offset))),
    ]),
    ['    ', ['★', 'accent'], [' daily   ', 'muted'], ['■', 'good'], [' other games', 'muted']],
  ];
}

function headline({ games, calendar, streak, longestStreak, spareDays }: Stats): string[] {
  return [
    `${countOf(games, 'game')} played on ${countOf(Object.keys(calendar).length, 'day')}.`,
    `Daily streak: ${countOf(streak, 'day')}. Longest: ${countOf(longestStreak, 'day')}.${spareDays > 0 ? ` Spare: ${countOf(spareDays, 'day')}.` : ''}`,
  ];
}

export function statsLines(stats: Stats, today: string, width: number): Line[] {
  if (stats.games === 0) return [NO_SCORES];
  const figure = (text: string): string => pad(text, 9, 'left');
  // In a narrow window the trend gives up half its games, so that the titles stay whole.
  const room = width - 2 * 9 - 2;
  const longest = stats.modes.reduce((most, { title }) => Math.max(most, widthOf(title)), 0);
  const titleWidth = Math.min(38, Math.max(room - TREND_GAMES, Math.min(longest, room - TREND_GAMES / 2)));
  return [
    ...headline(stats),
    '',
    ...calendarLines(stats, today),
    '',
    [[`${pad('', titleWidth)}${figure('games')}${figure('best')}  trend`, 'muted']],
    ...stats.modes.map(({ title, games, best, trend }): Line => [
      pad(truncate(title, titleWidth), titleWidth),
      figure(formatNumber(games)),
      [figure(formatNumber(best)), 'strong'],
      [`  ${sparkline(trend.slice(titleWidth - room))}`, 'info'],
    ]),
  ];
}

/** The same in sentences, for screen readers. */
export function statsSentences(stats: Stats): string[] {
  if (stats.games === 0) return [NO_SCORES];
  return [
    ...headline(stats),
    ...stats.modes.map(({ title, games, best, trend }) => {
      const latest = trend.slice(-5).map(formatNumber).join(', then ');
      return `${title.replaceAll(' ·', ',')}: ${countOf(games, 'game')}, best ${formatNumber(best)}. Latest: ${latest}.`;
    }),
    `Latest days played: ${Object.keys(stats.calendar).sort().slice(-7).join(', ')}.`,
  ];
}
