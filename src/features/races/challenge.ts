/** Makes a finished game's challenge code, copies it, and leaves it in sight. */
import { wrap, type Line } from '../../../class/drawing/text';
import type { Player } from '../../player/player';
import type { LoadedGame } from '../../session/loaded-game';
import { countOf } from '../../text/format';
import { openFullPage } from '../../ui/full-page';
import { bind } from '../../ui/key-bar';
import { askForName } from '../../ui/name-prompt';
import { Scroller } from '../../ui/scroller';
import { UserError } from '../../user-error';
import { makeCode } from './code';

const WIDEST = 64;

/** What is copied. Its reader may never have seen a code. */
function messageFor({ game, header, playthrough }: LoadedGame, code: string): string {
  const scored = `I scored ${countOf(playthrough.score, 'point')} in Terminal Arcade's ${game.title} ${header.mode}.`;
  const asked =
    header.rival?.id === undefined ? 'Can you beat it on the same deal?' : 'That is my answer to your challenge.';
  return `${scored} ${asked}\nPaste this into the arcade's menu, or run: arcade race ${code}`;
}

/** It has no border, so that the code can be selected by itself. */
function showCode(player: Player, finished: LoadedGame, code: string): void {
  const { game, header, playthrough } = finished;
  const message = messageFor(finished, code);
  const question =
    header.rival?.id === undefined
      ? `Can a friend beat ${countOf(playthrough.score, 'point')} on the same deal?`
      : 'Your reply shows them who won, and offers a rematch.';
  const scroller = new Scroller();
  const close: () => void = openFullPage(player, {
    titleRow: () => ({ title: 'Challenge', subtitle: `${game.title} ${header.mode}` }),
    commands: () => [
      ...bind('c', 'copy again', () => player.copy(message)),
      ...bind('return', '', () => close()),
      ...scroller.commands,
    ],
    paint(body) {
      const width = Math.min(WIDEST, body.width);
      const lines: Line[] = [
        ...wrap([[question, 'accent']], width),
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
  player.copy(message);
}

export function challenge(player: Player, finished: LoadedGame): void {
  const { settings } = player;
  const show = (): void =>
    player.attempt(() => showCode(player, finished, makeCode(player, finished, settings.get('name'))));
  if (settings.sourceOf('name') !== 'default') return show();
  // Nobody is asked for a name only to hear that the game has no code.
  player.attempt(() => makeCode(player, finished, '') && askForName(player, show));
}

/** The same in plain mode. The code has a line to itself, to be copied. */
export function challengeSentences(player: Player, finished: LoadedGame): string[] {
  const name = player.settings.get('name');
  try {
    return [
      'Send this code to a friend, who plays it with arcade race and the code.',
      makeCode(player, finished, name),
      ...(name ? [] : ['To put your name in your codes, run arcade config name, followed by the name.']),
    ];
  } catch (error) {
    if (error instanceof UserError) return [error.message];
    throw error;
  }
}
