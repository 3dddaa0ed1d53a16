/** The menu's two dialogs: settings, and a game's own options. */
import type { Flags, GameOption } from '../contract/flags';
import type { Game } from '../contract/game';
import type { Player } from '../player/player';
import { makeSetup, optionsFor } from '../session/setup';
import { SETTING_NAMES, SETTING_VALUES } from '../store/settings';
import { capitalised } from '../text/format';
import { typedPath } from '../text/typed-path';
import { openChoices, type Choice } from '../ui/choices';
import { askForName } from '../ui/name-prompt';
import { openPrompt } from '../ui/prompt';

const UNSET = 'usual';

function cycle<Value>(values: readonly Value[], value: Value, step: number): Value {
  return values[(values.indexOf(value) + step + values.length) % values.length];
}

export function openSettings(player: Player): void {
  const { settings } = player;
  const choices = SETTING_NAMES.map((name): Choice => ({
    label: name === 'ascii' ? 'ASCII only' : capitalised(name),
    value: () => settings.get(name),
    choose: (step) => settings.change(name, cycle(SETTING_VALUES[name], settings.get(name), step)),
  }));
  const name = { label: `Name: ${settings.get('name') || 'none'}`, choose: () => askForName(player) };
  openChoices(player, 'Settings', [...choices, name]);
}

/** A setting that keeps `flags` up to date. A file or text has none. */
function choicesFor(option: GameOption, flags: Record<string, string | number>): Choice[] {
  if (option.kind === 'file' || option.kind === 'text') return [];
  const { name } = option;
  const usual = option.kind === 'number' ? option.usual : undefined;
  const given =
    option.kind === 'choice'
      ? option.choices
      : Array.from({ length: option.max - option.min + 1 }, (_, index) => option.min + index);
  const values = usual === undefined ? [UNSET, ...given] : given;
  const value = (): string | number => flags[name] ?? usual ?? UNSET;
  const choose = (step: number): void => {
    flags[name] = cycle(values, value(), step);
    if (flags[name] === UNSET) delete flags[name];
  };
  return [{ label: capitalised(name), value: () => String(value()), choose }];
}

type Play = (mode: string, flags: Flags) => void;

/** Asks for the file of an option, and keeps asking until it is one that the game can play. */
export function askForFile(
  player: Player,
  game: Game,
  mode: string,
  option: GameOption,
  play: Play,
  others: Flags = {},
): void {
  openPrompt(player, {
    title: `Your own ${option.name}`,
    about: `${capitalised(option.description)}. Type the file's path, or drop the file here.`,
    check: (text) => makeSetup(player, { game, mode, flags: { ...others, [option.name]: typedPath(text) } }).flags,
    then: (flags) => player.attempt(() => play(mode, flags)),
  });
}

export function openOptions(player: Player, game: Game, mode: string, play: Play): void {
  const flags = {};
  const modes = game.modes.map(({ name }) => name);
  const close = openChoices(player, game.title, [
    // Each mode has its own options, so the dialog is made anew.
    {
      label: 'Mode',
      value: () => mode,
      choose: (step) => close(() => openOptions(player, game, cycle(modes, mode, step), play)),
    },
    ...optionsFor(game, mode).flatMap((option) => choicesFor(option, flags)),
    ...optionsFor(game, mode)
      .filter(({ kind }) => kind === 'file')
      .map((option) => ({
        label: `Play your own ${option.name}…`,
        choose: () => askForFile(player, game, mode, option, play, flags),
      })),
    { label: 'Play', choose: () => player.attempt(() => play(mode, flags)) },
  ]);
}
