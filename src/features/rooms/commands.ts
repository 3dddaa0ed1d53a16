/** `arcade host`, `arcade serve` and `arcade join`. What they run is loaded only when they do. */
import type { Command as Program } from 'commander';
import { addDisplayFlags, prepareDisplay } from '../../commands/display-flags';
import { gameNamed } from '../../commands/game-argument';
import { addOption, flagsGiven } from '../../commands/play';
import { allModes, type Game } from '../../contract/game';
import { HELP_GROUP } from '../../contract/own-commands';
import type { Arcade } from '../../session/arcade';
import { checkSetting } from '../../store/settings';
import { wholeNumber } from '../../text/arguments';
import { UserError } from '../../user-error';
import type { HostFlags } from './host/open';
import { readInvitation } from './invitation';

const run = (): typeof import('./run') => require('./run');

function addSeatFlags(command: Program): Program {
  command
    .option('--name <name>', 'what the others call you', (text) => checkSetting('name', text))
    .option('--watch', 'watch, and do not play');
  return addDisplayFlags(command);
}

function addHostCommand(program: Program, { games }: Arcade, name: string, description: string): Program {
  const forRooms = games.flatMap((game) => game.roomModes?.map((mode) => `; in ${game.name}, also ${mode.name}`) ?? []);
  const command = program
    .command(name)
    .helpGroup(HELP_GROUP.friends)
    .description(description)
    .argument('[game]', 'the game of the first match', gameNamed(games))
    .option('--mode <name>', `one of the game's modes${forRooms.join('')}`)
    .option('--seed <text>', 'deal the first match from this')
    .option('--port <n>', 'the port to listen on; 0 is any free one', wholeNumber('--port', 0, 65_535))
    .option('--listen <address>', "listen on this address only, and not on all of the machine's")
    .option('--report <file>', 'add the places in each match to a CSV file');
  for (const option of games.flatMap(({ options = [] }) => options))
    if (!command.options.some(({ long }) => long === `--${option.name}`)) addOption(command, option);
  return command;
}

function hostFlagsOf({ games }: Arcade, command: Program, named?: Game): HostFlags {
  const given = command.opts();
  const flagsOf = (game: Game): string[] => Object.keys(flagsGiven(game, given));
  const hasMode = (game: Game): boolean => allModes(game).some(({ name }) => name === given.mode);
  const game = named ?? games.find((each) => flagsOf(each).length > 0) ?? games.find(hasMode);
  const stray = games.flatMap(flagsOf).find((flag) => !game || !flagsOf(game).includes(flag));
  if (stray) throw new UserError(`--${stray} is not a flag of ${game?.title}.`);
  return { ...given, game, flags: game && flagsGiven(game, given) };
}

export function addRoomCommands(program: Program, arcade: Arcade): void {
  const { player } = arcade;
  const host = addSeatFlags(addHostCommand(program, arcade, 'host', 'Open a room for friends, and play in it.'));
  host.action(async (game?: Game) => {
    prepareDisplay(player, host.opts());
    await run().host(arcade, hostFlagsOf(arcade, host, game), host.opts());
  });

  const serve = addHostCommand(program, arcade, 'serve', 'Keep a room open, without playing in it.')
    .option('--new-secret', 'change the secret, so that old invitations stop working')
    .option('--plain', 'sentences, as without it')
    .option('--json', 'JSON lines, for programs');
  serve.action(async (game?: Game) => {
    prepareDisplay(player, serve.opts(), false);
    await run().serve(arcade, hostFlagsOf(arcade, serve, game), serve.opts().newSecret === true);
  });

  const join = addSeatFlags(
    program
      .command('join')
      .helpGroup(HELP_GROUP.friends)
      .description("Join a friend's room.")
      .argument('<invitation...>', 'as the host sent it'),
  );
  // The invitation's second line has a flag of ssh's.
  join.addOption(join.createOption('-p <port>').hideHelp()).action(async (words: string[]) => {
    prepareDisplay(player, join.opts());
    await run().join(arcade, readInvitation(words.join(' ')), join.opts());
  });
}
