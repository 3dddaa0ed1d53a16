/** `arcade doctor`: what was detected, why, and how to change it. */
import type { Command as Program } from 'commander';
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { MINIMUM_SIZE } from '../../class/display/display';
import { pad, wrap, type Line } from '../../class/drawing/text';
import { packageVersion } from '../../class/package-info';
import { Abilities } from '../../class/terminal/abilities';
import { canUseFullScreen, detectAscii, detectColors } from '../../class/terminal/environment';
import { examineTerminal } from '../../class/terminal/examine';
import type { Terminal } from '../../class/terminal/terminal';
import { diagnoseSound } from '../audio/diagnose';
import type { Player } from '../player/player';
import type { SettingName } from '../store/settings';
import { causeOf } from '../user-error';
import { addLookFlags, prepareDisplay } from './display-flags';

const TOPIC_WIDTH = 14;

type Finding = [topic: string, value: string, advice?: string];

function windowFinding(terminal: Terminal): Finding {
  if (!canUseFullScreen(terminal))
    return [
      'Terminal',
      'none, or TERM=dumb: games run in plain mode',
      'Run arcade straight in a terminal for the full screen.',
    ];
  const { width: columns, height: rows } = terminal.size;
  const { width, height } = MINIMUM_SIZE;
  return [
    'Terminal',
    `${columns}x${rows}`,
    columns < width || rows < height ? `Too small: games need ${width}x${height}.` : '--plain gives sentences instead.',
  ];
}

function graphicsFinding(abilities: Abilities, { display }: Player): Finding {
  const { value, reason } = abilities.look(display.appearance);
  const small = value === 'blocks' ? ' A picture that would be too coarse in this window is drawn as text.' : '';
  return ['Graphics', `${value} (${reason})`, `arcade config graphics auto|kitty|sixel|blocks|emoji.${small}`];
}

function emojiFinding(terminal: Terminal, width: number | undefined): Finding {
  if (!canUseFullScreen(terminal)) return ['Emoji width', 'not measured, as there is no terminal'];

  if (width === 2) return ['Emoji width', '2 cells, as it should be'];
  return [
    'Emoji width',
    width === undefined ? 'unknown: the terminal did not answer' : `${width}, not 2 cells`,
    'If fruit look wrong: arcade config ascii on',
  ];
}

function folderFinding(data: string): Finding {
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

async function examine(player: Player): Promise<Finding[]> {
  const { settings, display, terminal, clock, store, surroundings } = player;
  const setting = (name: SettingName): string => `${settings.get(name)} (${settings.sourceOf(name)})`;
  const { colors } = display.appearance;
  const detected = detectColors(terminal.env);
  const asciiReason = settings.get('ascii') === 'auto' ? detectAscii(terminal.env).reason : settings.sourceOf('ascii');
  const found = canUseFullScreen(terminal) ? await examineTerminal(terminal, clock, colors === 256) : undefined;
  const system = surroundings.soundSystem?.();
  const sound = system && (await diagnoseSound(system, terminal));
  return [
    ['Arcade', `${packageVersion()}, on Node ${process.versions.node}, ${process.platform}`],
    windowFinding(terminal),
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
    graphicsFinding(found?.abilities ?? new Abilities(terminal.env), player),
    emojiFinding(terminal, found?.emojiWidth),
    ['Animation', setting('animation'), 'arcade config animation on|off'],
    ['Sound', setting('sound'), 'arcade config sound on|off'],
    ['Sound player', sound?.value ?? 'none', sound?.advice],
    folderFinding(store.folders.data),
    ['Settings', settings.file.path],
  ];
}

function linesFor([topic, value, advice = '']: Finding, width: number): Line[] {
  const adviceLines = advice ? wrap([[pad('', TOPIC_WIDTH) + advice, 'muted']], width, TOPIC_WIDTH) : [];
  return [[[pad(topic, TOPIC_WIDTH), 'strong'], value], ...adviceLines];
}

export function addDoctorCommand(program: Program, player: Player): void {
  addLookFlags(program.command('doctor').description('Say what was detected, and how to change it.')).action(
    async (flags: Record<string, unknown>) => {
      prepareDisplay(player, flags, false);
      player.print.lines((await examine(player)).flatMap((finding) => linesFor(finding, player.terminal.size.width)));
    },
  );
}
