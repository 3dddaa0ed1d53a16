/** `arcade` with no command. */
import type { Command as Program } from 'commander';
import type { Arcade } from '../session/arcade';
import { UserError } from '../user-error';
import { addDisplayFlags, prepareDisplay } from './display-flags';

/** `bare` says that the command line has no flag to parse. */
export function addMenuCommand(program: Program, arcade: Arcade, bare = false): void {
  const command = program.command('menu', { hidden: true });
  if (!bare) addDisplayFlags(command);
  command.action(async (flags: Record<string, unknown>) => {
    if (prepareDisplay(arcade.player, flags) === 'json')
      throw new UserError(`--json needs a game, as in: arcade ${arcade.games[0].name} --json`);
    await arcade.showMenu();
  });
}
