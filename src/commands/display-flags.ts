/** The flags that say how to speak to the user, and their effect. */
import type { Command as Program } from 'commander';
import { display } from '../../class/display/display';
import { canUseFullScreen } from '../../class/terminal/environment';
import type { Look, ThemeName } from '../../class/drawing/themes';
import { usesSampleData } from '../session/setup';
import type { Storage } from '../session/session';
import { RecordFile } from '../store/record-file';
import { checkSetting, SETTING_VALUES, Settings } from '../store/settings';
import { listOf } from '../text/format';
import { debug, logToPane } from '../log';
import { notify, onNotice } from '../notices';
import { UserError } from '../user-error';

export type FrontEnd = 'screen' | 'plain' | 'json';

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

/** Programs and pipes store nothing: only a person at a terminal has progress to keep. */
export function storageFor(frontEnd: FrontEnd, recordPath?: string): Storage {
  return {
    stored: frontEnd !== 'json' && Boolean(process.stdin.isTTY) && !usesSampleData(),
    recordFile: recordPath === undefined ? undefined : new RecordFile(recordPath),
  };
}

/** Reads the settings, lets the flags overrule them, and applies the result. */
export function prepareDisplay(
  flags: Record<string, unknown>,
  mayUseFullScreen = true,
): { frontEnd: FrontEnd; settings: Settings } {
  if (flags.plain && flags.json) throw new UserError('Choose one of --plain and --json.');
  const overrides = {
    theme: typeof flags.theme === 'string' ? checkSetting('theme', flags.theme) : undefined,
    graphics: typeof flags.graphics === 'string' ? checkSetting('graphics', flags.graphics) : undefined,
    ascii: flags.ascii ? 'on' : undefined,
    animation: flags.animation === false ? 'off' : undefined,
    sound: flags.mute ? 'off' : undefined,
  };
  const settings = new Settings(overrides, !usesSampleData());
  const wantsPlain = flags.plain || settings.values.plain.value === 'on';
  const frontEnd = flags.json ? 'json' : wantsPlain || !mayUseFullScreen || !canUseFullScreen() ? 'plain' : 'screen';
  if (frontEnd === 'screen') {
    logToPane();
    display.wantsVimKeys = () => settings.values.keys.value === 'vim';
    onNotice(() => display.paintSoon());
    display.onUnusedKey = (name) =>
      /^[^\0-\u036f]$/.test(name) &&
      notify('The keys here are Latin letters. Switch your keyboard layout, or click them below.');
    display.onInput = (input) => debug(() => (input.kind === 'key' ? `key ${input.name}` : JSON.stringify(input)));
  }
  const { detected } = display;
  display.appearance = {
    colors: flags.color === false ? 0 : detected.colors,
    // Read afresh each time, so that a change in the menu shows at once.
    get theme() {
      return settings.values.theme.value as ThemeName;
    },
    get graphics() {
      return settings.values.graphics.value as Look | 'auto';
    },
    get ascii() {
      const { value } = settings.values.ascii;
      return value === 'auto' ? detected.ascii : value === 'on';
    },
  };
  return { frontEnd, settings };
}
