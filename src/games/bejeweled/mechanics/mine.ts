import type { Canvas } from '../../../../class/drawing/canvas';
import type { Picture } from '../../../../class/drawing/picture';
import type { PixelArt } from '../../../../class/drawing/pixel-art';
import type { Color, Rgb } from '../../../../class/drawing/themes';
import { boardOf } from '../../../../class/match3/board/board';
import { cellNamed, colOf, rowOf } from '../../../../class/match3/board/cells';
import type { BejeweledEvent, BejeweledView } from '../../../../class/match3/events';
import { RISE_ROWS, type Earth } from '../../../../class/match3/mechanics/mine';
import { smooth } from '../../../animation/easing';
import { chime, FANFARE } from '../../../audio/chimes';
import type { Cue } from '../../../audio/synth';
import { countOf, formatNumber, listOf } from '../../../text/format';
import { mapSign } from '../draw/cell-art';
import { banner, burst, floating, type Effect } from '../draw/effects';
import { pixelSheet } from '../draw/pixel-gems';
import type { MoveAnimation } from '../move-animation';
import type { Message } from '../messages';
import type { MechanicView } from './mechanic-view';

const MS = { blow: 90, rise: 900, loot: 700 };
const LAST_ROW = 7;
const DUST: Rgb = [150, 100, 60];
const THUD: Cue = { notes: [{ hz: 500, toHz: 90, ms: 160, voice: 'noise', volume: 0.45 }] };
const CLINK: Cue = { notes: [{ hz: 2100, ms: 70, voice: 'knock', volume: 0.4 }] };
const COINS: Cue = { notes: chime([18, 20, 22], 55, 0.22) };
const RUMBLE: Cue = { notes: [{ hz: 90, toHz: 260, ms: MS.rise, voice: 'noise', volume: 0.7 }] };

/** As text: what it is filled with, and what lies in it, with and without emoji. Rock shows the blows that it takes. */
const LOOKS: Record<Earth, readonly [fill: string, color: Color, emoji: string, ascii: string]> = {
  soil: ['▒', 'sand', '', ''],
  rock: ['▓', 'muted', '×2', 'x2'],
  boulder: ['█', 'muted', '×3', 'x3'],
  gold: ['▒', 'gold', '💰', '$$'],
  treasure: ['▒', 'gold', '👑', '$WW$'],
};

const [soil, deepSoil, rock, boulder, gold, treasure] = pixelSheet(
  `------------  ------------  ............  ..########..  ............  ............
   --,,--------  --,,--------  ....####....  .##########.  ....####....  ..#..##..#..
   --------,,--  --------,,--  ..########..  ############  ....####....  ..##.##.##..
   ------------  ------------  .##++######.  ##+++#######  ..########..  ..########..
   ------------  ------------  .##########.  ##+#####o###  .#+###+####.  ..#o#oo#o#..
   -----,,-----  -----,,-----  .##########.  #########o##  .##########.  ..########..
   ------------  ------------  ..########..  #########o##  .##########.  ..########..
   -,,-------,-  -,,-------,-  ............  ############  ............  ............
   ------------  ------------  ............  .##########.  ............  ............`,
  { '-': '#7a4e2c', ',': '#5c3a20' },
  { '-': '#4a2e1a', ',': '#382212' },
  { '#': '#a8a8b0', '+': '#e0e0e8' },
  { '#': '#586078', '+': '#98a0b8', o: '#2c3040' },
  { '#': '#ffc820', '+': '#fff8c0' },
  { '#': '#ffd830', o: '#e0204c' },
);
const PIXEL_FINDS = { rock, boulder, gold, treasure };
/** The top third of a row of cells, in dashes. */
const PIXEL_DIG_LINE: PixelArt = {
  rows: ['.####..####.', ...Array<string>(8).fill('.'.repeat(12))],
  colors: { '#': '#ffe680' },
};

const isLoot = (kind: Earth): boolean => kind === 'gold' || kind === 'treasure';
const aboveLine = ({ earth = {} }: BejeweledView): string[] =>
  Object.keys(earth).filter((name) => rowOf(cellNamed(name)) < LAST_ROW);

function drawBehind(picture: Picture, { earth = {}, depth = 0 }: BejeweledView): void {
  // While the ground rises, the depth is between two of its stops.
  const sunk = (RISE_ROWS - (depth % RISE_ROWS)) % RISE_ROWS;
  for (const [name, kind] of Object.entries(earth)) {
    const cell = cellNamed(name);
    const [fill, color, emoji, ascii] = LOOKS[kind];
    const isDeep = rowOf(cell) === LAST_ROW;
    const text = (cells: Canvas): void => {
      for (let y = 0; y < cells.height; y++)
        cells.text(0, y, (isDeep && fill === '▒' ? '░' : fill).repeat(cells.width), color);
      cells.centered((cells.height - 1) >> 1, cells.ascii ? ascii : emoji, isLoot(kind) ? 'accent' : 'strong');
    };
    const spot = { x: colOf(cell), y: rowOf(cell) + sunk };
    picture.draw(
      isDeep ? { art: 'mechanic/deep-soil', blocks: deepSoil } : { art: 'mechanic/soil', blocks: soil },
      spot,
    );
    // As text, a cell may end in half a row, which this takes in.
    picture.draw({ text }, { ...spot, height: 1.13 });
    if (kind !== 'soil') picture.draw({ art: `mechanic/${kind}`, blocks: PIXEL_FINDS[kind] }, spot);
  }
  const text = (cells: Canvas): void => void cells.text(0, cells.height >> 1, '╌'.repeat(cells.width), 'accent');
  for (let x = 0; x <= LAST_ROW; x++) {
    if (picture.isCoarse) picture.draw({ art: PIXEL_DIG_LINE }, { x, y: LAST_ROW });
    else picture.draw({ art: 'mechanic/dig-line', text }, { x, y: LAST_ROW - 0.5 });
  }
}

/** It leaps out of the ground, and off towards the score. */
function loot(cell: number, kind: Earth): Effect {
  return {
    ms: MS.loot,
    draw: (picture, part) =>
      picture.draw(
        { art: `mechanic/${kind}`, text: (cells) => cells.centered(0, LOOKS[kind][cells.ascii ? 3 : 2], 'accent') },
        { x: colOf(cell) + (8.5 - colOf(cell)) * part ** 3, y: rowOf(cell) * (1 - smooth(part)), scale: 1.25 },
      ),
  };
}

function animate(event: BejeweledEvent, shown: MoveAnimation): void {
  if (event.type === 'dig') {
    const at = shown.step.at + MS.blow;
    const finds = event.dug.filter(({ kind }) => isLoot(kind));
    const struck = [...event.dug.map(({ cell }) => cell), ...Object.keys(event.cracked)];
    for (const cell of struck) shown.effect(burst(cellNamed(cell), DUST, struck.length > 6 ? 2 : 4), at);
    for (const { cell: name, kind, points } of finds) {
      const cell = cellNamed(name);
      shown.effect(loot(cell, kind), at);
      shown.effect(floating(`+${formatNumber(points)}`, colOf(cell) + 0.5, rowOf(cell) + 0.8, 'title'), at);
    }
    shown.gain(event.points, at);
    shown.sounds.push([at, event.dug.length > 0 ? THUD : CLINK]);
    if (finds.length > 0) shown.sounds.push([at, finds.some(({ kind }) => kind === 'treasure') ? FANFARE : COINS]);
    shown.change(at, ({ earth }) => {
      const left = { ...earth, ...event.cracked };
      for (const { cell } of event.dug) delete left[cell];
      return { earth: left };
    });
  } else if (event.type === 'rise') {
    const { depth, earth, addedSwaps } = event;
    shown.sounds.push([shown.ms, RUMBLE]);
    shown.effect(banner(`+${addedSwaps} swaps`, 4, 2.5, 'title', MS.rise + 300));
    shown.change(
      shown.ms,
      (_, part) => ({ earth, depth: depth - RISE_ROWS * (1 - smooth(Math.max(0.01, part))) }),
      MS.rise,
    );
    shown.lift(RISE_ROWS, MS.rise, boardOf(event));
  }
}

function messageOf(event: BejeweledEvent, view: BejeweledView): Message | undefined {
  if (event.type === 'rise') {
    const kinds = Object.values(event.earth);
    const lesson = kinds.includes('boulder')
      ? 'Boulders take three blows.'
      : kinds.includes('rock')
        ? 'Rock takes two blows.'
        : '';
    return [[[`The ground rises: ${event.addedSwaps} more swaps. `, 'good'], lesson]];
  }
  if (event.type !== 'dig') return undefined;
  if (event.dug.some(({ kind }) => kind === 'treasure')) return [[['Treasure!', 'accent']]];
  const left = aboveLine(view);
  if (left.length > 0 && left.length <= 3) return [`Nearly through: only ${listOf(left)} to go.`];
  return view.swaps <= 3 ? ['Dig out all but the last row to earn more swaps.'] : undefined;
}

function describe(event: BejeweledEvent): string | undefined {
  if (event.type === 'rise') return `The ground rises to depth ${event.depth}: ${event.addedSwaps} more swaps.`;
  if (event.type !== 'dig') return undefined;
  const dug = event.dug.map(({ cell, kind }) => (isLoot(kind) ? `${cell} ${kind}` : cell));
  const cracked = Object.keys(event.cracked);
  return [dug.length > 0 && `Dug ${dug.join(', ')}.`, cracked.length > 0 && `Cracked ${cracked.join(', ')}.`]
    .filter(Boolean)
    .join(' ');
}

function standing(view: BejeweledView, isBrief: boolean): string {
  const left = aboveLine(view);
  if (isBrief) return left.length <= 3 ? `Dig ${left.join(', ')}.` : `${left.length} to dig.`;
  const finds = Object.entries(view.earth ?? {}).filter(([, kind]) => kind !== 'soil');
  const buried = finds.map(([cell, kind]) => `${cell} ${kind}`).join(', ') || 'nothing';
  return `Depth ${view.depth}. To raise the ground, dig ${listOf(left)}. Buried: ${buried}.`;
}

const SIGN = mapSign(
  'mine',
  '#9a6428',
  `............
   ...oooooo...
   .oooooooooo.
   .o...##...o.
   .....##.....
   .....##.....
   .....##.....
   .....##.....
   ............`,
);

export const mine: MechanicView = {
  rules: (rules) =>
    'A run digs the earth beside it, and a blast all that it hits. Rock takes two blows and a boulder three. ' +
    `You have ${rules.swapLimit} swaps. Dig out all but the last row, and the ground rises with ${rules.mine?.addedSwaps} more.` +
    (rules.mine?.crumble
      ? ` The last ${rules.mine.crumble === 1 ? 'cell gives' : `${rules.mine.crumble} cells give`} way unaided.`
      : ''),
  lesson: 'Match beside the earth to dig it.',
  goal: { label: 'DEPTH', sign: SIGN, task: (target) => `Dig ${target} rows down`, unit: () => 'rows down' },
  noteOn: ({ earth }, name) => earth?.[name],
  gauges: (view) => [
    {
      label: 'TO DIG',
      value: `${aboveLine(view).length}`,
      note: [[`depth ${Math.round(view.depth ?? 0)}`, 'muted']],
      small: true,
    },
  ],
  drawBehind,
  animate,
  messageOf,
  describe,
  isBrief: () => true,
  standing,
  facts: ({ depth = 0 }) => [['Depth', depth > 0 ? `${countOf(depth, 'row')} down` : 'the surface']],
  effectOf: ({ type }) => (type === 'dig' ? 'digging' : undefined),
};
