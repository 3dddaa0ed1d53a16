/** `arcade` with no command. */
import type { Command as Program } from 'commander';
import type { Game } from '../contract/game';
import type { Settings } from '../store/settings';
import { UserError } from '../user-error';
import { addDisplayFlags, storageFor, prepareDisplay } from './display-flags';

const menu = (): typeof import('../menu/menu') => require('../menu/menu');
const plainMenu = (): typeof import('../menu/plain-menu') => require('../menu/plain-menu');

export function showMenu(games: readonly Game[], settings: Settings): void {
  menu().openMenu({ games, settings, storage: storageFor('screen') });
}

/** `bare` says that the command line has no flag to parse. */
export function addMenuCommand(program: Program, games: readonly Game[], bare = false): void {
  const command = program.command('menu', { hidden: true });
  if (!bare) addDisplayFlags(command);
  command.action(async (flags: Record<string, unknown>) => {
    const { frontEnd, settings } = prepareDisplay(flags);
    if (frontEnd === 'json') throw new UserError(`--json needs a game, as in: arcade ${games[0].name} --json`);
    if (frontEnd === 'screen') showMenu(games, settings);
    else await plainMenu().runPlainMenu({ games, settings, storage: storageFor(frontEnd) });
  });
}
