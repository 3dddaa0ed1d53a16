/** The command line: wires games to commands, and turns every failure into a message and an exit status. */
import { Command as Program, CommanderError } from 'commander';
import { guardExit } from '../class/terminal/shutdown';
import { cleanLine, cleanText } from '../class/drawing/text';

import type { Game } from './contract/game';

import { packageVersion } from '../class/package-info';
import { storeAtLast } from './session/unstored';
import { verbosity } from './log';
import { causeOf, UserError } from './user-error';
import { addMenuCommand } from './commands/menu';

const play = (): typeof import('./commands/play') => require('./commands/play');
const everyCommand = (): typeof import('./commands/every-command') => require('./commands/every-command');

/** Gives every game. Given the name of one, it may leave out the others. */
type GameLoader = (name?: string) => readonly Game[];

function newProgram(): Program {
  return new Program('arcade')
    .option('-V, --version', 'print the version')
    .on('option:version', () => {
      process.stdout.write(`${packageVersion()}\n`);
      process.exit(0);
    })
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(cleanText(text).replace(/^error:/, 'arcade:')) });
}

/** Where the first argument starts a game or the menu, no other command need be built. */
function addCommands(program: Program, loadGames: GameLoader, [first = 'menu', ...rest]: readonly string[]): void {
  const games = loadGames(first);
  const named = games.find(({ name }) => name === first);
  if (named) play().addPlayCommand(program, named, loadGames, rest.length === 0);
  else if (first === 'menu') addMenuCommand(program, games, rest.length === 0);
  else everyCommand().addEveryCommand(program, games);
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

export function runCli(loadGames: GameLoader, args: readonly string[]): void {
  process.on('exit', storeAtLast);
  // The files on the command line are read first, and may be pipes that never end.
  guardExit(false);
  setImmediate(guardExit);
  process.on('uncaughtException', fail);
  const program = newProgram();
  addCommands(program, loadGames, args);
  program.parseAsync(commandFirst(program, args), { from: 'user' }).catch(fail);
}
