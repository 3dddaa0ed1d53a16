/** `arcade challenge` and `arcade race`. */
import type { Command as Program } from 'commander';
import type { Game } from '../contract/game';
import { makeCode } from '../session/race/code';
import { challengeIn, OWN_BEST, rivalNamed } from '../session/race/rivals';
import { loadRecord } from '../session/loaded-game';
import { Session } from '../session/session';
import { checkSetting } from '../store/settings';
import { printJson } from '../ui/print';
import { UserError } from '../user-error';
import { addDisplayFlags, prepareDisplay, storageFor } from './display-flags';
import { showMenu } from './menu';
import { runSession, type PlayFlags } from './play';

function addChallengeCommand(program: Program, games: readonly Game[]): void {
  program
    .command('challenge')
    .description('Print a code with which a friend can race your game.')
    .argument('[file]', 'a record (default: the last game finished)')
    .option('--name <name>', 'yours, as the friend will see it', (name) => checkSetting('name', name))
    .option('--plain', 'the code alone, which is the default')
    .option('--json', 'as JSON')
    .action((file: string | undefined, flags: { name?: string; json?: boolean }) => {
      const { settings } = prepareDisplay(flags, false);
      const code = makeCode(loadRecord(games, file, true), flags.name ?? settings.values.name.value);
      if (flags.json) printJson({ code });
      else process.stdout.write(`${code}\n`);
    });
}

export function addRaceCommands(program: Program, games: readonly Game[]): void {
  const command = program
    .command('race')
    .description("Play a friend's deal against their score.")
    .argument('<rival...>', 'a challenge code, a record file, or the name of a game')
    .option('--against <name>', `with a game: ${OWN_BEST}, your own (the default), or a built-in player`)
    .option('--mode <name>', 'with a game: its mode')
    .option('--record <file>', 'write the game to a file, for replay');
  addDisplayFlags(command).action(async (words: string[], flags: PlayFlags & { against?: string }) => {
    const { frontEnd, settings } = prepareDisplay(flags);
    const plain = frontEnd === 'plain';
    const game = games.find(({ name }) => name === words.join(' ').toLowerCase());
    if (!game && (flags.against ?? flags.mode) !== undefined)
      throw new UserError(`--against and --mode go with the name of a game, as in: arcade race ${games[0].name}`);
    const { rival, name } = game
      ? rivalNamed(game, flags.mode, flags.against?.toLowerCase() ?? OWN_BEST, plain)
      : challengeIn(games, words.join(' '));
    const session = Session.race(rival, name, storageFor(frontEnd, flags.record), plain);
    await runSession(session, frontEnd, { settings, showMenu: () => showMenu(games, settings, frontEnd) });
  });
  addChallengeCommand(program, games);
}
