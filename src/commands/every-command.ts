/** The whole command line, as `arcade --help` lists it. */
import type { Command as Program } from 'commander';
import type { CommandTools } from '../contract/own-commands';
import type { Game } from '../contract/game';
import { openPage } from '../frontends/screen/page-layer';
import type { Player } from '../player/player';
import type { Arcade } from '../session/arcade';
import { loadRecord, recordOf } from '../session/loaded-game';
import { historyOf, readTextFile } from '../session/setup';
import { listOf } from '../text/format';
import { addConfigCommand } from './config';
import { addDisplayFlags, prepareDisplay } from './display-flags';
import { addDoctorCommand } from './doctor';
import { helpSection } from './help-text';
import { addMenuCommand } from './menu';
import { addPlayCommand } from './play';

function toolsFor(player: Player, game: Game): CommandTools<unknown> {
  return {
    print: player.print,
    clock: player.clock,
    addDisplayFlags,
    readFile: (path) => readTextFile(path, true),
    history: () => historyOf(player, game),
    prepareDisplay: (flags) => prepareDisplay(player, flags),
    open: (page) => openPage(player, game, page),
    loadRecord: (file) => recordOf(loadRecord(player.store, [game], file)),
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

export function addEveryCommand(program: Program, arcade: Arcade): void {
  const { player, games, features } = arcade;
  program
    .description(`${listOf(games.map(({ title }) => title))} in your terminal. With no command, opens the menu.`)
    .addHelpText('after', () => examples(games));
  addMenuCommand(program, arcade);
  for (const game of games) addPlayCommand(program, arcade, game);
  for (const feature of features) feature.addCommands?.(program, arcade);
  for (const game of games) game.addCommands?.(program, toolsFor(player, game));
  addConfigCommand(program, player);
  addDoctorCommand(program, player);
}
