/** What the menu offers, and what each offer does. */
import type { Canvas } from '../../class/display/canvas';
import type { Line } from '../../class/display/text';
import type { Flags, Game, Mode } from '../games/game';
import { Daily, dailyProgress } from '../play/daily';
import { playInteractive } from '../play/interactive';
import { makePlan } from '../play/plan';
import { Sitting, type Keeping } from '../play/sitting';
import { localDate } from '../store/dates';
import { readRecord, type StoredRecord } from '../store/record';
import { rankingKey, readResults } from '../store/results';
import { savePaths } from '../store/saves';
import type { Settings } from '../store/settings';
import type { Summary } from '../store/summary';
import { countOf, formatNumber, listOf } from '../ui/format';
import { openOptions, openSettings } from './dialogs';
import { openReport } from './report-page';
import { rankings, scoreLines } from './scores';
import { gatherStats, statsLines } from './stats';

export interface Offer {
  readonly label: string;
  /** These make the card under the list, while this is selected. */
  readonly heading: string;
  readonly card: readonly Line[];
  readonly paintEmblem?: (canvas: Canvas) => void;
  open(): void;
  readonly openOptions?: () => void;
}

export interface Row {
  /** Opens the row's selected offer. */
  readonly key: string;
  readonly label: string;
  readonly offers: readonly Offer[];
}

export interface Arcade {
  readonly games: readonly Game[];
  readonly settings: Settings;
  readonly keeping: Keeping;
}

/** Older saves still continue by their own command. */
const MOST_SAVES_READ = 20;
const APART = ['practice', 'daily'];

function peek(path: string): StoredRecord | undefined {
  try {
    return readRecord(path);
  } catch {
    // It is dealt with, and the player told, when its game is next opened.
    return undefined;
  }
}

function continueRow({ games, settings, keeping }: Arcade): Row {
  const offers = (keeping.stored ? savePaths() : []).slice(0, MOST_SAVES_READ).flatMap((path): Offer[] => {
    const record = peek(path);
    const game = games.find(({ name }) => name === record?.header.game);
    const moves = record?.log.filter(({ move }) => move !== 'wait').length;
    if (!record || !game || !moves) return [];
    const { mode, marks, daily } = record.header;
    const kind = daily ? `${marks.find((mark) => APART.includes(mark))} ${daily}` : [mode, ...marks].join(', ');
    const open = (): void => {
      const sitting = Sitting.resume(games, path, keeping);
      const series = daily ? new Daily(games, daily, { keeping }).printAtExit() : undefined;
      if (sitting) playInteractive(sitting, { settings, series });
    };
    const heading = `${game.title}, ${kind}`;
    const card = [`Just as you left it, after ${countOf(moves, 'move')}.`];
    return [{ label: `${game.title} ${daily ? 'daily' : mode}`, heading, card, paintEmblem: game.paintEmblem, open }];
  });
  return { key: 'c', label: 'Continue', offers };
}

function dailyRow({ games, settings, keeping }: Arcade, summary: Summary): Row {
  const today = localDate();
  const progress = dailyProgress(games, today, summary);
  const waiting = progress.filter(({ result }) => !result).map(({ game }) => game.title);
  const played = progress.flatMap(({ game, result }) =>
    result ? `✓ ${game.title} ${formatNumber(result.score)}` : [],
  );
  const card: Line[] = [
    waiting.length > 0
      ? `${listOf(waiting)}: the same deal for everyone, and your first try counts.`
      : 'Done! New games come at midnight. Until then you can practise.',
    [[played.join('   '), 'good']],
  ];
  const open = (): void => {
    const series = new Daily(games, localDate(), { keeping }).printAtExit();
    playInteractive(series.first(), { settings, series });
  };
  const label =
    waiting.length === 0
      ? '✓ done for today'
      : played.length === 0
        ? "today's games are waiting"
        : `${played.length} of ${progress.length} played today`;
  return {
    key: 'd',
    label: 'Daily',
    offers: progress.length > 0 ? [{ label, heading: `The daily for ${today}`, card, open }] : [],
  };
}

function modeOffer(
  { settings, keeping }: Arcade,
  summary: Summary,
  game: Game,
  { name: mode, summary: about }: Mode,
): Offer {
  const play = (chosen: string, flags?: Flags): void =>
    playInteractive(Sitting.open(makePlan({ game, mode: chosen, flags }), keeping), { settings });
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
    offers: [{ label: '', heading: label, card: [about], open }],
  });
  const groups = () => rankings(games, readResults());
  const stats = () => gatherStats(groups(), summary.dailyDates, localDate());
  return [
    row('s', 'Scores', 'Your ten best games in every mode.', () => openReport('Scores', () => scoreLines(groups()))),
    row('t', 'Stats', 'Your trends, your streak and the days you played.', () =>
      openReport('Stats', (width) => statsLines(stats(), localDate(), width)),
    ),
    row('e', 'Settings', 'Theme, sound, animation and ASCII.', () => openSettings(settings)),
  ];
}

/** The menu's rows, in the groups that blank lines part. */
export function menuSections(arcade: Arcade, summary: Summary): Row[][] {
  const gameRows = arcade.games.map((game, index) => ({
    key: String(index + 1),
    label: game.title,
    offers: game.modes.map((mode) => modeOffer(arcade, summary, game, mode)),
  }));
  const waiting = [continueRow(arcade), dailyRow(arcade, summary)].filter(({ offers }) => offers.length > 0);
  return [waiting, gameRows, otherRows(arcade, summary)].filter((section) => section.length > 0);
}
