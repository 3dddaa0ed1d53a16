/** Replays: a record played back on the screen, in sentences or as its last state. */
import { addDisplayFlags, prepareDisplay } from '../../commands/display-flags';
import { HELP_GROUP } from '../../contract/own-commands';
import { printState } from '../../frontends/json/json';
import type { Feature } from '../../session/feature';
import { loadRecord } from '../../session/loaded-game';
import { bind } from '../../ui/key-bar';
import { narrateReplay } from './plain';
import { showReplay } from './screen';

export const replay: Feature = {
  addCommands(program, { player, games }) {
    const command = program
      .command('replay')
      .helpGroup(HELP_GROUP.progress)
      .description('Play a game back.')
      .argument('[file]', 'a record (default: the last game)');
    addDisplayFlags(command).action(async (file: string | undefined, flags: Record<string, unknown>) => {
      const frontEnd = prepareDisplay(player, flags);
      const recorded = loadRecord(player.store, games, file);
      if (frontEnd === 'json') printState(player, recorded, []);
      else if (frontEnd === 'plain') await narrateReplay(player, recorded);
      else showReplay(player, recorded);
    });
  },
  inGame: (session) => ({
    endKeys: () => ({
      others: session.playthrough.begun ? bind('w', 'replay', () => showReplay(session.player, session)) : [],
    }),
  }),
};
