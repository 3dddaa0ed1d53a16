/** The command line: wires games to commands, and turns every failure into a message and an exit status. */
import { Command as Program, CommanderError } from 'commander';
import { cleanText } from '../class/drawing/text';
import { packageVersion } from '../class/package-info';
import { addMenuCommand } from './commands/menu';
import type { Game } from './contract/game';
import type { Player } from './player/player';
import type { Arcade } from './session/arcade';
import type { Feature } from './session/feature';

/** The games that a program brings. */
export interface Catalog {
  /** Gives every game. Given the name of one, it may leave out the others. */
  games(name?: string): readonly Game[];
  /** What an added game gets from `require('terminal-arcade')`. */
  library(): Readonly<Record<string, unknown>>;
}

/** These are loaded when they are wanted, as the games are, so that the first frame waits for nothing else. */
const late = {
  features: (): typeof import('./features') => require('./features'),
  play: (): typeof import('./commands/play') => require('./commands/play'),
  everyCommand: (): typeof import('./commands/every-command') => require('./commands/every-command'),
  menu: (): typeof import('./menu/menu') => require('./menu/menu'),
  plainCommands: (): typeof import('./menu/plain-commands') => require('./menu/plain-commands'),
  plainMenu: (): typeof import('./menu/plain-menu') => require('./menu/plain-menu'),
};

function newProgram({ display, terminal }: Player): Program {
  return new Program('arcade')
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut: (text) => display.print(text),
      writeErr: (text) => display.print(text, 'errors'),
      getOutHelpWidth: () => terminal.size.width,
      getErrHelpWidth: () => terminal.size.width,
      outputError: (text, write) => write(cleanText(text).replace(/^error:/, 'arcade:')),
    });
}

function addVersionFlag(program: Program, { print }: Player): Program {
  return program.option('-V, --version', 'print the version').on('option:version', () => {
    print.say(packageVersion());
    throw new CommanderError(0, 'version', '');
  });
}

/** The arcade with a catalog's games, and those that the player has added. */
export function arcadeFor(player: Player, catalog: Catalog): Arcade {
  const commandNames = (games: readonly Game[]): string[] => {
    const program = newProgram(player);
    late
      .everyCommand()
      .addEveryCommand(program, { player, games, features: arcade.features, showMenu: arcade.showMenu });
    return [...late.plainCommands().commandWords(arcade), ...program.commands.map((command) => command.name())];
  };
  let games: readonly Game[] | undefined;
  let features: readonly Feature[] | undefined;
  const loadFeatures = (): readonly Feature[] =>
    (features ??= late.features().loadFeatures(player, { ...catalog, commandNames }));
  const arcade: Arcade = {
    player,
    get games() {
      return (games ??= [...catalog.games(), ...loadFeatures().flatMap((feature) => feature.games?.() ?? [])]);
    },
    get features() {
      return loadFeatures();
    },
    showMenu: async () =>
      player.frontEnd === 'screen' ? late.menu().openMenu(arcade) : late.plainMenu().runPlainMenu(arcade),
  };
  return arcade;
}

/** Where the first argument starts a game or the menu, no other command need be built. */
function addCommands(
  program: Program,
  arcade: Arcade,
  catalog: Catalog,
  [first = 'menu', ...rest]: readonly string[],
): void {
  const named = catalog.games(first).find(({ name }) => name === first);
  if (named) late.play().addPlayCommand(program, arcade, named, rest.length === 0);
  else if (first === 'menu') addMenuCommand(program, arcade, rest.length === 0);
  else late.everyCommand().addEveryCommand(addVersionFlag(program, arcade.player), arcade);
}

/** Flags may come before their command, and with no command they are the menu's. */
function commandFirst(program: Program, args: readonly string[]): readonly string[] {
  if (args.length > 0 && !args[0].startsWith('-')) return args;
  const index = args.findIndex((arg) => program.commands.some((command) => command.name() === arg));
  if (index >= 0) return [args[index], ...args.toSpliced(index, 1)];
  const own = args.find((arg) => ['-h', '--help', '-V', '--version'].includes(arg));
  return own ? [own] : ['menu', ...args];
}

/** A command that takes the full screen is still going on when this has finished. */
export async function runCli(player: Player, catalog: Catalog, args: readonly string[]): Promise<void> {
  try {
    const program = newProgram(player);
    addCommands(program, arcadeFor(player, catalog), catalog, args);
    await program.parseAsync(commandFirst(program, args), { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) player.terminal.exit(error.exitCode === 0 ? 0 : 2);
    else player.fail(error);
  }
}
