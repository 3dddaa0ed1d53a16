/** The flags that say how to speak to the user, and their effect. */
import type { Command as Program } from 'commander';
import { canUseFullScreen } from '../../class/terminal/environment';
import type { FrontEnd, Player } from '../player/player';
import { checkSetting, SETTING_VALUES } from '../store/settings';
import { listOf } from '../text/format';
import { UserError } from '../user-error';

export function addLookFlags(command: Program): Program {
  return command
    .option('--theme <name>', listOf(SETTING_VALUES.theme, 'or'))
    .option('--ascii', 'no emoji or line drawing')
    .option('--no-color', 'no colour')
    .option('--graphics <look>', listOf(SETTING_VALUES.graphics, 'or'));
}

export function addDisplayFlags(command: Program): Program {
  command
    .option('--plain', 'lines in, sentences out: for screen readers and pipes')
    .option('--json', 'JSON lines, for programs');
  return addLookFlags(command).option('--no-animation', 'no motion').option('--mute', 'no sound');
}

/** Lets the flags overrule the settings, and decides how the player is spoken to. */
export function prepareDisplay(player: Player, flags: Record<string, unknown>, mayUseFullScreen = true): FrontEnd {
  if (flags.plain && flags.json) throw new UserError('Choose one of --plain and --json.');
  player.settings.overrule({
    theme: typeof flags.theme === 'string' ? checkSetting('theme', flags.theme) : undefined,
    graphics: typeof flags.graphics === 'string' ? checkSetting('graphics', flags.graphics) : undefined,
    ascii: flags.ascii ? 'on' : undefined,
    animation: flags.animation === false ? 'off' : undefined,
    sound: flags.mute ? 'off' : undefined,
  });
  player.refusesColor = flags.color === false;
  const isPlain = wantsPlain(player, flags) || !mayUseFullScreen || !canUseFullScreen(player.terminal);
  return (player.frontEnd = flags.json ? 'json' : isPlain ? 'plain' : 'screen');
}

export function wantsPlain({ settings }: Player, flags: Record<string, unknown>): boolean {
  return settings.get('plain') === 'on' || flags.plain === true;
}
