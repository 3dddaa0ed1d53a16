/** What the menu offers, and what each item does. */
import type { Flags, Game, Mode } from '../contract/game';
import { playOnScreen } from '../frontends/screen/game-layer';
import { makeSetup } from '../session/setup';
import { Session } from '../session/session';
import { localDate } from '../store/dates';
import { rankingKey, readResults } from '../store/results';
import type { Summary } from '../store/summary';
import { formatNumber } from '../text/format';
import { openOptions, openSettings } from './dialogs';
import type { Arcade, Item, Row } from './item';
import { openReport } from './report-page';
import { rankings, scoreLines } from './scores';
import { gatherStats, statsLines } from './stats';
import { continueAndDailyRows } from './continue-and-daily';

function modeItem(
  { settings, storage }: Arcade,
  summary: Summary,
  game: Game,
  { name: mode, summary: about }: Mode,
): Item {
  const play = (chosen: string, flags?: Flags): void =>
    playOnScreen(Session.open(makeSetup({ game, mode: chosen, flags }), storage), { settings });
  const best = summary.best(rankingKey({ game: game.name, mode, marks: [] }));
  return {
    label: mode,
    heading: game.summary,
    card: [
      about,
      best === undefined
        ? ''
        : [
            ['Your best: ', 'muted'],
            [formatNumber(best), 'accent'],
          ],
    ],
    paintEmblem: game.paintEmblem,
    open: () => play(mode),
    openOptions: () => openOptions(game, mode, play),
  };
}

function otherRows({ games, settings }: Arcade, summary: Summary): Row[] {
  const row = (key: string, label: string, about: string, open: () => void): Row => ({
    key,
    label,
    items: [{ label: '', heading: label, card: [about], open }],
  });
  const groups = () => rankings(games, readResults());
  const stats = () => gatherStats(groups(), summary.streakDates, localDate());
  return [
    row('s', 'Scores', 'Your ten best games in every mode.', () => openReport('Scores', () => scoreLines(groups()))),
    row('t', 'Stats', 'Your trends, your streak and the days you played.', () =>
      openReport('Stats', (width) => statsLines(stats(), localDate(), width)),
    ),
    row('e', 'Settings', 'Theme, sound, animation and graphics.', () => openSettings(settings)),
  ];
}

/** The menu's rows, in the groups that blank lines part. */
export function menuSections(arcade: Arcade, summary: Summary): Row[][] {
  const gameRows = arcade.games.map((game, index) => ({
    key: String(index + 1),
    label: game.title,
    items: game.modes.map((mode) => modeItem(arcade, summary, game, mode)),
  }));
  return [continueAndDailyRows(arcade, summary), gameRows, otherRows(arcade, summary)].filter(
    (section) => section.length > 0,
  );
}
