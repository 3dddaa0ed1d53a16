import type { Picture } from '../../../../class/drawing/picture';
import type { Rgb } from '../../../../class/drawing/themes';
import { cellNamed } from '../../../../class/match3/board/cells';
import type { BejeweledEvent, BejeweledView } from '../../../../class/match3/events';
import type { Cue } from '../../../audio/synth';
import { countOf } from '../../../text/format';
import { drawPattern, mapSign, spotOf } from '../draw/cell-art';
import { burst } from '../draw/effects';
import { pixelSheet } from '../draw/pixel-gems';
import type { MoveAnimation } from '../move-animation';
import type { MechanicView } from './mechanic-view';

const BREAK_MS = 160;
const RUBBLE: Rgb = [190, 110, 80];
const CRASH: Cue = { notes: [{ hz: 900, toHz: 70, ms: 380, voice: 'noise', volume: 0.55 }] };
const [PIXEL_WALL] = pixelSheet(
  `#####-#####-
   #####-#####-
   ------------
   ##-#####-###
   ##-#####-###
   ------------
   #####-#####-
   #####-#####-
   ------------`,
  { '#': '#a4624a', '-': '#3c2820' },
);

function drawBehind(picture: Picture, { walls = [] }: BejeweledView): void {
  for (const spot of walls.map(spotOf)) {
    picture.draw({ art: 'quest/wall', blocks: PIXEL_WALL }, spot);
    drawPattern(picture, spot, picture.canvas.ascii ? ['_|', '|_'] : ['▓▓▓▒', '▓▒▓▓'], 'sand');
  }
}

function animate(event: BejeweledEvent, shown: MoveAnimation): void {
  if (event.type !== 'break') return;
  const at = shown.step.at + BREAK_MS;
  for (const name of event.cells) shown.effect(burst(cellNamed(name), RUBBLE, event.cells.length > 6 ? 2 : 4), at);
  shown.gain(event.points, at);
  shown.sounds.push([at, CRASH]);
  shown.change(at, ({ walls = [] }) => ({ walls: walls.filter((name) => !event.cells.includes(name)) }));
}

const SIGN = mapSign(
  'walls',
  '#b05030',
  `............
   .####.#####.
   .####.#####.
   ............
   .##.####.##.
   .##.####.##.
   ............
   .####.#####.
   ............`,
);

export const walls: MechanicView = {
  rules: () =>
    'Walls never move, and gems fall past them. Only specials break them: a flame, star or supernova breaks those in its blast, and a cube those beside the gems that it takes.',
  lesson: 'Match four for a special: only blasts break walls.',
  goal: { label: 'WALLS', sign: SIGN, task: (target) => `Break ${target} walls`, unit: () => 'walls broken' },
  drawBehind,
  animate,
  messageOf: (event) =>
    event.type === 'break' ? [[[`${countOf(event.cells.length, 'wall')} down!`, 'good']]] : undefined,
  describe: (event) => (event.type === 'break' ? `Walls broken: ${event.cells.join(', ')}.` : undefined),
  isBrief: () => true,
  standing: ({ walls: left = [] }, isBrief) => (isBrief ? '' : `Walls: ${left.join(', ') || 'none'}.`),
  noteOn: ({ walls: left }, name) => (left?.includes(name) ? 'wall' : undefined),
  facts: ({ broken = 0 }) => [['Broken', countOf(broken, 'wall')]],
  effectOf: ({ type }) => (type === 'break' ? 'breaking walls' : undefined),
};
