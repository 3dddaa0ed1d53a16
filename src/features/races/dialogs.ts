/** The menu's ways into a race. */
import type { Game } from '../../contract/game';
import { playOnScreen } from '../../frontends/screen/game-layer';
import type { Arcade } from '../../session/arcade';
import { typedPath } from '../../text/typed-path';
import { openChoices } from '../../ui/choices';
import { openPrompt } from '../../ui/prompt';
import { holdsCode } from './envelope';
import { challengeIn, openRace, OWN_BEST, rivalNamed, rivalNames } from './rivals';

const accept = (): typeof import('./accept') => require('./accept');

export function askForCode(arcade: Arcade): void {
  openPrompt(arcade.player, {
    title: 'Race a friend',
    about:
      "Paste their challenge code, or type the path of their record. To make a code, press f at the end of any game. To race your best or a bot, press r on a game's mode.",
    check: (text) =>
      accept().acceptOnScreen(arcade, challengeIn(arcade, text && !holdsCode(text) ? typedPath(text) : text)),
    then: (show) => show(),
  });
}

export function chooseRival(arcade: Arcade, game: Game, mode: string): void {
  const rivals = rivalNames(game).map((name) => ({
    label: name === OWN_BEST ? 'Your best game' : `The ${name} bot`,
    choose: () =>
      arcade.player.attempt(() => playOnScreen(openRace(arcade, rivalNamed(arcade.player, game, mode, name)))),
  }));
  openChoices(arcade.player, `Race at ${mode}`, [
    ...rivals,
    { label: "A friend's code…", choose: () => askForCode(arcade) },
  ]);
}
