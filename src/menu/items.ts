/** What the front door offers besides the games, and what each item does. */
import type { Line, Span } from '../../class/drawing/text';
import { dailyProgress } from '../session/daily-verdict';
import { MOST_STARS } from '../session/stars';
import { localDate } from '../store/dates';
import type { Summary } from '../store/summary';
import { starSpans } from '../ui/awards';
import { shortcutsOf, unfinishedGames, type Unfinished } from './unfinished-games';
import type { Arcade, Item } from './item';

export const pages = (): typeof import('./pages') => require('./pages');

function continueRow(arcade: Arcade, unfinished: readonly Unfinished[]): Item[] {
  const [latest, ...older] = unfinished;
  if (!latest) return [];
  const more = { key: 'u', label: `${older.length} more`, open: () => pages().openUnfinished(arcade, unfinished) };
  return [
    { key: 'c', label: 'Continue', about: latest.description, open: () => pages().continueGame(arcade, latest) },
    ...(older.length > 0 ? [more] : []),
  ];
}

function dailyRow(arcade: Arcade, summary: Summary, unfinished: readonly Unfinished[]): Item[] {
  const today = localDate();
  const progress = dailyProgress(arcade.games, today, summary);
  const results = progress.flatMap(({ result }) => result ?? []);
  const stars = results.flatMap(({ daily }): Span[] =>
    daily?.stars === undefined ? [] : [' ', ...starSpans(daily.stars, MOST_STARS)],
  );
  const begun = unfinished.some(({ header }) => header.daily === today && header.marks.includes('daily'));
  const played =
    results.length === progress.length ? 'done for today' : `${results.length} of ${progress.length} played`;
  const about: Line = results.length > 0 ? [played, ...stars] : `${today} is ${begun ? 'under way' : 'waiting'}`;
  if (progress.length === 0) return [];
  return [
    { key: 'd', label: 'Daily', about, open: () => pages().openDay(arcade, localDate()) },
    { key: 'p', label: 'Past days', open: () => pages().openCalendar(arcade) },
  ];
}

function dueRow(arcade: Arcade): Item[] {
  const due = arcade.games.flatMap((game) =>
    shortcutsOf(arcade, game)
      .filter(({ isDue }) => isDue)
      .map(({ label, about, mode, flags }) => ({
        key: 'n',
        label: 'Due now',
        about: `${label}: ${about}`,
        open: () => pages().play(arcade, game, mode, flags),
      })),
  );
  return due.slice(0, 1);
}

/** Each row is an item with words on it, and perhaps a short one at its right end. */
export function waitingRows(arcade: Arcade, summary: Summary): Item[][] {
  const unfinished = unfinishedGames(arcade);
  return [continueRow(arcade, unfinished), dailyRow(arcade, summary, unfinished), dueRow(arcade)].filter(
    ({ length }) => length > 0,
  );
}

export function toolRow(arcade: Arcade): Item[] {
  return [
    { key: 's', label: 'Scores', open: () => pages().openScores(arcade) },
    { key: 't', label: 'Stats', open: () => pages().openStats(arcade) },
    { key: 'b', label: 'Badges', open: () => pages().openBadges(arcade) },
    { key: 'r', label: 'Race', open: () => pages().askForCode(arcade) },
    { key: 'e', label: 'Settings', open: () => pages().openSettings(arcade.settings) },
  ];
}
