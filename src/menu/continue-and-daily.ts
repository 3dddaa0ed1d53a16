/** The menu's rows for what is waiting: unfinished games, and today's daily. */
import type { Line } from '../../class/drawing/text';
import type { Game } from '../contract/game';
import { Daily, dailyProgress } from '../session/daily';
import { playOnScreen } from '../frontends/screen/game-layer';
import { showResult } from '../frontends/screen/sharing';
import { Session } from '../session/session';
import { localDate } from '../store/dates';
import { peekRecord, type Header } from '../store/record';
import { savePaths } from '../store/saves';
import type { Summary } from '../store/summary';
import { countOf, formatNumber, listOf } from '../text/format';
import type { Arcade, Item, Row } from './item';

interface Unfinished {
  readonly path: string;
  readonly game: Game;
  readonly header: Header;
  readonly moves: number;
}

/** Older saves still continue by their own command. */
const MOST_SAVES_READ = 20;

function unfinishedGames({ games, storage }: Arcade): Unfinished[] {
  return (storage.stored ? savePaths() : []).slice(0, MOST_SAVES_READ).flatMap((path) => {
    const record = peekRecord(path);
    const game = games.find(({ name }) => name === record?.header.game);
    const moves = record?.log.filter(({ move }) => move !== 'wait').length;
    return record && game && moves ? [{ path, game, header: record.header, moves }] : [];
  });
}

/** What tells a game from its neighbours, the most telling first. A mark such as "puzzle 5" says the mode already. */
function traitsOf({ mode, marks, daily }: Header): string[] {
  if (daily) return [marks.includes('daily') ? 'daily' : 'practice', daily];
  const numbered = marks.find((mark) => mark.startsWith(`${mode} `));
  return [numbered ?? mode, ...marks.filter((mark) => mark !== numbered)];
}

function continueItem({ games, settings, storage }: Arcade, { path, game, header, moves }: Unfinished): Item {
  const traits = traitsOf(header);
  return {
    label: `${game.title} ${traits[0]}`,
    heading: [game.title, ...traits].join(', '),
    card: [`Just as you left it, after ${countOf(moves, 'move')}.`],
    paintEmblem: game.paintEmblem,
    open() {
      const session = Session.resume(games, path, storage);
      const series = header.daily ? new Daily(games, header.daily, { storage }).printAtExit() : undefined;
      if (session) playOnScreen(session, { settings, series });
    },
  };
}

function dailyItems({ games, settings, storage }: Arcade, summary: Summary, unfinished: Unfinished[]): Item[] {
  const today = localDate();
  const progress = dailyProgress(games, today, summary);
  const waiting = progress.filter(({ result }) => !result).map(({ game }) => game.title);
  const played = progress.flatMap(({ game, result }) =>
    result ? `✓ ${game.title} ${formatNumber(result.score)}` : [],
  );
  const item = (label: string, about: Line, open: (series: Daily) => void): Item => ({
    label,
    heading: `The daily for ${today}`,
    card: [about, [[played.join('   '), 'good']]],
    open: () => open(new Daily(games, localDate(), { storage }).printAtExit()),
  });
  const play = (series: Daily): void => playOnScreen(series.first(), { settings, series });
  const showOrPlay = (series: Daily): void => {
    const share = series.share();
    return share ? showResult(share) : play(series);
  };
  if (waiting.length === 0)
    return [
      item('✓ done for today', 'See your result. New games come at midnight.', showOrPlay),
      item('practise', "Play today's games again. They will not count.", play),
    ];
  const begun = unfinished.some(({ header }) => header.daily === today && header.marks.includes('daily'));
  const notPlayed = begun ? 'under way' : "today's games are waiting";
  const label = played.length > 0 ? `${played.length} of ${progress.length} played today` : notPlayed;
  return [item(label, `${listOf(waiting)}: the same deal for everyone, and your first try counts.`, play)];
}

export function continueAndDailyRows(arcade: Arcade, summary: Summary): Row[] {
  const unfinished = unfinishedGames(arcade);
  return [
    { key: 'c', label: 'Continue', items: unfinished.map((game) => continueItem(arcade, game)) },
    { key: 'd', label: 'Daily', items: dailyItems(arcade, summary, unfinished) },
  ].filter(({ items }) => items.length > 0);
}
