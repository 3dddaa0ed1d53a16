/** `arcade <game>`. */
import type { Command as Program } from 'commander';
import type { Game, GameOption } from '../contract/game';
import { playOnScreen, type PlayOptions } from '../frontends/screen/game-layer';
import { makeSetup, usesSampleData } from '../session/setup';
import { Session } from '../session/session';
import { oneOf, wholeNumber } from '../text/arguments';
import { formatNumber, listOf } from '../text/format';
import { addDisplayFlags, storageFor, prepareDisplay, type FrontEnd } from './display-flags';
import { helpSection } from './help-text';
import { showMenu } from './menu';

const json = (): typeof import('../frontends/json/json') => require('../frontends/json/json');
const plain = (): typeof import('../frontends/plain/plain') => require('../frontends/plain/plain');

export interface PlayFlags extends Record<string, unknown> {
  mode?: string;
  seed?: string;
  new?: boolean;
  record?: string;
}

export function addStorageFlags(command: Program): Program {
  return command
    .option('--new', 'give up the unfinished game, keeping its score')
    .option('--record <file>', 'write the game to a file, for replay');
}

export async function runSession(session: Session, frontEnd: FrontEnd, options: PlayOptions): Promise<void> {
  if (frontEnd === 'screen') return playOnScreen(session, options);
  if (usesSampleData())
    (frontEnd === 'json' ? process.stderr : process.stdout).write('This game uses sample data, and stores nothing.\n');
  if (frontEnd === 'json') return json().playJson(session, options.series);
  if ((await plain().playPlain(session, options.series, options.settings)) === 'menu') await options.showMenu?.();
}

function addOption(command: Program, option: GameOption): void {
  const flag = `--${option.name}`;
  if (option.kind === 'file') command.option(`${flag} <file>`, option.description);
  else if (option.kind === 'text') command.option(`${flag} <text>`, option.description);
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

function addFlagsAndHelp(command: Program, game: Game): void {
  command
    .description(game.summary)
    .option('--mode <name>', `one of the modes below (default: ${game.modes[0].name})`)
    .option('--seed <text>', 'deal the same game again; ranked apart');
  for (const option of game.options ?? []) addOption(command, option);
  addDisplayFlags(addStorageFlags(command))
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
    );
}

/** `bare` says that the command line is the game's name alone, so there is no flag to parse and no help to print. */
export function addPlayCommand(program: Program, game: Game, allGames: () => readonly Game[], bare = false): void {
  const command = program.command(game.name);
  if (!bare) addFlagsAndHelp(command, game);
  command.action(async () => {
    const given = command.opts<PlayFlags>();
    const { frontEnd, settings } = prepareDisplay(given);
    const flags = Object.fromEntries(
      (game.options ?? []).map(({ name }) => [
        name,
        given[name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase())] as string | number,
      ]),
    );
    const setup = makeSetup({
      game,
      mode: given.mode,
      seed: given.seed,
      flags,
      plain: frontEnd === 'plain',
      typed: true,
    });
    const session = Session.open(setup, storageFor(frontEnd, given.record), given.new);
    await runSession(session, frontEnd, { settings, showMenu: () => showMenu(allGames(), settings, frontEnd) });
  });
}
