/** Races: the deal of a finished game, played against it. */
import type { Game } from '../../contract/game';
import type { Arcade } from '../../session/arcade';
import type { Feature, Reply } from '../../session/feature';
import { bind } from '../../ui/key-bar';
import { readCode } from './code';
import { addRaceCommands } from './commands';
import { askForCode, chooseRival } from './dialogs';
import { holdsCode } from './envelope';
import { raceHooks } from './in-game';
import { challengeIn, openRace, OWN_BEST, rivalNamed, rivalNames } from './rivals';

const accept = (): typeof import('./accept') => require('./accept');

function raceInPlain(arcade: Arcade, words: readonly string[], game?: Game): Reply {
  if (!game) return accept().acceptInPlain(arcade, challengeIn(arcade, words.join(' ')));
  const asked = words.slice(1).map((word) => word.toLowerCase());
  const isRival = (word: string): boolean => rivalNames(game).includes(word);
  const mode = asked.find((word) => !isRival(word));
  return openRace(arcade, rivalNamed(arcade.player, game, mode, asked.find(isRival) ?? OWN_BEST));
}

export const races: Feature = {
  addCommands: (program, arcade) => addRaceCommands(program, arcade),
  menu: {
    tools: (arcade) => [{ key: 'r', label: 'Race', open: () => askForCode(arcade) }],
    modeKeys: (arcade, game, mode) => bind('r', 'race', () => chooseRival(arcade, game, mode)),
    onPaste(arcade, text) {
      if (holdsCode(text)) accept().acceptOnScreen(arcade, readCode(arcade, text))();
      return holdsCode(text);
    },
    help: "Paste a friend's challenge code here to race it, or their reply to see who won.",
  },
  plainMenu: {
    help: "Paste a friend's challenge code to race it, or type race, a game, a mode, and best or a bot's name.",
    commands: { race: raceInPlain, rematch: (arcade) => accept().rematchInPlain(arcade) },
    onLine: (arcade, line) => (holdsCode(line) ? raceInPlain(arcade, [line]) : undefined),
  },
  inGame: raceHooks,
};
