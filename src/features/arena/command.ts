/** `arcade arena`. */
import type { Command as Program } from 'commander';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { textOf } from '../../../class/drawing/text';
import { addLookFlags, prepareDisplay, wantsPlain } from '../../commands/display-flags';
import { gameNamed } from '../../commands/game-argument';
import { helpSection } from '../../commands/help-text';
import type { Game } from '../../contract/game';
import { HELP_GROUP } from '../../contract/own-commands';
import type { Player } from '../../player/player';
import type { Arcade } from '../../session/arcade';
import { makeSetup } from '../../session/setup';
import { RecordFile } from '../../store/record-file';
import { oneOf, wholeNumber } from '../../text/arguments';
import { countOf, formatNumber, listOf } from '../../text/format';
import { meter } from '../../ui/charts';
import { causeOf, UserError } from '../../user-error';
import { Contest, type Terms } from './contest';
import { BotEntrant, policyEntrant, type Entrant } from './entrants';
import { report } from './report';
import { pairsOf, standingOf } from './standings';

const MOST = { games: 100_000, moves: 1_000_000, seconds: 3600 };
const METER_WIDTH = 24;
const LONGEST_LABEL = 40;

interface ArenaFlags extends Record<string, unknown> {
  mode?: string;
  games: number;
  seed: string;
  bot?: string[];
  policy?: string[];
  maxMoves: number;
  timeout: number;
  record?: string;
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Bots first. With nobody named, the game's own policies meet. */
function entrantsFor(
  { terminal }: Player,
  { title, policies = {} }: Game,
  { bot = [], policy = [], timeout }: ArenaFlags,
): Entrant[] {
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
    ...bot.map((command, index) => new BotEntrant(terminal, names[index], command, timeout * 1000)),
    ...chosen.map((name, index) => policyEntrant(names[bot.length + index], policies[name])),
  ];
}

function showProgress({ print }: Player, played: number, games: number): void {
  const bar = textOf(meter(played / games, METER_WIDTH));
  print.progress(`${bar} ${formatNumber(played)} of ${countOf(games, 'deal')}`);
}

/** Writes each game to a file that is named for its deal's number and its entrant, such as `007-2-greedy.jsonl`. */
function recorder(player: Player, folder: string, entrants: readonly Entrant[], games: number): Terms['onGame'] {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new UserError(`Cannot make the folder ${folder}: ${causeOf(error)}.`);
  }
  const labels = entrants.map(({ name }) => name.split(/\W/).filter(Boolean).join('-').slice(-LONGEST_LABEL));
  return ({ header, playthrough }, entrant, deal) => {
    const number = String(deal + 1).padStart(String(games).length, '0');
    const path = join(folder, `${number}-${entrant + 1}-${labels[entrant]}.jsonl`);
    new RecordFile(player.store, path).sync({ header, log: playthrough.log });
  };
}

async function runArena(player: Player, game: Game, flags: ArenaFlags): Promise<void> {
  const { terminal, print } = player;
  const frontEnd = prepareDisplay(player, flags, false);
  const isWatched = !wantsPlain(player, flags) && terminal.env.TERM !== 'dumb';
  const { mode, games, seed, maxMoves, record } = flags;
  const setup = makeSetup(player, { game, mode, seed, plain: false });
  const entrants = entrantsFor(player, game, flags);
  const onGame = record === undefined ? undefined : recorder(player, record, entrants, games);
  const terms = { setup, firstSeed: seed, games, maxMoves, onGame };
  const contest = new Contest(player, terms, entrants, (played) => isWatched && showProgress(player, played, games));
  const eraseProgress = (): unknown => isWatched && print.progress();
  const forgetExit = terminal.atExit(eraseProgress);
  await contest.run();
  forgetExit();
  eraseProgress();
  const players = contest.tallies.map(standingOf);
  if (frontEnd === 'json')
    print.json({ game: game.name, mode: setup.mode, seeds: contest.seeds, players, pairs: pairsOf(players) });
  else print.lines(report(contest, players, isWatched && terminal.hasScreen ? terminal.size.width : undefined));
}

export function addArenaCommand(program: Program, { player, games }: Arcade): void {
  const names = games.map(({ name }) => name);
  const policies = games.flatMap(({ name, policies }) =>
    policies ? [[name, listOf(Object.keys(policies))] as const] : [],
  );
  const command = program
    .command('arena')
    .helpGroup(HELP_GROUP.bots)
    .description('Compare bots on the same deals.')
    .argument('<game>', listOf(names, 'or'), gameNamed(games))
    .option('--bot <command>', 'a program that speaks JSON lines; may be repeated', collect)
    .option('--policy <name>', 'a built-in player; may be repeated', collect)
    .option('--mode <name>', "one of the game's modes")
    .option('--games <n>', 'how many deals each plays', wholeNumber('--games', 1, MOST.games), 100)
    .option('--seed <text>', 'the same seed gives the same deals', '1')
    .option('--max-moves <n>', 'stop a game after this many', wholeNumber('--max-moves', 1, MOST.moves), 1000)
    .option('--timeout <seconds>', 'how long a bot may think', wholeNumber('--timeout', 1, MOST.seconds), 5)
    .option('--record <folder>', 'keep every game there, for replay')
    .option('--plain', 'sentences, with no chart')
    .option('--json', 'print the figures as JSON');
  addLookFlags(command)
    .addHelpText('after', () => helpSection('Policies', policies))
    .action((game: Game) => runArena(player, game, command.opts<ArenaFlags>()));
}
