/** The settings that persist. A flag beats the environment, which beats the file. */
import { join } from 'node:path';
import type { Environment } from '../../class/terminal/terminal';
import { capitalised, listOf } from '../text/format';
import { UserError } from '../user-error';
import { JsonFile } from './json-file';
import type { Store } from './store';
import { LANGUAGES } from '../text/languages';

/** The values of each setting that is a choice. The first is its default. */
export const SETTING_VALUES = {
  theme: ['default', 'contrast', 'colorblind'],
  sound: ['on', 'off'],
  animation: ['on', 'off'],
  ascii: ['auto', 'on', 'off'],
  graphics: ['auto', 'kitty', 'sixel', 'blocks', 'emoji'],
  nudge: ['on', 'off'],
  keys: ['arrows', 'vim'],
  plain: ['auto', 'on'],
  verbosity: ['auto', 'brief', 'full'],
  language: Object.keys(LANGUAGES),
};

export const LONGEST_NAME = 20;

type ChoiceName = keyof typeof SETTING_VALUES;
/** `name`, the player's own, is free text. It is empty until given, and its source is `default` until asked for. */
export type SettingName = ChoiceName | 'name';
export const SETTING_NAMES = Object.keys(SETTING_VALUES) as ChoiceName[];
export const ALL_SETTING_NAMES: readonly SettingName[] = [...SETTING_NAMES, 'name'];
export type SettingFlags = Partial<Record<SettingName, string>>;

const SYNONYMS = new Map([
  ...['true', 'yes', '1'].map((word) => [word, 'on'] as const),
  ...['false', 'no', '0'].map((word) => [word, 'off'] as const),
]);

export function variableFor(name: SettingName): string {
  return `ARCADE_${name.toUpperCase()}`;
}

/** A player's name as it is safe to show: one line, with single spaces. It may still be too long. */
export function cleanName(text: string): string {
  return text
    .replace(/[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+/g, ' ')
    .trim()
    .normalize();
}

function normalise(name: SettingName, given: unknown): string | undefined {
  if (typeof given === 'object') return undefined;
  if (name === 'name') {
    const clean = cleanName(String(given));
    return [...clean].length <= LONGEST_NAME ? clean : undefined;
  }
  const typed = String(given).trim().toLowerCase();
  const word = SYNONYMS.get(typed) ?? typed;
  // Whoever turned plain mode on will try "off" first. A pipe needs it all the same.
  if (name === 'plain' && word === 'off') return 'auto';
  return SETTING_VALUES[name].find((value) => value === word);
}

function complaint(name: SettingName, given: unknown): string {
  if (name === 'name') return `name must be text of up to ${LONGEST_NAME} characters.`;
  return `${name} cannot be ${JSON.stringify(given)}: use ${listOf(SETTING_VALUES[name], 'or')}.`;
}

export function checkSetting(name: SettingName, given: string): string {
  const value = normalise(name, given);
  if (value === undefined) throw new UserError(`The setting ${complaint(name, given)}`);
  return value;
}

export class Settings {
  readonly file: JsonFile;
  private read?: Record<SettingName, { value: string; source: string }>;

  /** With `persist` off, changes last only as long as the visit. */
  constructor(
    private readonly store: Store,
    private readonly env: Environment,
    private readonly persist = true,
  ) {
    this.file = new JsonFile(store, join(store.folders.config, 'settings.json'), true);
  }

  get(name: SettingName): string {
    return this.values[name].value;
  }

  /** The file, variable or flag that its value came from, or else `default`. */
  sourceOf(name: SettingName): string {
    return this.values[name].source;
  }

  /** For this visit only. */
  overrule(flags: SettingFlags): void {
    for (const name of ALL_SETTING_NAMES) this.apply(name, flags[name], 'flag');
  }

  /** Each setting and what it can be, for plain mode. */
  sentences(): string[] {
    return ALL_SETTING_NAMES.map((name) => {
      const choices = name === 'name' ? '' : ` It can be ${listOf(SETTING_VALUES[name], 'or')}.`;
      return `${capitalised(name)} is ${this.get(name) || 'empty'}.${choices}`;
    });
  }

  /** Takes effect at once. Says whether it was stored too. */
  change(name: SettingName, value: string): boolean {
    this.values[name] = { value, source: this.file.path };
    return this.persist && this.file.update(() => ({ [name]: value }));
  }

  /** The file is read when a setting is first wanted. */
  private get values(): NonNullable<Settings['read']> {
    if (this.read) return this.read;
    const values = (this.read = {} as NonNullable<Settings['read']>);
    const stored = this.file.read();
    for (const name of ALL_SETTING_NAMES) {
      values[name] = { value: name === 'name' ? '' : SETTING_VALUES[name][0], source: 'default' };
      this.apply(name, stored[name], this.file.path);
      this.apply(name, this.env[variableFor(name)] || undefined, variableFor(name));
    }
    for (const key of Object.keys(stored).filter((key) => key !== 'version' && !Object.hasOwn(values, key)))
      this.store.warn(`In ${this.file.path}, "${key}" is not a setting: those are ${listOf(ALL_SETTING_NAMES)}.`);
    return values;
  }

  private apply(name: SettingName, given: unknown, source: string): void {
    if (given === undefined) return;
    const value = normalise(name, given);
    if (value === undefined) this.store.warn(`In ${source}, ${complaint(name, given)}`);
    else this.values[name] = { value, source };
  }
}
