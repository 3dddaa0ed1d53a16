/** The menu's ways into a race. */
import type { Game } from '../contract/game';
import { playOnScreen } from '../frontends/screen/game-layer';
import { holdsCode, readCode, type Challenge } from '../session/race/code';
import { challengeIn, OWN_BEST, rivalNamed, rivalNames } from '../session/race/rivals';
import { Session } from '../session/session';
import { openChoices } from '../ui/choices';
import { attempt } from '../ui/full-page';
import { openPrompt } from '../ui/prompt';
import type { Arcade } from './item';
import { typedPath } from './typed-path';

export function race({ settings, storage }: Arcade, { rival, name }: Challenge): void {
  playOnScreen(Session.race(rival, name, storage), { settings });
}

export function racePasted(arcade: Arcade, text: string): void {
  race(arcade, readCode(arcade.games, text));
}

export function askForCode(arcade: Arcade): void {
  openPrompt({
    title: 'Race a friend',
    about:
      "Paste their challenge code, or type the path of their record. To make a code, press f at the end of any game. To race your best or a bot, press r on a game's mode.",
    check: (text) => challengeIn(arcade.games, text && !holdsCode(text) ? typedPath(text) : text),
    then: (challenge) => race(arcade, challenge),
  });
}

export function chooseRival(arcade: Arcade, game: Game, mode: string): void {
  const rivals = rivalNames(game).map((name) => ({
    label: name === OWN_BEST ? 'Your best game' : `The ${name} bot`,
    choose: () => attempt(() => race(arcade, rivalNamed(game, mode, name))),
  }));
  openChoices(`Race at ${mode}`, [...rivals, { label: "A friend's code…", choose: () => askForCode(arcade) }]);
}
