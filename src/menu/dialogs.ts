/** The menu's two dialogs: settings, and a game's own options. */
import type { Flags, Game, GameOption } from '../contract/game';
import { askForName } from '../frontends/screen/challenge';
import { makeSetup, optionsFor } from '../session/setup';
import { SETTING_NAMES, SETTING_VALUES, type Settings } from '../store/settings';
import { openChoices, type Choice } from '../ui/choices';
import { capitalised } from '../text/format';
import { attempt } from '../ui/full-page';
import { openPrompt } from '../ui/prompt';
import { typedPath } from './typed-path';

const UNSET = 'usual';

function cycle<Value>(values: readonly Value[], value: Value, step: number): Value {
  return values[(values.indexOf(value) + step + values.length) % values.length];
}

export function openSettings(settings: Settings): void {
  const choices = SETTING_NAMES.map((name): Choice => ({
    label: name === 'ascii' ? 'ASCII only' : capitalised(name),
    value: () => settings.values[name].value,
    choose: (step) => settings.change(name, cycle(SETTING_VALUES[name], settings.values[name].value, step)),
  }));
  const name = { label: `Name: ${settings.values.name.value || 'none'}`, choose: () => askForName(settings) };
  openChoices('Settings', [...choices, name]);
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
export function askForFile(game: Game, mode: string, option: GameOption, play: Play, others: Flags = {}): void {
  openPrompt({
    title: `Your own ${option.name}`,
    about: `${capitalised(option.description)}. Type the file's path, or drop the file here.`,
    check: (text) => makeSetup({ game, mode, flags: { ...others, [option.name]: typedPath(text) } }).flags,
    then: (flags) => attempt(() => play(mode, flags)),
  });
}

export function openOptions(game: Game, mode: string, play: Play): void {
  const flags = {};
  const modes = game.modes.map(({ name }) => name);
  const close = openChoices(game.title, [
    // Each mode has its own options, so the dialog is made anew.
    {
      label: 'Mode',
      value: () => mode,
      choose: (step) => close(() => openOptions(game, cycle(modes, mode, step), play)),
    },
    ...optionsFor(game, mode).flatMap((option) => choicesFor(option, flags)),
    ...optionsFor(game, mode)
      .filter(({ kind }) => kind === 'file')
      .map((option) => ({
        label: `Play your own ${option.name}…`,
        choose: () => askForFile(game, mode, option, play, flags),
      })),
    { label: 'Play', choose: () => attempt(() => play(mode, flags)) },
  ]);
}
