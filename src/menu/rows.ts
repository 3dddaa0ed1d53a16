/** What the menu offers, and what each offer does. */
import type { Flags, Game, Mode } from '../games/game';
import { playInteractive } from '../play/interactive';
import { makePlan } from '../play/plan';
import { Sitting } from '../play/sitting';
import { localDate } from '../store/dates';
import { rankingKey, readResults } from '../store/results';
import type { Summary } from '../store/summary';
import { formatNumber } from '../ui/format';
import { openOptions, openSettings } from './dialogs';
import type { Arcade, Offer, Row } from './offer';
import { openReport } from './report-page';
import { rankings, scoreLines } from './scores';
import { gatherStats, statsLines } from './stats';
import { waitingRows } from './waiting';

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
  return [waitingRows(arcade, summary), gameRows, otherRows(arcade, summary)].filter((section) => section.length > 0);
}
