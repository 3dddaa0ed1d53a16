/** A guest with plain ssh: the same client as `arcade join`, run for them here, with nothing of the host's. */
import type { Clock } from '../../../../class/clock';
import { canUseFullScreen } from '../../../../class/terminal/environment';
import type { Terminal } from '../../../../class/terminal/terminal';
import { Player } from '../../../player/player';
import type { Arcade } from '../../../session/arcade';
import { checkSetting } from '../../../store/settings';
import { openPrompt } from '../../../ui/prompt';
import { attend } from '../attend';
import { Visit } from '../visit';
import type { Hub } from './hub';

const QUESTION = 'What is your name?';

export function welcomeGuest(
  { player: host, games }: Arcade,
  { hub, clock }: { hub: Hub; clock: Clock },
  terminal: Terminal,
  onAdmitted: () => void,
): void {
  // Nothing is ever written there, so the guest reads the default settings and no one's scores.
  const nowhere = host.store.path('room', 'guest');
  const { random } = host.surroundings;
  const player = new Player({ terminal, clock, random, folders: { data: nowhere, config: nowhere }, isGuest: true });
  const arcade: Arcade = { player, games, features: [], showMenu: async () => player.display.quit() };
  const fail = (error: unknown): void => player.fail(error);
  const enter = (name: string): Promise<void> => {
    onAdmitted();
    return attend(new Visit(arcade, { name: name.slice(0, 100), watch: false }, (ends) => hub.link(ends)));
  };
  if (!canUseFullScreen(terminal)) {
    player.print.say(`Welcome to the arcade. ${QUESTION}`);
    player
      .readLine()
      .then((name) => (name === undefined ? terminal.exit(0) : enter(name)))
      .catch(fail);
    return;
  }
  player.frontEnd = 'screen';
  player.settings.change('sound', 'off');
  player.clock.soon(() =>
    openPrompt(player, {
      title: QUESTION,
      about: 'If your line dropped, give the same name to get your seat back.',
      check: (text) => checkSetting('name', text),
      then: (name) => void enter(name).catch(fail),
    }),
  );
}
