/** `arcade` with no command. */
import type { Command as Program } from 'commander';
import type { Game } from '../contract/game';
import { openMenu } from '../menu/menu';
import { runPlainMenu } from '../menu/plain-menu';
import type { Settings } from '../store/settings';
import { UserError } from '../user-error';
import { addDisplayFlags, storageFor, prepareDisplay } from './display-flags';

export function showMenu(games: readonly Game[], settings: Settings): void {
  openMenu({ games, settings, storage: storageFor('screen') });
}

export function addMenuCommand(program: Program, games: readonly Game[]): void {
  addDisplayFlags(program.command('menu', { hidden: true })).action(async (flags: Record<string, unknown>) => {
    const { frontEnd, settings } = prepareDisplay(flags);
    if (frontEnd === 'json') throw new UserError(`--json needs a game, as in: arcade ${games[0].name} --json`);
    if (frontEnd === 'screen') showMenu(games, settings);
    else await runPlainMenu({ games, settings, storage: storageFor(frontEnd) });
  });
}
