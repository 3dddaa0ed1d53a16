/** `arcade arena`. */
import type { Command as Program } from 'commander';
import { textOf } from '../../class/drawing/text';
import { atExit } from '../../class/terminal/shutdown';
import { Contest } from '../arena/contest';
import { BotEntrant, policyEntrant, type Entrant } from '../arena/entrants';
import { report } from '../arena/report';
import { pairsOf, standingOf } from '../arena/standings';
import type { Game } from '../contract/game';
import { makeSetup } from '../session/setup';
import { oneOf, wholeNumber } from '../text/arguments';
import { countOf, formatNumber, listOf } from '../text/format';
import { meter } from '../ui/charts';
import { printJson, printLines, printProgress } from '../ui/print';
import { UserError } from '../user-error';
import { addLookFlags, prepareDisplay } from './display-flags';
import { gameNamed } from './game-argument';
import { helpSection } from './help-text';

const MOST = { games: 100_000, moves: 1_000_000, seconds: 3600 };
const METER_WIDTH = 24;

interface ArenaFlags extends Record<string, unknown> {
  mode?: string;
  games: number;
  seed: string;
  bot?: string[];
  policy?: string[];
  maxMoves: number;
  timeout: number;
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Bots first. With nobody named, the game's own policies meet. */
function entrantsFor({ title, policies = {} }: Game, { bot = [], policy = [], timeout }: ArenaFlags): Entrant[] {
  const known = Object.keys(policies);
  if (known.length === 0 && (bot.length === 0 || policy.length > 0))
    throw new UserError(`${title} has no built-in policies. Enter your own programs with --bot COMMAND.`);
  if (bot.some((command) => command.trim() === '')) throw new UserError('--bot needs a command to run.');
  const chosen = bot.length + policy.length === 0 ? known : policy.map(oneOf('--policy', known));
  const names = [...bot, ...chosen].map((name, index, all) => {
    const earlier = all.slice(0, index).filter((other) => other === name).length;
    return earlier > 0 ? `${name} (${earlier + 1})` : name;
  });
  return [
    ...bot.map((command, index) => new BotEntrant(names[index], command, timeout * 1000)),
    ...chosen.map((name, index) => policyEntrant(names[bot.length + index], policies[name])),
  ];
}

function showProgress(played: number, games: number): void {
  const bar = textOf(meter(played / games, METER_WIDTH));
  printProgress(`${bar} ${formatNumber(played)} of ${countOf(games, 'deal')}`);
}

async function runArena(game: Game, flags: ArenaFlags): Promise<void> {
  const { frontEnd, settings } = prepareDisplay(flags, false);
  const isWatched = !flags.plain && settings.values.plain.value !== 'on' && process.env.TERM !== 'dumb';
  const { mode, games, seed, maxMoves } = flags;
  const terms = { setup: makeSetup({ game, mode, seed }), firstSeed: seed, games, maxMoves };
  const showsProgress = isWatched && process.stderr.isTTY;
  const contest = new Contest(
    terms,
    entrantsFor(game, flags),
    (played) => showsProgress && showProgress(played, games),
  );
  const eraseProgress = (): unknown => showsProgress && printProgress();
  const forgetExit = atExit(eraseProgress);
  await contest.run();
  forgetExit();
  eraseProgress();

  const players = contest.tallies.map(standingOf);
  if (frontEnd === 'json')
    printJson({ game: game.name, mode: terms.setup.mode, seeds: contest.seeds, players, pairs: pairsOf(players) });
  else printLines(report(contest, players, isWatched && process.stdout.isTTY ? process.stdout.columns : undefined));
}

export function addArenaCommand(program: Program, games: readonly Game[]): void {
  const names = games.map(({ name }) => name);
  const policies = games.flatMap(({ name, policies }) =>
    policies ? [[name, listOf(Object.keys(policies))] as const] : [],
  );
  const command = program
    .command('arena')
    .description('Compare bots on the same deals.')
    .argument('<game>', listOf(names, 'or'), gameNamed(games))
    .option('--bot <command>', 'a program that speaks JSON lines; may be repeated', collect)
    .option('--policy <name>', 'a built-in player; may be repeated', collect)
    .option('--mode <name>', "one of the game's modes")
    .option('--games <n>', 'how many deals each plays', wholeNumber('--games', 1, MOST.games), 100)
    .option('--seed <text>', 'the same seed gives the same deals', '1')
    .option('--max-moves <n>', 'stop a game after this many', wholeNumber('--max-moves', 1, MOST.moves), 1000)
    .option('--timeout <seconds>', 'how long a bot may think', wholeNumber('--timeout', 1, MOST.seconds), 5)
    .option('--plain', 'sentences, with no chart')
    .option('--json', 'print the figures as JSON');
  addLookFlags(command)
    .addHelpText('after', () => helpSection('Policies', policies))
    .action((game: Game) => runArena(game, command.opts<ArenaFlags>()));
}
