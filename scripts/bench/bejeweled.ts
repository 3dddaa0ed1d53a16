/** The engine against a plain array, the solver against greedy, and how long a hint, a review and a resume take. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Bejeweled } from '../../class/bejeweled';
import { isRefusal } from '../../class/engine';
import { formatNumber } from '../../src/text/format';
import { arcade, ARCADE, environment, playJson, scratchFolder } from '../../test/support/command';
import { playBaseline } from './bejeweled-baseline';
import { median } from './probe';

const ROUNDS = 3;
const HINT_GAMES = 7;
const MOST_HINTS = 60;
const PACED_MODES = ['butterflies', 'poker', 'mine', 'ice'];

type Figures = Record<'movesPerSecond' | 'meanScore' | 'medianMoves' | 'winRate', number>;

export function simulate(mode: string, policy: string, games: number, ...more: string[]): Figures {
  const args = ['simulate', 'bejeweled', '--mode', mode, '--policy', policy, '--games', `${games}`, '--json', ...more];
  return JSON.parse(execFileSync(ARCADE[0], [ARCADE[1], ...args], { env: environment(), encoding: 'utf8' }));
}

function speeds(): [string, string][] {
  const rounds = Array.from({ length: ROUNDS }, () => [
    playBaseline(5000).movesPerSecond,
    simulate('basic', 'random', 80_000).movesPerSecond,
    simulate('classic', 'random', 10_000).movesPerSecond,
  ]);
  // Whatever else the machine does can only slow a round, so the best one is the truest.
  const [baseline, basic, classic] = [0, 1, 2].map((index) => Math.max(...rounds.map((round) => round[index])));
  const against = (speed: number): string => `${formatNumber(speed)} (${(speed / baseline).toFixed(1)}× the baseline)`;
  return [
    ['Bejeweled: moves a second, plain-array baseline', formatNumber(baseline)],
    ['Bejeweled: moves a second, basic', against(basic)],
    ['Bejeweled: moves a second, classic, with specials', against(classic)],
  ];
}

/** As a bot looks ahead: every legal swap of each position of some sprints, on a clone, with its events. */
export function lookahead(): [string, string][] {
  const positions = Array.from({ length: 300 }, (_, index) => {
    const game = new Bejeweled({ mode: 'sprint', seed: `${index}` });
    for (let swap = 0; swap < index % 30; swap++) game.play(game.moves()[0]);
    return { game: Bejeweled.fromView(game.view(), { mode: 'sprint', seed: `own ${index}` }), moves: game.moves() };
  });
  const rates = Array.from({ length: ROUNDS }, () => {
    const began = process.cpuUsage();
    let tried = 0;
    while (tried < 300_000)
      for (const { game, moves } of positions)
        for (const move of moves) tried += Number(!isRefusal(game.clone().play(move)));
    const { user, system } = process.cpuUsage(began);
    return (1e6 * tried) / (user + system);
  });
  return [['Bejeweled: positions a second, by clone and play', formatNumber(Math.max(...rates))]];
}

function scores(): [string, string][] {
  const greedy = simulate('sprint', 'greedy', 10_000).meanScore;
  const solver = simulate('sprint', 'solver', 300).meanScore;
  return [
    ['Bejeweled: mean sprint score, greedy (10,000 games)', formatNumber(greedy)],
    [
      'Bejeweled: mean sprint score, solver (300 games)',
      `${formatNumber(solver)} (${(solver / greedy).toFixed(2)}× greedy)`,
    ],
  ];
}

function pacing(mode: string): [string, string] {
  const games = [simulate(mode, 'random', 1000), simulate(mode, 'greedy', 1000), simulate(mode, 'solver', 50)];
  return [
    `Bejeweled: ${mode}, random / greedy / solver`,
    games.map(({ meanScore, medianMoves }) => `${formatNumber(meanScore)} in ${medianMoves} swaps`).join(' / '),
  ];
}

/** The round trip of each hint in a game that follows them, in a fresh process. */
export async function hintTimes(seed: string, ...flags: string[]): Promise<number[]> {
  const args = [ARCADE[1], 'bejeweled', ...flags, '--seed', seed, '--json'];
  const child = spawn(ARCADE[0], args, { env: environment() as NodeJS.ProcessEnv });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const ask = async (move: string): Promise<{ status: string; events: { swap: string[] }[] }> => {
    child.stdin.write(`${JSON.stringify({ move })}\n`);
    return JSON.parse((await lines.next()).value);
  };
  await lines.next();
  const times: number[] = [];
  for (let status = 'playing'; status === 'playing' && times.length < MOST_HINTS;) {
    const began = performance.now();
    const [{ swap }] = (await ask('hint')).events;
    times.push(performance.now() - began);
    ({ status } = await ask(`swap ${swap.join(' ')}`));
  }
  child.stdin.end();
  await once(child, 'exit');
  return times;
}

async function hints(mode: string): Promise<[string, string]> {
  const games: number[][] = [];
  for (let game = 0; game < HINT_GAMES; game++) games.push(await hintTimes(`${game}`, '--mode', mode));
  const summary = (times: number[]): string =>
    `${median(times).toFixed(1)} ms (worst: ${Math.max(...times).toFixed(0)} ms)`;
  return [
    `Bejeweled: ${mode}, first hint / later ones`,
    `${summary(games.map(([first]) => first))} / ${summary(games.flatMap((times) => times.slice(1)))}`,
  ];
}

/** Runs a command on the record of a zen game, start-up included. */
function timeOnRecord(command: string, swaps: number): string {
  const game = new Bejeweled({ mode: 'zen', seed: 'bench' });
  const moves = Array.from({ length: swaps }, (_, index) => {
    const legal = game.moves();
    const move = legal[index % legal.length];
    game.play(move);
    return move;
  });
  const record = join(scratchFolder(), 'game.jsonl');
  playJson(['bejeweled', '--mode', 'zen', '--seed', 'bench', '--record', record], moves);
  const times = Array.from({ length: ROUNDS }, () => {
    const began = performance.now();
    const { status, stderr } = arcade([command, record, '--json'], { command: ARCADE });
    if (status !== 0) throw new Error(stderr);
    return performance.now() - began;
  });
  return `${median(times).toFixed(0)} ms`;
}

export async function measure(): Promise<[label: string, figure: string][]> {
  const hintRows: [string, string][] = [];
  for (const mode of ['sprint', ...PACED_MODES]) hintRows.push(await hints(mode));
  return [
    ...speeds(),
    ...lookahead(),
    ...scores(),
    ...PACED_MODES.map(pacing),
    ...hintRows,
    ['Bejeweled: review of 100 swaps, start-up included', timeOnRecord('review', 100)],
    ['Bejeweled: loading 10,000 swaps, start-up included', timeOnRecord('replay', 10_000)],
  ];
}
