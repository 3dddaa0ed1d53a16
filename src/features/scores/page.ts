/** One ranking at a time: its games, their spread and trend, and the way to each game's replay. */
import type { Canvas } from '../../../class/drawing/canvas';
import { pad, truncate, type Line } from '../../../class/drawing/text';
import { playOnScreen } from '../../frontends/screen/game-layer';
import { openPage } from '../../frontends/screen/page-layer';
import type { Arcade } from '../../session/arcade';
import { loadResult, recordOf, type LoadedGame } from '../../session/loaded-game';
import { readResults, type Result } from '../../store/results';
import { countOf, formatNumber } from '../../text/format';
import { paintMarquee } from '../../ui/big-text';
import { paintColumns, paintSpread } from '../../ui/charts';
import { openFullPage } from '../../ui/full-page';
import { bind } from '../../ui/key-bar';
import { List } from '../../ui/list';
import { challenge } from '../races/challenge';
import { openRace } from '../races/rivals';
import { showReplay } from '../replay/screen';
import { openEmptyPage } from './empty-page';
import { detailOf, ranked, rankings, type Ranking } from './scores';

type Ranked = Result & { rank: number };

function lineOf(result: Ranked, width: number): Line {
  const { rank, score, date, rivals } = result;
  const detail = detailOf(result);
  // Who won matters more than when.
  const rest =
    rivals && width < 45
      ? truncate(detail, width - 15)
      : `${date}${width > 32 ? `  ${truncate(detail, width - 27)}` : ''}`;
  return [
    [pad(`${formatNumber(rank)}.`, 4, 'left'), 'muted'],
    [pad(formatNumber(score), 9, 'left'), rank === 1 ? 'accent' : 'strong'],
    [`  ${rest}`, 'muted'],
  ];
}

/** A chart of fewer games says nothing. */
const GAMES_FOR_CHARTS = 3;

function paintSoleScore(canvas: Canvas, { score }: Result, games: number): void {
  const block = canvas.middle(canvas.width, Math.min(canvas.height, 8));
  paintMarquee(block.region(0, 0, block.width, 4), formatNumber(score), ['title']);
  block.centered(5, `Play ${countOf(GAMES_FOR_CHARTS - games, 'more game')}`, 'muted');
  block.centered(6, 'to see your trend here.', 'muted');
}

function paintCharts(canvas: Canvas, { results }: Ranking, chosen: Result): void {
  if (results.length < GAMES_FOR_CHARTS) return paintSoleScore(canvas, chosen, results.length);
  const scores = results.map(({ score }) => score);
  const half = canvas.height >> 1;
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  canvas.text(0, 0, [
    ['Spread', 'strong'],
    [`  mean ${formatNumber(mean)}`, 'muted'],
  ]);
  paintSpread(canvas.region(0, 1, canvas.width, half - 2), scores, chosen.score);
  const latest = results.slice(-(canvas.width >> 1));
  canvas.text(0, half, [
    ['Trend', 'strong'],
    [`  last ${countOf(latest.length, 'game')}`, 'muted'],
  ]);
  const marked = latest.findIndex(({ id, movesHash }) => id === chosen.id && movesHash === chosen.movesHash);
  paintColumns(canvas.region(0, half + 2), scores.slice(-latest.length), marked);
}

export function openScores(arcade: Arcade): void {
  const { games, player } = arcade;
  const results = readResults(player.store);
  const groups = rankings(games, results);
  if (groups.length === 0) return openEmptyPage(player, 'Scores');
  let [shown, byDate] = [0, false];
  let rows: Ranked[] = [];
  const list = new List(() => rows.length);
  const show = (index: number): void => {
    shown = (index + groups.length) % groups.length;
    rows = ranked(groups[shown], true);
    if (byDate) rows.sort((a, b) => b.date.localeCompare(a.date) || b.id.localeCompare(a.id));
    list.selected = 0;
  };
  const gameOf = ({ results: [first] }: Ranking): string => first.game;
  const nextGame = (): void =>
    show(
      Math.max(
        0,
        groups.findIndex((group, index) => index > shown && gameOf(group) !== gameOf(groups[shown])),
      ),
    );
  const withRecord = (action: (record: LoadedGame) => void) => (): void =>
    player.attempt(() => action(loadResult(player.store, games, rows[list.selected])));
  const replay = withRecord((record) => showReplay(player, record));
  const review = withRecord((loaded) => {
    if (loaded.game.review) openPage(player, loaded.game, loaded.game.review(recordOf(loaded)));
  });
  show(groups.findIndex((group) => group.results.includes(results[results.length - 1])));

  openFullPage(player, {
    titleRow: () => ({
      title: 'Scores',
      subtitle: `table ${shown + 1} of ${groups.length}`,
      figures: [[countOf(rows.length, 'game'), 'muted']],
    }),
    commands: () => [
      ...list.commands,
      ...bind('left', 'mode', () => show(shown - 1)),
      ...bind('right', 'mode', () => show(shown + 1)),
      ...bind('return', 'replay', replay),
      ...(games.find(({ name }) => name === gameOf(groups[shown]))?.review ? bind('v', 'review', review) : []),
      ...bind('tab', 'game', nextGame),
      ...bind(
        'r',
        'race',
        withRecord((rival) => playOnScreen(openRace(arcade, { rival, name: 'Your old self' }))),
      ),
      ...bind(
        'f',
        'challenge',
        withRecord((record) => challenge(player, record)),
      ),
      ...bind('o', byDate ? 'best first' : 'latest first', () => ((byDate = !byDate), show(shown))),
    ],
    onWheel: (step) => list.move(step),
    paint(body) {
      body.centered(1, `◂  ${truncate(groups[shown].title, body.width - 6)}  ▸`, 'accent');
      body.region(0, 1, body.width >> 1, 1).onClick(() => show(shown - 1));
      body.region(body.width >> 1, 1, body.width, 1).onClick(() => show(shown + 1));
      const width = Math.max(30, Math.min(52, Math.floor(body.width * 0.55)));
      const before = list.selected;
      const height = body.height - 4;
      list.paint(
        body.region(0, 3, width, height),
        (index, room) => lineOf(rows[index], room),
        () => list.selected === before && replay(),
      );
      paintCharts(body.region(width + 2, 3, body.width - width - 2, height), groups[shown], rows[list.selected]);
    },
  });
}
