import type { Player } from '../player/player';
import { checkSetting } from '../store/settings';
import { openPrompt } from './prompt';

export function askForName(player: Player, then: () => void = () => undefined): void {
  openPrompt(player, {
    title: 'Your name',
    about: 'Friends see it when they race you. It may be left empty.',
    given: player.settings.get('name'),
    check: (text) => checkSetting('name', text),
    then(name) {
      player.settings.change('name', name);
      then();
    },
  });
}
