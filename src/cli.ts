/** The command line: wires games to commands, and turns every failure into a message and an exit status. */
import { Command as Program, CommanderError } from 'commander';
import { guardExit } from '../class/display/shutdown';
import { cleanLine, cleanText } from '../class/display/text';
import { addDisplayFlags, prepareDisplay } from './commands/display-flags';
import { addPlayCommand } from './commands/play';
import type { CommandTools, Game } from './games/game';
import { loadRecord } from './play/restore';
import { verbosity } from './ui/log';
import { causeOf, UserError } from './user-error';

function toolsFor(game: Game): CommandTools<unknown> {
  return {
    addDisplayFlags,
    prepareDisplay: (flags) => prepareDisplay(flags).surface,
    loadRecord(file) {
      const { header, playthrough } = loadRecord([game], file);
      return { ...header, deal: header.deal, log: playthrough.log };
    },
  };
}

function buildProgram(games: readonly Game[]): Program {
  const program = new Program('arcade')
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(cleanText(text)) });
  for (const game of games) addPlayCommand(program, game, () => undefined);
  for (const game of games) game.addCommands?.(program, toolsFor(game));
  return program;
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
  guardExit();
  process.on('uncaughtException', fail);
  buildProgram(games).parseAsync(args, { from: 'user' }).catch(fail);
}
