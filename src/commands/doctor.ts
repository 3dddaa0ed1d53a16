/** `arcade doctor`: what was detected, why, and how to change it. */
import type { Command as Program } from 'commander';
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { display, MINIMUM_SIZE } from '../../class/display/display';
import { canUseFullScreen, detectAscii, detectColors } from '../../class/terminal/environment';
import { Abilities } from '../../class/terminal/abilities';
import { examineTerminal } from '../../class/terminal/examine';
import { pad, wrap, type Line } from '../../class/drawing/text';
import { packageVersion } from '../../class/package-info';
import { folders } from '../store/disk';
import type { SettingName, Settings } from '../store/settings';
import { printLines } from '../ui/print';
import { diagnoseSound } from '../audio';
import { causeOf } from '../user-error';
import { addLookFlags, prepareDisplay } from './display-flags';

const TOPIC_WIDTH = 14;

type Finding = [topic: string, value: string, advice?: string];

function windowFinding(): Finding {
  if (!canUseFullScreen())
    return [
      'Terminal',
      'none, or TERM=dumb: games run in plain mode',
      'Run arcade straight in a terminal for the full screen.',
    ];
  const { columns, rows } = process.stdout;
  const { width, height } = MINIMUM_SIZE;
  return [
    'Terminal',
    `${columns}x${rows}`,
    columns < width || rows < height ? `Too small: games need ${width}x${height}.` : '--plain gives sentences instead.',
  ];
}

function graphicsFinding(abilities: Abilities): Finding {
  const { value, reason } = abilities.look(display.appearance);
  const small = value === 'blocks' ? ' A picture that would be too coarse in this window is drawn as text.' : '';
  return ['Graphics', `${value} (${reason})`, `arcade config graphics auto|kitty|sixel|blocks|emoji.${small}`];
}

function emojiFinding(width: number | undefined): Finding {
  if (!canUseFullScreen()) return ['Emoji width', 'not measured, as there is no terminal'];

  if (width === 2) return ['Emoji width', '2 cells, as it should be'];
  return [
    'Emoji width',
    width === undefined ? 'unknown: the terminal did not answer' : `${width}, not 2 cells`,
    'If fruit look wrong: arcade config ascii on',
  ];
}

function folderFinding(): Finding {
  const { data } = folders();
  let nearest = data;
  while (!existsSync(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);
  const advice = 'Set ARCADE_HOME to keep everything in another folder.';
  try {
    if (!statSync(nearest).isDirectory()) throw new Error(`${nearest} is not a folder`);
    accessSync(nearest, constants.W_OK);
    return ['Data folder', data, advice];
  } catch (error) {
    return ['Data folder', `${data} cannot be written: ${causeOf(error)}`, advice];
  }
}

async function examine(settings: Settings): Promise<Finding[]> {
  const setting = (name: SettingName): string => `${settings.values[name].value} (${settings.values[name].source})`;
  const { colors } = display.appearance;
  const detected = detectColors();
  const asciiReason = settings.values.ascii.value === 'auto' ? detectAscii().reason : settings.values.ascii.source;
  const terminal = canUseFullScreen() ? await examineTerminal(colors === 256) : undefined;
  const player = await diagnoseSound();
  return [
    ['Arcade', `${packageVersion()}, on Node ${process.versions.node}, ${process.platform}`],
    windowFinding(),
    [
      'Colours',
      `${colors || 'none'} (${colors === detected.value ? detected.reason : 'flag'})`,
      'NO_COLOR=1 or --no-color turns them off; FORCE_COLOR=2 gives 256.',
    ],
    ['Theme', setting('theme'), 'arcade config theme default|contrast|colorblind'],
    [
      'Symbols',
      `${display.appearance.ascii ? 'ASCII only' : 'emoji and Unicode'} (${asciiReason})`,
      'arcade config ascii on|off|auto',
    ],
    graphicsFinding(terminal?.abilities ?? new Abilities(process.env)),
    emojiFinding(terminal?.emojiWidth),
    ['Animation', setting('animation'), 'arcade config animation on|off'],
    ['Sound', setting('sound'), 'arcade config sound on|off'],
    ['Sound player', player.value, player.advice],
    folderFinding(),
    ['Settings', settings.file.path],
  ];
}

function linesFor([topic, value, advice = '']: Finding): Line[] {
  const adviceLines = advice
    ? wrap([[pad('', TOPIC_WIDTH) + advice, 'muted']], process.stdout.columns || 80, TOPIC_WIDTH)
    : [];
  return [[[pad(topic, TOPIC_WIDTH), 'strong'], value], ...adviceLines];
}

export function addDoctorCommand(program: Program): void {
  addLookFlags(program.command('doctor').description('Say what was detected, and how to change it.')).action(
    async (flags: Record<string, unknown>) => {
      const findings = await examine(prepareDisplay(flags, false).settings);
      printLines(findings.flatMap(linesFor));
    },
  );
}
