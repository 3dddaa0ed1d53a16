import type { Canvas } from '../../../../class/drawing/canvas';
import type { Picture } from '../../../../class/drawing/picture';
import { COLUMN_NAMES } from '../../../../class/match3/board/cells';
import type { BejeweledEvent, BejeweledView } from '../../../../class/match3/events';
import { between, scatter, slowing, smooth } from '../../../animation/easing';
import { chime, TICK } from '../../../audio/chimes';
import type { Cue } from '../../../audio/synth';
import { formatClock, formatNumber } from '../../../text/format';
import { drawAlarm } from '../draw/board';
import { pixelSheet } from '../draw/pixel-gems';
import { floating, type Effect } from '../draw/effects';
import type { MoveAnimation } from '../move-animation';
import type { Message } from '../messages';
import type { MechanicView } from './mechanic-view';

const MS = { move: 240, shards: 600, freeze: 1000 };
const TOP = 8;
const CRASH: Cue = {
  notes: [{ hz: 7000, toHz: 2500, at: 0, ms: 320, voice: 'noise', volume: 0.35 }, ...chime([22, 19, 21, 18], 35, 0.18)],
};
const CREAK: Cue = { notes: [{ hz: 140, toHz: 210, ms: 130, voice: 'knock', volume: 0.25 }] };
const WIND: Cue = { notes: [{ hz: 300, toHz: 5000, ms: MS.freeze, voice: 'noise', volume: 0.4 }] };

const secondsToFreeze = ({ freezing = [] }: BejeweledView): number =>
  Math.min(...freezing.map((seconds) => seconds ?? Infinity));
const isUrgent = (view: BejeweledView): boolean => view.ended === null && secondsToFreeze(view) < Infinity;

/** In the smallest picture it is dark enough for every fruit to stand out, with glints in the corners. */
const [PIXEL_ICE] = pixelSheet(
  `-+----------
   +-----------
   ------------
   ------------
   ------------
   ------------
   ------------
   -----------+
   ----------+-`,
  { '-': '#3a7490', '+': '#d8f4ff' },
);

function drawBehind(picture: Picture, view: BejeweledView): void {
  view.ice?.forEach((height, x) => {
    if (height <= 0) return;
    const color = view.ended === null && view.freezing?.[x] ? 'wrong' : 'cursor';
    // As text it is a wall on each side of the gem, which keeps its own colour.
    const text = (cells: Canvas): void =>
      [0, cells.width - 1].forEach((side) => cells.region(side, 0, 1).fill(color, '│'));
    for (let y = TOP - height; y < TOP; y++) picture.draw({ art: 'mechanic/ice', blocks: PIXEL_ICE, text }, { x, y });
    if (!picture.isCoarse) picture.draw({ art: 'mechanic/ice-cap' }, { x, y: TOP - height - 0.55 });
  });
  if (isUrgent(view)) drawAlarm(picture, TOP, TOP);
}

function shards(col: number, height: number): Effect {
  return {
    ms: MS.shards,
    draw(picture, part) {
      for (let shard = 0; shard < height + 3; shard++) {
        const x = col + 3 * (scatter(col * 16 + shard) - 0.5) * slowing(part);
        const y = TOP - 0.5 - height * scatter(shard + 7) - 1.5 * part + 3.5 * part ** 2;
        picture.draw(
          { art: 'mechanic/snowflake', text: (cells) => cells.centered(0, '*', 'ice') },
          { x, y, scale: part < 0.7 ? 0.625 : 0.375 },
        );
      }
    },
  };
}

function animate(event: BejeweledEvent, shown: MoveAnimation): void {
  if (event.type === 'frost' || event.type === 'melt') {
    const { ice, freezing, multiplier } = event;
    const at = event.type === 'melt' ? shown.step.at : shown.ms;
    const moved = (view: BejeweledView, part: number): number[] =>
      ice.map((height, col) => between(view.ice?.[col] ?? 0, height, smooth(part)));
    shown.change(at, (view, part) => ({ ice: moved(view, part), freezing, multiplier }), MS.move);
    if (event.type === 'melt') return;
    if (freezing.some(Boolean)) shown.sounds.push([at, TICK]);
    else if (ice.some((height, col) => height >= TOP - 2 && height > (shown.before.ice?.[col] ?? 0)))
      shown.sounds.push([at, CREAK]);
  } else if (event.type === 'shatter') {
    const { at } = shown.step;
    const columns = event.columns.map((name) => COLUMN_NAMES.indexOf(name));
    for (const col of columns) shown.effect(shards(col, shown.before.ice?.[col] ?? 1), at);
    shown.effect(floating(`×${event.multiplier}`, columns[0] + 0.5, 7.4, 'blue-on', 1.25), at);
    shown.gain(event.points, at);
    shown.sounds.push([at, CRASH]);
  } else if (event.type === 'end' && event.reason === 'frozen') {
    const frozen = (view: BejeweledView, part: number): Partial<BejeweledView> => ({
      ice: view.ice?.map((height) => between(height, TOP, smooth(part))),
      freezing: [],
    });
    shown.sounds.push([shown.ms, WIND]);
    shown.change(shown.ms, frozen, MS.freeze);
    shown.hold(MS.freeze);
  }
}

function messageOf(event: BejeweledEvent, view: BejeweledView): Message | undefined {
  if (event.type === 'shatter')
    return [[['Shattered! ', 'good'], `+${formatNumber(event.points)}, and points are now ×${event.multiplier}.`]];
  if (event.type !== 'frost' || !isUrgent(view)) return undefined;
  const seconds = secondsToFreeze(view);
  const name = COLUMN_NAMES[event.freezing.indexOf(seconds)];
  return [[[`Column ${name} freezes the board in ${seconds}. Match in it!`, 'bad']]];
}

export const ice: MechanicView = {
  rules: (rules) =>
    'Ice rises behind the gems. A clear in a column pushes it down, and an upright run shatters it, which raises the multiplier for a while. ' +
    `A column that stays at the top for ${rules.ice?.freezeSeconds} seconds ends the game.`,
  lesson: 'Match in an icy column. An upright run shatters it.',
  gauges: (view, rules) => [
    {
      label: 'BONUS',
      value: `×${view.multiplier}`,
      meter: (view.multiplierSeconds ?? 0) / (rules.ice?.multiplierSeconds ?? 1),
    },
    isUrgent(view)
      ? { label: 'FREEZE', value: `in ${secondsToFreeze(view)}`, small: true }
      : { label: 'TIME', value: formatClock(1000 * (view.seconds ?? 0)), small: true },
  ],
  drawBehind,
  animate,
  columnMark: ({ freezing }, col) => (freezing?.[col] ? [` ${freezing[col]}! `, 'wrong'] : undefined),
  messageOf,
  facts: ({ seconds = 0 }) => [['Lasted', formatClock(1000 * seconds)]],
  endings: { frozen: 'The board froze' },
};
