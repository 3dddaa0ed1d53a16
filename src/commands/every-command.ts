/** The whole command line, as `arcade --help` lists it. */
import type { Command as Program } from 'commander';
import type { CommandTools } from '../contract/own-commands';
import type { Game } from '../contract/game';
import { openPage } from '../frontends/screen/page-layer';
import type { Player } from '../player/player';
import type { Arcade } from '../session/arcade';
import { loadRecord, recordOf } from '../session/loaded-game';
import { historyOf, readTextFile } from '../session/setup';
import { addConfigCommand } from './config';
import { addDisplayFlags, prepareDisplay } from './display-flags';
import { addDoctorCommand } from './doctor';
import { mainHelp } from './main-help';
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

export function addEveryCommand(program: Program, arcade: Arcade): void {
  const { player, games, features } = arcade;
  addMenuCommand(program, arcade);
  for (const game of games) addPlayCommand(program, arcade, game);
  for (const feature of features) feature.addCommands?.(program, arcade);
  for (const game of games) game.addCommands?.(program, toolsFor(player, game));
  addConfigCommand(program, player);
  addDoctorCommand(program, player);
  // Set last, as a command takes its parent's way of helping when it is added.
  program.configureHelp({ formatHelp: (_program, help) => mainHelp(program, help, games) });
}
