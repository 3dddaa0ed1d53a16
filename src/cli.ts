/** The command line: wires games to commands, and turns every failure into a message and an exit status. */
import { Command as Program, CommanderError } from 'commander';
import { guardExit } from '../class/terminal/shutdown';
import { cleanLine, cleanText } from '../class/drawing/text';
import { addToolCommands } from './commands/tools';
import { addDailyCommand } from './commands/daily';
import { addDisplayFlags, prepareDisplay } from './commands/display-flags';

import { helpSection } from './commands/help-text';
import { addHistoryCommands } from './commands/history';
import { addImportCommand } from './commands/import';
import { addRaceCommands } from './commands/race';
import { addMenuCommand } from './commands/menu';
import { addPlayCommand } from './commands/play';
import { checkGames } from './contract/check-games';
import type { CommandTools, Game } from './contract/game';
import { openPage } from './frontends/screen/page-layer';
import type { Settings } from './store/settings';
import { packageVersion } from '../class/package-info';
import { storeAtLast } from './session/session';
import { playerOf, readTextFile } from './session/setup';
import { loadRecord } from './session/restore';
import { listOf } from './text/format';
import { verbosity } from './log';
import { causeOf, UserError } from './user-error';

function toolsFor(game: Game): CommandTools<unknown> {
  let settings: Settings;
  return {
    addDisplayFlags,
    readFile: (path) => readTextFile(path, true),
    player: () => playerOf(game),
    prepareDisplay: (flags) => ({ settings } = prepareDisplay(flags)).frontEnd,
    open: (page) => openPage(game, settings, page),
    loadRecord(file) {
      const { header, playthrough } = loadRecord([game], file);
      return { ...header, deal: header.deal, log: playthrough.log };
    },
  };
}

function examples(games: readonly Game[]): string {
  return helpSection('Examples', [
    ['arcade', 'open the menu'],
    ...games
      .flatMap((game) => game.examples?.slice(0, 2) ?? [])
      .map(([line, effect]) => [`arcade ${line}`, effect] as const),
    ['arcade daily --share', "print today's result"],
    ['arcade challenge', 'print a code for a friend to race your last game'],
    [`arcade ${games[0].name} --help`, "list a game's modes and flags"],
  ]);
}

function newProgram(games: readonly Game[]): Program {
  return new Program('arcade')
    .description(`${listOf(games.map(({ title }) => title))} in your terminal. With no command, opens the menu.`)
    .option('-V, --version', 'print the version')
    .on('option:version', () => {
      process.stdout.write(`${packageVersion()}\n`);
      process.exit(0);
    })
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(cleanText(text).replace(/^error:/, 'arcade:')) })
    .addHelpText('after', () => examples(games));
}

/** Where the first argument starts a game or the menu, no other command need be built. */
function addCommands(program: Program, games: readonly Game[], first = 'menu'): void {
  const named = games.find(({ name }) => name === first);
  if (named) return addPlayCommand(program, named, games);
  addMenuCommand(program, games);
  if (first === 'menu') return;
  for (const game of games) addPlayCommand(program, game, games);
  addDailyCommand(program, games);
  addRaceCommands(program, games);
  addHistoryCommands(program, games);
  for (const game of games) game.addCommands?.(program, toolsFor(game));
  addImportCommand(program, games);
  addToolCommands(program, games);
}

/** Flags may come before their command, and with no command they are the menu's. */
function commandFirst(program: Program, args: readonly string[]): readonly string[] {
  if (args.length > 0 && !args[0].startsWith('-')) return args;
  const index = args.findIndex((arg) => program.commands.some((command) => command.name() === arg));
  if (index >= 0) return [args[index], ...args.toSpliced(index, 1)];
  const own = args.find((arg) => ['-h', '--help', '-V', '--version'].includes(arg));
  return own ? [own] : ['menu', ...args];
}

function fail(error: unknown): never {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
  if (error instanceof UserError) {
    process.stderr.write(`arcade: ${cleanLine(error.message)}\n`);
    process.exit(2);
  }
  const trace = verbosity() === 'debug' && error instanceof Error ? error.stack : undefined;
  const report = trace ?? `${causeOf(error)}\nRun it again with CONSOLE_VERBOSITY=debug to see where.`;
  process.stderr.write(`arcade: something went wrong: ${cleanText(report)}\n`);
  process.exit(1);
}

export function runCli(games: readonly Game[], args: readonly string[]): void {
  process.on('exit', storeAtLast);
  // The files on the command line are read first, and may be pipes that never end.
  guardExit(false);
  setImmediate(guardExit);
  process.on('uncaughtException', fail);
  checkGames(games);
  const program = newProgram(games);
  addCommands(program, games, args[0]);
  program.parseAsync(commandFirst(program, args), { from: 'user' }).catch(fail);
}
