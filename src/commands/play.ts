/** `arcade <game>`. */
import type { Command as Program } from 'commander';
import type { Flags, GameOption } from '../contract/flags';
import type { Game } from '../contract/game';
import { HELP_GROUP } from '../contract/own-commands';
import { playJson } from '../frontends/json/json';
import { playPlain } from '../frontends/plain/plain';
import { playOnScreen } from '../frontends/screen/game-layer';
import type { Player } from '../player/player';
import type { Arcade } from '../session/arcade';
import { Session, type OpenOptions } from '../session/session';
import { RecordFile } from '../store/record-file';
import { oneOf, wholeNumber } from '../text/arguments';
import { formatNumber, listOf } from '../text/format';
import { addDisplayFlags, prepareDisplay } from './display-flags';
import { helpSection } from './help-text';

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

export function openOptionsOf({ store }: Player, flags: PlayFlags): OpenOptions {
  return { fresh: flags.new, recordFile: flags.record === undefined ? undefined : new RecordFile(store, flags.record) };
}

export async function runSession(session: Session): Promise<void> {
  const { frontEnd, usesSampleData, display } = session.player;
  if (frontEnd === 'screen') return playOnScreen(session);
  if (usesSampleData)
    display.print('This game uses sample data, and stores nothing.\n', frontEnd === 'json' ? 'errors' : 'output');
  if (frontEnd === 'json') return playJson(session);
  if ((await playPlain(session)) === 'menu') await session.arcade.showMenu();
}

export function addOption(command: Program, option: GameOption): void {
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

/** Those of a game's own flags that were on the command line. */
export function flagsGiven({ options = [] }: Game, given: Record<string, unknown>): Flags {
  const valueOf = (name: string): unknown => given[name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase())];
  return Object.fromEntries(
    options.flatMap(({ name }) => (valueOf(name) === undefined ? [] : [[name, valueOf(name) as string | number]])),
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
export function addPlayCommand(program: Program, arcade: Arcade, game: Game, bare = false): void {
  const command = program.command(game.name).helpGroup(HELP_GROUP.play);
  if (!bare) addFlagsAndHelp(command, game);
  command.action(async () => {
    const given = command.opts<PlayFlags>();
    prepareDisplay(arcade.player, given);
    const { mode, seed } = given;
    const request = { game, mode, seed, flags: flagsGiven(game, given), typed: true, usesDefaults: true };
    await runSession(Session.open(arcade, request, openOptionsOf(arcade.player, given)));
  });
}
