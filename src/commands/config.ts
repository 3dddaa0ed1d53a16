/** `arcade config`. */
import type { Command as Program } from 'commander';
import { pad, type Line } from '../../class/drawing/text';
import type { Player } from '../player/player';
import {
  ALL_SETTING_NAMES,
  checkSetting,
  SETTING_VALUES,
  Settings,
  variableFor,
  type SettingName,
} from '../store/settings';
import { oneOf } from '../text/arguments';
import { listOf } from '../text/format';

function table(settings: Settings): Line[] {
  const rows = ALL_SETTING_NAMES.map((name): Line => {
    const [value, source] = [settings.get(name), settings.sourceOf(name)];
    const origin = source === variableFor(name) ? `; set by ${source}` : '';
    const choices = name === 'name' ? 'yours, for challenge codes' : listOf(SETTING_VALUES[name], 'or');
    return [pad(name, 11), [pad(`${value} `, 12), 'strong'], [`(${choices}${origin})`, 'muted']];
  });
  const isHeard = settings.get('plain') === 'on';
  return [
    ...(isHeard ? settings.sentences() : rows),
    '',
    'Change one with: arcade config KEY VALUE',
    `They are kept in ${settings.file.path}`,
  ];
}

function change({ settings, terminal, print }: Player, name: SettingName, given: string): void {
  const value = checkSetting(name, given);
  // If it cannot be stored, the reason has been given.
  if (!settings.change(name, value)) return terminal.exit(1);
  const variable = variableFor(name);
  print.lines([
    `${name} is now ${value || 'empty'}.${terminal.env[variable] ? ` ${variable} overrules it while it is set.` : ''}`,
  ]);
}

export function addConfigCommand(program: Program, player: Player): void {
  program
    .command('config')
    .description('Show or change settings.')
    .argument('[key]', listOf(ALL_SETTING_NAMES, 'or'), oneOf('The setting', ALL_SETTING_NAMES))
    .argument('[value]', 'its new value')
    .action((name: SettingName | undefined, given: string | undefined) => {
      if (name && given !== undefined) return change(player, name, given);
      player.print.lines(name ? [player.settings.get(name)] : table(player.settings));
    });
}
