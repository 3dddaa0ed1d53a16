/** Replays: a record played back on the screen, in sentences or as its last state. */
import { addDisplayFlags, prepareDisplay } from '../../commands/display-flags';
import { HELP_GROUP } from '../../contract/own-commands';
import type { Feature } from '../../session/feature';
import { loadRecord } from '../../session/loaded-game';
import { bind } from '../../ui/key-bar';
import { playBack } from './play-back';
import { showReplay } from './screen';

export const replay: Feature = {
  addCommands(program, { player, games }) {
    const command = program
      .command('replay')
      .helpGroup(HELP_GROUP.progress)
      .description('Play a game back.')
      .argument('[file]', 'a record (default: the last game)');
    addDisplayFlags(command).action(async (file: string | undefined, flags: Record<string, unknown>) => {
      prepareDisplay(player, flags);
      await playBack(player, loadRecord(player.store, games, file));
    });
  },
  inGame: (session) => ({
    endKeys: () => ({
      others: session.playthrough.begun ? bind('w', 'replay', () => showReplay(session.player, session)) : [],
    }),
  }),
};
