/** `arcade challenge` and `arcade race`. */
import type { Command as Program } from 'commander';
import { addDisplayFlags, prepareDisplay } from '../../commands/display-flags';
import { openOptionsOf, runSession, type PlayFlags } from '../../commands/play';
import { HELP_GROUP } from '../../contract/own-commands';
import type { Arcade } from '../../session/arcade';
import { loadRecord } from '../../session/loaded-game';
import { checkSetting } from '../../store/settings';
import { UserError } from '../../user-error';
import { makeCode, type Challenge } from './code';
import { challengeIn, openRace, OWN_BEST, ownBot, rivalNamed } from './rivals';

const accept = (): typeof import('./accept') => require('./accept');
const reply = (): typeof import('./reply') => require('./reply');

/** Says whether it was a reply to the player, and so nothing to race. */
function tellReply(arcade: Arcade, challenge: Challenge): boolean {
  const { player } = arcade;
  const bout = challenge.answers && reply().boutIn(player, challenge);
  if (!bout) return false;
  if (player.frontEnd === 'screen') accept().acceptOnScreen(arcade, challenge)();
  else {
    if (player.keepsGames) reply().keepReply(player, bout);
    if (player.frontEnd === 'json') player.print.json({ reply: bout });
    else
      player.print.say(
        ...reply().replySentences(player, challenge.rival, bout),
        `For a rematch, run: arcade ${bout.game} --mode ${bout.mode}`,
      );
  }
  return true;
}

function addChallengeCommand(program: Program, arcade: Arcade): void {
  const { player, games } = arcade;
  program
    .command('challenge')
    .helpGroup(HELP_GROUP.friends)
    .description('Print a code with which a friend can race your game.')
    .argument('[file]', 'a record (default: the last game finished)')
    .option('--name <name>', 'yours, as the friend will see it', (name) => checkSetting('name', name))
    .option('--plain', 'the code alone, which is the default')
    .option('--json', 'as JSON')
    .action((file: string | undefined, flags: { name?: string; json?: boolean }) => {
      prepareDisplay(player, flags, false);
      const code = makeCode(
        player,
        loadRecord(player.store, games, file, true),
        flags.name ?? player.settings.get('name'),
      );
      if (flags.json) player.print.json({ code });
      else player.print.say(code);
    });
}

export function addRaceCommands(program: Program, arcade: Arcade): void {
  const { player, games } = arcade;
  const command = program
    .command('race')
    .helpGroup(HELP_GROUP.friends)
    .description("Play a friend's deal against their score.")
    .argument('<rival...>', 'a challenge code, a record file, or the name of a game')
    .option('--against <name>', `with a game: ${OWN_BEST}, your own (the default), or a built-in player`)
    .option('--bot <command>', 'with a game: a program of your own, as for arcade arena')
    .option('--mode <name>', 'with a game: its mode')
    .option('--record <file>', 'write the game to a file, for replay');
  addDisplayFlags(command).action(async (words: string[], flags: PlayFlags & { against?: string; bot?: string }) => {
    prepareDisplay(player, flags);
    const { against, bot, mode } = flags;
    const game = games.find(({ name }) => name === words.join(' ').toLowerCase());
    if (!game && (against ?? bot ?? mode) !== undefined)
      throw new UserError(
        `--against, --bot and --mode go with the name of a game, as in: arcade race ${games[0].name}`,
      );
    if (against !== undefined && bot !== undefined) throw new UserError('Choose one of --against and --bot.');
    const rival = !game
      ? challengeIn(arcade, words.join(' '))
      : bot === undefined
        ? rivalNamed(player, game, mode, against?.toLowerCase() ?? OWN_BEST)
        : await ownBot(player, game, mode, bot);
    if (tellReply(arcade, rival)) return;
    await runSession(openRace(arcade, rival, openOptionsOf(player, flags).recordFile));
  });
  addChallengeCommand(program, arcade);
}
