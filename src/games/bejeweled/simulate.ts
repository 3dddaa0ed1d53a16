/** Runs a simulation and reports on it. */
import { breathe } from '../../../class/clock';
import { pad, type Line } from '../../../class/drawing/text';
import { mechanicsIn } from '../../../class/match3/mechanics';
import { MODES } from '../../../class/match3/modes';
import { Simulation, type Histogram, type SimulationSetup } from '../../../class/match3/solver/simulation';
import type { CommandTools } from '../../contract/own-commands';
import { countOf, formatNumber } from '../../text/format';

/** Between slices, signals are heard and the progress line is redrawn. */
const SLICE_MS = 100;
const MOST_BARS = 14;
const BAR_WIDTH = 40;
/** The bars cover this share of the games; the rest, a long thin tail, share the last. */
const COVERED = 0.99;

type Tools = Pick<CommandTools<unknown>, 'print' | 'clock'>;

/** Returns the seconds that it took. */
async function runInSlices({ print, clock }: Tools, simulation: Simulation, games: number): Promise<number> {
  await breathe(clock);
  const began = clock.now();
  for (let moves = 10; simulation.games < games;) {
    const sliceBegan = clock.now();
    simulation.run(games, moves);
    if (clock.now() - sliceBegan < SLICE_MS / 2) moves *= 2;
    else {
      const done = `${formatNumber(simulation.games)} of ${countOf(games, 'game')}, ${countOf(simulation.moves, 'move')}`;
      print.progress(`${Math.floor((100 * simulation.games) / games)}%: ${done}`);
      await breathe(clock);
    }
  }
  print.progress();
  return (clock.now() - began) / 1000;
}

function histogramLines({ counts, width }: Histogram, games: number): Line[] {
  let seen = 0;
  const last = counts.findIndex((count) => (seen += count) >= games * COVERED);
  const first = counts.findIndex((count) => count > 0);
  const span =
    [1, 2, 4, 10, 20, 40, 100].find((size) => Math.floor(last / size) - Math.floor(first / size) < MOST_BARS) ?? 100;
  const bars: [label: string, count: number][] = [];
  for (let start = first - (first % span); start <= last; start += span) {
    const isLast = start + span > last;
    const count = counts.subarray(start, isLast ? undefined : start + span).reduce((sum, value) => sum + value);
    bars.push([`${formatNumber(start * width)}${isLast ? '+' : ' '}`, count]);
  }
  const tallest = Math.max(...bars.map(([, count]) => count));
  const labelWidth = Math.max(...bars.map(([label]) => label.length)) + 2;
  return bars.map(([label, count]) => [
    [`${pad(label, labelWidth, 'left')} `, 'muted'],
    ['█'.repeat(Math.ceil((BAR_WIDTH * count) / tallest)), 'info'],
    ` ${formatNumber(count)}`,
  ]);
}

export async function simulate(tools: Tools, setup: SimulationSetup, games: number, asJson: boolean): Promise<void> {
  const simulation = new Simulation(setup);
  const seconds = await runInSlices(tools, simulation, games);
  const { moves, score, steps, gems } = simulation;
  // The median is given only for quests and for modes with a mechanic.
  const { rules, quests } = MODES[setup.mode];
  const medianMoves = (quests !== undefined || mechanicsIn(rules).length > 0) && simulation.medianMoves;
  const winRate = simulation.wins / games;
  const figures = {
    games,
    moves,
    meanMoves: moves / games,
    ...(medianMoves && { medianMoves }),
    ...(quests && { winRate }),
    meanScore: score / games,
    meanCascade: steps / moves,
    meanGems: gems / moves,
    movesPerSecond: Math.round(moves / seconds),
  };
  if (asJson) return tools.print.json(figures);
  const rows = [
    ...(quests ? [['Won', `${Math.round(100 * winRate)}%`]] : []),
    ['Mean score', formatNumber(figures.meanScore)],
    ['Swaps in a game', figures.meanMoves.toFixed(1)],
    ...(medianMoves ? [['Median swaps', formatNumber(medianMoves)]] : []),
    ['Steps in a move', figures.meanCascade.toFixed(4)],
    ['Gems in a move', figures.meanGems.toFixed(3)],
    ['Moves a second', formatNumber(figures.movesPerSecond)],
  ];
  tools.print.lines([
    [[`${countOf(games, 'game')} of ${setup.mode}, ${setup.policy} policy: ${countOf(moves, 'move')}`, 'strong']],
    '',
    ...rows.map(([label, value]): Line => [[pad(`  ${label}`, 20), 'muted'], value]),
    '',
    [['Games by score', 'strong']],
    ...histogramLines(simulation.histogram, games),
  ]);
}
