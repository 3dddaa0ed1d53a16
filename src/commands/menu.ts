/** `arcade` with no command. */
import type { Command as Program } from 'commander';
import type { Game } from '../contract/game';
import type { Settings } from '../store/settings';
import { UserError } from '../user-error';
import { addDisplayFlags, storageFor, prepareDisplay, type FrontEnd } from './display-flags';

const menu = (): typeof import('../menu/menu') => require('../menu/menu');
const plainMenu = (): typeof import('../menu/plain-menu') => require('../menu/plain-menu');

export async function showMenu(games: readonly Game[], settings: Settings, frontEnd: FrontEnd): Promise<void> {
  const arcade = { games, settings, storage: storageFor(frontEnd) };
  if (frontEnd === 'screen') menu().openMenu(arcade);
  else await plainMenu().runPlainMenu(arcade);
}

/** `bare` says that the command line has no flag to parse. */
export function addMenuCommand(program: Program, games: readonly Game[], bare = false): void {
  const command = program.command('menu', { hidden: true });
  if (!bare) addDisplayFlags(command);
  command.action(async (flags: Record<string, unknown>) => {
    const { frontEnd, settings } = prepareDisplay(flags);
    if (frontEnd === 'json') throw new UserError(`--json needs a game, as in: arcade ${games[0].name} --json`);
    await showMenu(games, settings, frontEnd);
  });
}
