/** The settings that persist. A flag beats the environment, which beats the file. */
import { join } from 'node:path';

import { listOf } from '../text/format';
import { warn } from '../notices';
import { UserError } from '../user-error';
import { folders } from './disk';
import { JsonFile } from './json-file';

/** Each setting's values. The first is its default. */
export const SETTING_VALUES = {
  theme: ['default', 'contrast', 'colorblind'],
  sound: ['on', 'off'],
  animation: ['on', 'off'],
  ascii: ['auto', 'on', 'off'],
  graphics: ['auto', 'kitty', 'sixel', 'blocks', 'emoji'],
  nudge: ['on', 'off'],
};

export type SettingName = keyof typeof SETTING_VALUES;
export const SETTING_NAMES = Object.keys(SETTING_VALUES) as SettingName[];
export type SettingFlags = Partial<Record<SettingName, string>>;

const SYNONYMS = new Map([
  ...['true', 'yes', '1'].map((word) => [word, 'on'] as const),
  ...['false', 'no', '0'].map((word) => [word, 'off'] as const),
]);

export function variableFor(name: SettingName): string {
  return `ARCADE_${name.toUpperCase()}`;
}

function normalise(name: SettingName, given: unknown): string | undefined {
  const word = typeof given === 'object' ? '' : String(given).trim().toLowerCase();
  return SETTING_VALUES[name].find((value) => value === (SYNONYMS.get(word) ?? word));
}

function complaint(name: SettingName, given: unknown): string {
  return `${name} cannot be ${JSON.stringify(given)}: use ${listOf(SETTING_VALUES[name], 'or')}.`;
}

export function checkSetting(name: SettingName, given: string): string {
  const value = normalise(name, given);
  if (value === undefined) throw new UserError(`The setting ${complaint(name, given)}`);
  return value;
}

export class Settings {
  readonly file = new JsonFile(join(folders().config, 'settings.json'));
  readonly values = {} as Record<SettingName, { value: string; source: string }>;

  /** With `persist` off, changes last only as long as the process. */
  constructor(
    flags: SettingFlags = {},
    private readonly persist = true,
  ) {
    const stored = this.file.read();
    for (const key of Object.keys(stored)) {
      if (key !== 'version' && !Object.hasOwn(SETTING_VALUES, key)) {
        warn(`In ${this.file.path}, "${key}" is not a setting: those are ${listOf(SETTING_NAMES)}.`);
      }
    }
    for (const name of SETTING_NAMES) {
      this.values[name] = { value: SETTING_VALUES[name][0], source: 'default' };
      this.apply(name, stored[name], this.file.path);
      this.apply(name, process.env[variableFor(name)] || undefined, variableFor(name));
      this.apply(name, flags[name], 'flag');
    }
  }

  get sound(): boolean {
    return this.values.sound.value === 'on';
  }

  get animation(): boolean {
    return this.values.animation.value === 'on';
  }

  /** Takes effect at once. Says whether it was stored too. */
  change(name: SettingName, value: string): boolean {
    this.values[name] = { value, source: this.file.path };
    return this.persist && this.file.update(() => ({ [name]: value }));
  }

  private apply(name: SettingName, given: unknown, source: string): void {
    if (given === undefined) return;
    const value = normalise(name, given);
    if (value === undefined) warn(`In ${source}, ${complaint(name, given)}`);
    else this.values[name] = { value, source };
  }
}
