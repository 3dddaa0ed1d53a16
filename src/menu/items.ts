/** What the front door offers besides the games, and what each item does. */
import type { Line, Span } from '../../class/drawing/text';
import { playOnScreen } from '../frontends/screen/game-layer';
import { dailyProgress } from '../session/daily-verdict';
import { MOST_STARS } from '../session/stars';
import { localDate } from '../store/dates';
import { readResults } from '../store/results';
import type { Summary } from '../store/summary';
import { starSpans } from '../ui/awards';
import { attempt, openFullPage } from '../ui/full-page';
import { bind } from '../ui/key-bar';
import { List } from '../ui/list';
import { openBadges } from './badges';
import { openCalendar, openDay } from './calendar';
import { openSettings } from './dialogs';
import { play, type Arcade, type Item } from './item';
import { askForCode } from './races';
import { openReport } from './report-page';
import { rankings } from './scores';
import { openScores } from './scores-page';
import { gatherStats, statsLines } from './stats';
import { resume, shortcutsOf, unfinishedGames, type Unfinished } from './waiting';

function continueGame(arcade: Arcade, unfinished: Unfinished): void {
  const [session, series] = resume(arcade, unfinished);
  playOnScreen(session, { settings: arcade.settings, series });
}

function openUnfinished(arcade: Arcade, games: readonly Unfinished[]): void {
  const list = new List(() => games.length);
  const choose = (): void => close(() => attempt(() => continueGame(arcade, games[list.selected])));
  const close = openFullPage({
    titleRow: () => ({ title: 'Continue', subtitle: 'each just as you left it' }),
    commands: () => [...list.commands, ...bind(['return', 'space'], 'continue', choose)],
    onWheel: (step) => list.move(step),
    paint: (body) => list.paint(body.region(0, 1), (index) => games[index].description, choose),
  });
}

function continueRow(arcade: Arcade, unfinished: readonly Unfinished[]): Item[] {
  const [latest, ...older] = unfinished;
  if (!latest) return [];
  const more = { key: 'u', label: `${older.length} more`, open: () => openUnfinished(arcade, unfinished) };
  return [
    { key: 'c', label: 'Continue', about: latest.description, open: () => continueGame(arcade, latest) },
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
    { key: 'd', label: 'Daily', about, open: () => openDay(arcade, localDate()) },
    { key: 'p', label: 'Past days', open: () => openCalendar(arcade) },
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
        open: () => play(arcade, game, mode, flags),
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

export function toolRow(arcade: Arcade, summary: Summary): Item[] {
  const openStats = (): void => {
    const stats = gatherStats(rankings(arcade.games, readResults()), summary.streakDates, localDate());
    openReport('Stats', (width) => statsLines(stats, localDate(), width));
  };
  return [
    { key: 's', label: 'Scores', open: () => openScores(arcade) },
    { key: 't', label: 'Stats', open: openStats },
    { key: 'b', label: 'Badges', open: () => openBadges(arcade) },
    { key: 'r', label: 'Race', open: () => askForCode(arcade) },
    { key: 'e', label: 'Settings', open: () => openSettings(arcade.settings) },
  ];
}
