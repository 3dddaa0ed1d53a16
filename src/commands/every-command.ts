/** The whole command line, as `arcade --help` lists it. */
import type { Command as Program } from 'commander';
import type { CommandTools, Game } from '../contract/game';
import { openPage } from '../frontends/screen/page-layer';
import { loadRecord } from '../session/loaded-game';
import { playerOf, readTextFile } from '../session/setup';
import type { Settings } from '../store/settings';
import { listOf } from '../text/format';
import { addArenaCommand } from './arena';
import { addConfigCommand } from './config';
import { addDailyCommand } from './daily';
import { addDisplayFlags, prepareDisplay } from './display-flags';
import { addDoctorCommand } from './doctor';
import { helpSection } from './help-text';
import { addHistoryCommands } from './history';
import { addImportCommand } from './import';
import { addMenuCommand } from './menu';
import { addPlayCommand } from './play';
import { addRaceCommands } from './race';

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

export function addEveryCommand(program: Program, games: readonly Game[]): void {
  program
    .description(`${listOf(games.map(({ title }) => title))} in your terminal. With no command, opens the menu.`)
    .addHelpText('after', () => examples(games));
  addMenuCommand(program, games);
  for (const game of games) addPlayCommand(program, game, () => games);
  addDailyCommand(program, games);
  addRaceCommands(program, games);
  addHistoryCommands(program, games);
  for (const game of games) game.addCommands?.(program, toolsFor(game));
  addImportCommand(program, games);
  addArenaCommand(program, games);
  addConfigCommand(program);
  addDoctorCommand(program);
}
