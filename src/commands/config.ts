/** `arcade config`. */
import type { Command as Program } from 'commander';
import { pad, type Line } from '../../class/drawing/text';
import {
  checkSetting,
  ALL_SETTING_NAMES,
  SETTING_VALUES,
  Settings,
  variableFor,
  type SettingName,
} from '../store/settings';
import { oneOf } from '../text/arguments';
import { listOf } from '../text/format';
import { printLines } from '../ui/print';
import { prepareDisplay } from './display-flags';

function table(settings: Settings): Line[] {
  const rows = ALL_SETTING_NAMES.map((name): Line => {
    const { value, source } = settings.values[name];
    const origin = source === variableFor(name) ? `; set by ${source}` : '';
    const choices = name === 'name' ? 'yours, for challenge codes' : listOf(SETTING_VALUES[name], 'or');
    return [pad(name, 11), [pad(`${value} `, 12), 'strong'], [`(${choices}${origin})`, 'muted']];
  });
  const isHeard = settings.values.plain.value === 'on';
  return [
    ...(isHeard ? settings.sentences() : rows),
    '',
    'Change one with: arcade config KEY VALUE',
    `They are kept in ${settings.file.path}`,
  ];
}

function change(name: SettingName, given: string): void {
  const value = checkSetting(name, given);
  // If it cannot be stored, the reason has been given.
  if (!new Settings().change(name, value)) return void (process.exitCode = 1);
  const variable = variableFor(name);
  printLines([
    `${name} is now ${value || 'empty'}.${process.env[variable] ? ` ${variable} overrules it while it is set.` : ''}`,
  ]);
}

export function addConfigCommand(program: Program): void {
  program
    .command('config')
    .description('Show or change settings.')
    .argument('[key]', listOf(ALL_SETTING_NAMES, 'or'), oneOf('The setting', ALL_SETTING_NAMES))
    .argument('[value]', 'its new value')
    .action((name: SettingName | undefined, given: string | undefined) => {
      if (name && given !== undefined) return change(name, given);
      const { settings } = prepareDisplay({}, false);
      printLines(name ? [settings.values[name].value] : table(settings));
    });
}
