/** Makes a finished game's challenge code, copies it, and leaves it in sight. */
import { wrap, type Line } from '../../../class/drawing/text';
import { makeCode } from '../../session/race/code';
import type { LoadedGame } from '../../session/loaded-game';
import { checkSetting, type Settings } from '../../store/settings';
import { countOf } from '../../text/format';
import { attempt, openFullPage } from '../../ui/full-page';
import { bind } from '../../ui/key-bar';
import { openPrompt } from '../../ui/prompt';
import { Scroller } from '../../ui/scroller';
import { copy } from './clipboard';

const WIDEST = 64;

export function askForName(settings: Settings, then: () => void = () => undefined): void {
  openPrompt({
    title: 'Your name',
    about: 'Friends see it when they race you. It may be left empty.',
    given: settings.values.name.value,
    check: (text) => checkSetting('name', text),
    then(name) {
      settings.change('name', name);
      then();
    },
  });
}

/** It has no border, so that the code can be selected by itself. */
function showCode({ game, header, playthrough }: LoadedGame, code: string): void {
  const scroller = new Scroller();
  const close: () => void = openFullPage({
    titleRow: () => ({ title: 'Challenge', subtitle: `${game.title} ${header.mode}` }),
    commands: () => [
      ...bind('c', 'copy again', () => copy(code)),
      ...bind('return', '', () => close()),
      ...scroller.commands,
    ],
    paint(body) {
      const width = Math.min(WIDEST, body.width);
      const lines: Line[] = [
        ...wrap([[`Can a friend beat ${countOf(playthrough.score, 'point')} on the same deal?`, 'accent']], width),
        '',
        ...wrap([[code, 'info']], width),
        '',
        'Send them this code. They paste it into the menu,',
        ['or run ', ['arcade race CODE', 'strong'], '.'],
      ];
      const page = body.middle(width, Math.min(body.height, lines.length + 1));
      scroller.paint(page.region(0, 0, width, page.height - 1), lines, page.region(0, page.height - 1));
    },
  });
  copy(code);
}

export function challenge(finished: LoadedGame, settings: Settings): void {
  const show = (): void => attempt(() => showCode(finished, makeCode(finished, settings.values.name.value)));
  if (settings.values.name.source !== 'default') return show();
  // Nobody is asked for a name only to hear that the game has no code.
  attempt(() => makeCode(finished, '') && askForName(settings, show));
}
