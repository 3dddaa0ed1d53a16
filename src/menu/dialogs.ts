/** The menu's two dialogs: settings, and a game's own options. */
import type { Flags, GameOption } from '../games/game';
import { SETTING_NAMES, SETTING_VALUES, type Settings } from '../store/settings';
import { openChoices, type Choice } from '../ui/choices';

function capitalised(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}

function cycle<Value>(values: readonly Value[], value: Value, step: number): Value {
  return values[(values.indexOf(value) + step + values.length) % values.length];
}

export function openSettings(settings: Settings): void {
  const choices = SETTING_NAMES.map((name): Choice => ({
    label: name === 'ascii' ? 'ASCII only' : capitalised(name),
    value: () => settings.values[name].value,
    choose: (step) => settings.change(name, cycle(SETTING_VALUES[name], settings.values[name].value, step)),
  }));
  openChoices('Settings', choices);
}

/** Files are named on the command line, so only numbers and choices are offered here. */
export function adjustable(options: readonly GameOption[]): Exclude<GameOption, { kind: 'file' }>[] {
  return options.filter((option) => option.kind !== 'file');
}

export function openOptions(title: string, options: readonly GameOption[], play: (flags: Flags) => void): void {
  const flags: Record<string, string | number> = {};
  const choices = adjustable(options).map((option): Choice => {
    const { name } = option;
    const usual = option.kind === 'number' ? option.usual : undefined;
    const given =
      option.kind === 'choice'
        ? option.choices
        : Array.from({ length: option.max - option.min + 1 }, (_, index) => option.min + index);
    const values = usual === undefined ? ['usual', ...given] : given;
    const value = (): string | number => flags[name] ?? usual ?? 'usual';
    return {
      label: capitalised(name),
      value: () => String(value()),
      choose(step) {
        flags[name] = cycle(values, value(), step);
        if (flags[name] === 'usual') delete flags[name];
      },
    };
  });
  openChoices(title, [...choices, { label: 'Play', choose: () => play(flags) }]);
}
