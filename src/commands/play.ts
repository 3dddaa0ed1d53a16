/** `arcade <game>`. */
import type { Command as Program } from 'commander';
import type { Game, GameOption } from '../games/game';
import { playInteractive, type Venue } from '../play/interactive';
import { playJson } from '../play/json';
import { playPlain } from '../play/plain';
import { makePlan, usesSampleData } from '../play/plan';
import { Sitting } from '../play/sitting';
import { oneOf, wholeNumber } from '../ui/arguments';
import { formatNumber, listOf } from '../ui/format';
import { addDisplayFlags, keepingFor, prepareDisplay, type Surface } from './display-flags';
import { helpSection } from './help-text';
import { showMenu } from './menu';

export interface PlayFlags extends Record<string, unknown> {
  mode?: string;
  seed?: string;
  new?: boolean;
  record?: string;
}

export function addKeepingFlags(command: Program): Program {
  return command
    .option('--new', 'give up the unfinished game, keeping its score')
    .option('--record <file>', 'write the game to a file, for replay');
}

export async function runSitting(sitting: Sitting, surface: Surface, venue: Venue): Promise<void> {
  if (surface === 'screen') return playInteractive(sitting, venue);
  if (usesSampleData())
    (surface === 'json' ? process.stderr : process.stdout).write('This game uses sample data, and stores nothing.\n');
  return surface === 'json' ? playJson(sitting, venue.series) : playPlain(sitting, venue.series);
}

function addOption(command: Program, option: GameOption): void {
  const flag = `--${option.name}`;
  if (option.kind === 'file') command.option(`${flag} <file>`, option.description);
  else if (option.kind === 'choice')
    command.option(
      `${flag} <name>`,
      `${option.description}: ${listOf(option.choices, 'or')}`,
      oneOf(flag, option.choices),
    );
  else
    command.option(
      `${flag} <n>`,
      `${option.description}: ${option.min} to ${formatNumber(option.max)}`,
      wholeNumber(flag, option.min, option.max),
    );
}

export function addPlayCommand(program: Program, game: Game, games: readonly Game[]): void {
  const command = program
    .command(game.name)
    .description(game.summary)
    .option('--mode <name>', `one of the modes below (default: ${game.modes[0].name})`)
    .option('--seed <text>', 'deal the same game again; ranked apart');
  for (const option of game.options ?? []) addOption(command, option);
  addDisplayFlags(addKeepingFlags(command))
    .addHelpText('after', () =>
      helpSection(
        'Modes',
        game.modes.map(({ name, summary }) => [name, summary]),
      ),
    )
    .addHelpText('after', () =>
      helpSection(
        'Examples',
        (game.examples ?? []).map(([line, effect]) => [`arcade ${line}`, effect]),
      ),
    )
    .action(async () => {
      const given = command.opts<PlayFlags>();
      const { surface, settings } = prepareDisplay(given);
      const flags = Object.fromEntries((game.options ?? []).map(({ name }) => [name, given[name] as string | number]));
      const plan = makePlan({ game, mode: given.mode, seed: given.seed, flags, plain: surface === 'plain' });
      const sitting = Sitting.open(plan, keepingFor(surface, given.record), given.new);
      await runSitting(sitting, surface, { settings, showMenu: () => showMenu(games, settings) });
    });
}
