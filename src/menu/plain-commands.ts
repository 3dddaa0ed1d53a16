/** What each line typed at the plain menu does: it is answered in sentences, or starts a game. */
import type { Game } from '../contract/game';
import type { Arcade } from '../session/arcade';
import type { PlainCommand, Reply } from '../session/feature';
import { Session } from '../session/session';
import { optionsFor, plainMarks, type Request } from '../session/setup';
import { ALL_SETTING_NAMES, checkSetting } from '../store/settings';
import { Summary } from '../store/summary';
import { oneOf, wholeNumber } from '../text/arguments';
import { capitalised, countOf, formatNumber, listOf } from '../text/format';
import { typedPath } from '../text/typed-path';
import { UserError } from '../user-error';
import { bestIn, resume, shortcutsOf, starsFor, unfinishedGames } from './unfinished-games';

export function help({ features }: Arcade): string[] {
  return [
    "To play, type a game's name, then a mode if you like, then any options, each with its value.",
    "Type modes and a game's name to hear its modes, your bests and its options.",
    'Type continue for your last unfinished game, saves to list them all, or due for words to practise.',
    ...features.flatMap(({ plainMenu }) => plainMenu?.help ?? []),
    'Type settings to hear them, and set, a name and a value to change one.',
  ];
}

export function gameIn({ games }: Arcade, word = ''): Game | undefined {
  return games.find(({ name }, index) => [name, String(index + 1)].includes(word.toLowerCase()));
}

/** `words` are a mode, which may be left out, and then options. A file takes the rest of the line. */
export function requestIn(game: Game, words: readonly string[]): Request {
  const optionNamed = (word = '') => game.options?.find(({ name }) => name === word.toLowerCase().replace(/^--/, ''));
  const hasMode = !optionNamed(words[0]) || (words.length !== 2 && game.modes.some(({ name }) => name === words[0]));
  const flags: Record<string, string | number> = {};
  for (let at = Number(hasMode); at < words.length; at += 2) {
    const [option, value] = [optionNamed(words[at]), words.at(at + 1)];
    if (!option || value === undefined)
      throw new UserError(`"${words[at]}" is not an option with a value. Type modes ${game.name} to hear them.`);
    const { name } = option;
    if (option.kind === 'number') flags[name] = wholeNumber(name, option.min, option.max)(value);
    else if (option.kind === 'choice') flags[name] = oneOf(name, option.choices)(value);
    else flags[name] = option.kind === 'text' ? value : typedPath(words.slice(at + 1).join(' '));
    if (option.kind === 'file') break;
  }
  return { game, mode: hasMode ? words[0] : undefined, flags };
}

function modes(arcade: Arcade, game: Game): string[] {
  const summary = new Summary(arcade.player.store);
  const playable = game.modes.filter(({ inPlain }) => inPlain !== 'refused');
  return [
    ...playable.map(({ name, summary: about }) => {
      const best = bestIn(summary, game, name, plainMarks(game, name));
      const stars = best === undefined ? undefined : starsFor(arcade, game, name, best);
      const worth = stars ? ` It is worth ${countOf(stars.earned, 'star')}.` : '';
      const options = optionsFor(game, name).map((option) => option.name);
      return `${capitalised(name)}. ${about}${best === undefined ? '' : ` Your best is ${formatNumber(best)}.`}${worth}${options.length > 0 ? ` Options: ${listOf(options)}.` : ''}`;
    }),
    ...shortcutsOf(arcade, game).map(({ label, about }) => `Type due ${label} for ${about}.`),
    ...playable.slice(0, 1).map(({ name }) => `If you are new to ${game.title}, start with ${name}.`),
  ];
}

function due(arcade: Arcade, label: string): Reply {
  for (const game of arcade.games) {
    const found = shortcutsOf(arcade, game).find((shortcut) =>
      label ? shortcut.label.toLowerCase() === label.toLowerCase() : shortcut.isDue,
    );
    if (found) return Session.open(arcade, { game, ...found });
  }
  return [label ? `There is no list called ${label}.` : 'Nothing is due today.'];
}

function changeSetting({ player: { settings } }: Arcade, [word = '', ...value]: readonly string[]): string[] {
  const name = ALL_SETTING_NAMES.find((known) => known === word.toLowerCase());
  if (!name) throw new UserError(`The settings are ${listOf(ALL_SETTING_NAMES)}.`);
  settings.change(name, checkSetting(name, value.join(' ')));
  return [`${capitalised(name)} is now ${settings.get(name) || 'empty'}.`];
}

const COMMANDS: Readonly<Record<string, PlainCommand>> = {
  saves(arcade) {
    const saves = unfinishedGames(arcade).map(
      ({ description }, index) => `Type continue ${index + 1} for ${description}.`,
    );
    return saves.length > 0 ? saves : ['No game is unfinished.'];
  },
  continue(arcade, [number = '1']) {
    const unfinished = unfinishedGames(arcade)[Number(number) - 1];
    return unfinished ? resume(arcade, unfinished) : ['There is no such game to continue. Type saves to hear them.'];
  },
  due: (arcade, words) => due(arcade, words.join(' ')),
  modes: (arcade, _words, game) => (game ? [game] : arcade.games).flatMap((chosen) => modes(arcade, chosen)),
  settings: ({ player }) => player.settings.sentences(),
  set: changeSetting,
};

/** A game with one of these names would hide that command. */
export function commandWords({ features }: Arcade): string[] {
  const added = features.flatMap(({ plainMenu }) => Object.keys(plainMenu?.commands ?? {}));
  return ['help', 'quit', ...Object.keys(COMMANDS), ...added];
}

export function answer(arcade: Arcade, line: string): Reply {
  const parts = arcade.features.flatMap(({ plainMenu }) => plainMenu ?? []);
  for (const part of parts) {
    const reply = part.onLine?.(arcade, line);
    if (reply) return reply;
  }
  const [first, ...rest] = line.split(/\s+/);
  const [game, word] = [gameIn(arcade, first), first.toLowerCase()];
  if (game) return Session.open(arcade, requestIn(game, rest));
  const commands = [COMMANDS, ...parts.map(({ commands }) => commands)].find((known) => Object.hasOwn(known, word));
  if (commands) return commands[word](arcade, rest, gameIn(arcade, rest[0]));
  const words = [
    ...arcade.games.map(({ name }) => name),
    'daily',
    ...(arcade.player.keepsGames ? ['help'] : []),
    'quit',
  ];
  throw new UserError(`Type ${listOf(words, 'or')}.`);
}
