import type { Picture } from '../../../../class/drawing/picture';
import type { Span } from '../../../../class/drawing/text';
import { cellNamed, colOf, COLUMN_NAMES, rowOf } from '../../../../class/match3/board/cells';
import { Bits, fruitNamed } from '../../../../class/match3/board/gems';
import type { BejeweledEvent, BejeweledView } from '../../../../class/match3/events';
import { between, smooth } from '../../../animation/easing';
import { chime } from '../../../audio/chimes';
import type { Cue } from '../../../audio/synth';
import { countOf, formatNumber, listOf } from '../../../text/format';
import { mapSign } from '../draw/cell-art';
import { floating, twinkle, type Effect } from '../draw/effects';
import { juiceOf } from '../draw/gems';
import { PIXEL_SHADE, pixelSheet } from '../draw/pixel-gems';
import type { MoveAnimation } from '../move-animation';
import type { Message } from '../messages';
import type { MechanicView } from './mechanic-view';

const MS = { climb: 220, flight: 900, pounce: 900 };
/** The spider stirs for a butterfly in these top rows. */
const NEAR_ROWS = 3;
/** As text. Most terminals give this emoji one cell and draw it in two, so a space follows it. */
const spiderSign = (ascii: boolean): string => (ascii ? '>oo<' : '🕷 ');
const [PIXEL_SPIDER] = pixelSheet(
  `#....##....#
   .#...##...#.
   ..########..
   ############
   ..##o##o##..
   ############
   ..########..
   .#..#..#..#.
   #..#....#..#`,
  { '#': '#f0e8f0', o: '#e01020' },
);
const FLUTTER: Cue = { notes: chime([13, 15, 17, 18, 20], 50, 0.2) };
const HATCH: Cue = { notes: [{ hz: 600, toHz: 1200, ms: 120, voice: 'bell', volume: 0.15 }] };
const CREEP: Cue = { notes: [110, 117, 110, 117].map((hz) => ({ hz, ms: 90, voice: 'knock', volume: 0.6 })) };
const POUNCE: Cue = { notes: [{ hz: 700, toHz: 60, ms: 600, voice: 'noise', volume: 0.5 }] };

/** The highest comes first. */
const cellsOf = ({ butterflies = [] }: BejeweledView): number[] => butterflies.map(cellNamed);
const swapsToSpare = (view: BejeweledView): number => Math.min(8, ...cellsOf(view).map((cell) => rowOf(cell) + 1));
const isUrgent = (view: BejeweledView): boolean => view.ended === null && swapsToSpare(view) === 1;

function flight(cell: number, gem: number): Effect {
  return {
    ms: MS.flight,
    draw(picture, part) {
      const x = colOf(cell) + 0.7 * Math.sin(part * 7) * part;
      const scale = Math.floor(part * 10) % 2 ? 0.75 : 1;
      picture.draw(
        { art: 'mechanic/wings', tint: juiceOf(gem), text: (cells) => cells.centered(0, cells.ascii ? '}{' : '🦋') },
        { x, y: between(rowOf(cell), -1.2, part ** 2), scale },
      );
    },
  };
}

function pounce(cell: number): Effect {
  return {
    ms: MS.pounce,
    draw(picture, part) {
      const x = colOf(cell);
      picture.draw({ art: 'mechanic/web' }, { x: x - 1, y: -1, width: 3, opacity: 3 * part });
      picture.draw(
        {
          art: 'mechanic/spider',
          blocks: PIXEL_SPIDER,
          fill: 'wrong',
          text: (cells) => cells.centered(0, spiderSign(cells.ascii)),
        },
        { x, y: smooth(Math.min(1, 3 * part)) - 0.9, scale: 1.5 },
      );
    },
  };
}

function animate(event: BejeweledEvent, shown: MoveAnimation): void {
  if (event.type === 'free') {
    const cells = event.cells.map(cellNamed);
    const { at, board } = shown.step;
    for (const cell of cells) shown.effect(flight(cell, board.get(cell)), at);
    shown.effect(
      floating(`+${formatNumber(event.points)}`, colOf(cells[0]) + 0.5, rowOf(cells[0]) - 0.4, 'held'),
      at + 200,
    );
    shown.gain(event.points, at);
    shown.change(at, () => ({ freed: event.freed }));
    shown.sounds.push([at + 80, FLUTTER]);
  } else if (event.type === 'climb') {
    const cells = event.cells.map(cellNamed);
    if (rowOf(cells[0]) === 1) shown.sounds.push([shown.ms, CREEP]);
    shown.exchange(
      cells.map((cell) => [cell, cell - 1]),
      MS.climb,
    );
  } else if (event.type === 'hatch') {
    shown.board = shown.board.clone();
    for (const cell of event.cells.map(cellNamed)) {
      shown.board.set(cell, shown.board.get(cell) | Bits.Butterfly);
      shown.effect(twinkle(cell));
    }
    shown.sounds.push([shown.ms, HATCH]);
  } else if (event.type === 'caught') {
    shown.effect(pounce(cellNamed(event.cell)));
    shown.sounds.push([shown.ms, POUNCE]);
    shown.hold(MS.pounce);
  }
}

/** The spider waits over the highest butterfly, and lets itself down as that comes near. */
function drawOver(picture: Picture, view: BejeweledView): void {
  const [highest = 28] = cellsOf(view);
  const nearness = Math.max(0, NEAR_ROWS + 1 - swapsToSpare(view)) / NEAR_ROWS;
  const x = colOf(highest) + (colOf(highest) === 7 ? -0.5 : 0.5);
  if (!picture.isCoarse)
    picture.draw({ art: 'mechanic/spider' }, { x, y: -0.15 + 0.2 * nearness, scale: 0.875 + 0.25 * nearness });
}

function columnMark(view: BejeweledView, col: number, board: Picture): Span | undefined {
  if (colOf(cellsOf(view)[0] ?? -8) !== col) return undefined;
  const isDrawn = !board.isText && !board.isCoarse;
  const sign = isDrawn ? COLUMN_NAMES[col] : spiderSign(board.canvas.ascii);
  return [isDrawn ? ` ${sign} ` : sign, isUrgent(view) ? 'wrong' : isDrawn ? 'bad' : 'flash'];
}

function drawBehind(picture: Picture, view: BejeweledView): void {
  for (const x of picture.isCoarse ? [] : [-1.3, 2.5, 6.3])
    picture.draw({ art: 'mechanic/web', scenery: true }, { x, y: -1.6, width: 3, opacity: 0.6 });
  for (const cell of cellsOf(view).filter((each) => rowOf(each) === 0))
    picture.draw({ art: 'highlight-full', blocks: PIXEL_SHADE, tint: [150, 20, 30] }, { x: colOf(cell), y: 0 });
}

function messageOf(event: BejeweledEvent, view: BejeweledView): Message | undefined {
  if (event.type === 'climb' && isUrgent(view))
    return [
      [[`The spider takes ${view.butterflies?.[0]} after this swap. Free it, or bring it down!`, 'bad']],
      [[`Last chance to save ${view.butterflies?.[0]}!`, 'bad']],
    ];
  if (event.type === 'climb' && view.swaps === 1) return ['They climb a row with every swap. Keep them from the top.'];
  if (event.type === 'free' && event.freed === event.cells.length)
    return [[['Freed! ', 'good'], 'Each one is worth more than the last.']];
  return undefined;
}

function describe(event: BejeweledEvent): string | undefined {
  if (event.type === 'free')
    return `You free ${countOf(event.cells.length, 'butterfly', 'butterflies')} for ${formatNumber(event.points)}.`;
  if (event.type === 'climb') return 'The butterflies climb.';
  if (event.type === 'hatch') return `Hatched: ${listOf(event.cells)}.`;
  return event.type === 'caught' ? `The spider reaches ${event.cell}.` : undefined;
}

function standing(view: BejeweledView, isBrief: boolean): string {
  const { board, butterflies: names = [], freed = 0 } = view;
  const fruitAt = (cell: number): string => fruitNamed(board[rowOf(cell)][colOf(cell)]).name;
  const told = names.slice(0, isBrief ? 3 : undefined).map((name) => `${name} ${fruitAt(cellNamed(name))}`);
  if (told.length < names.length) told.push(`${names.length - told.length} lower`);
  const warning = isUrgent(view) ? ` Last chance for ${names[0]}!` : '';
  return `Butterflies: ${told.join(', ') || 'none'}.${isBrief ? '' : ` You have freed ${freed}.`}${warning}`;
}

const SIGN = mapSign(
  'butterflies',
  '#3070e0',
  `............
   .##......##.
   .####..####.
   .####oo####.
   ..###oo###..
   ...##oo##...
   ..###..###..
   ..##....##..
   ............`,
);

export const butterflies: MechanicView = {
  rules: () =>
    'A butterfly matches as its fruit does, and is freed when cleared. After each swap they all climb a row. One that must climb from the top row is caught, and the game ends.',
  lesson: 'Match the winged fruit before it climbs to the spider.',
  goal: { label: 'FREED', sign: SIGN, task: (target) => `Free ${target} butterflies`, unit: () => 'butterflies freed' },
  gauges: (view) => [
    { label: 'FREED', value: `${view.freed}` },
    {
      label: 'SPIDER',
      value: view.ended === 'spider' ? 'fed' : `in ${countOf(swapsToSpare(view), 'swap')}`,
      meter: swapsToSpare(view) / 8,
      alarm: swapsToSpare(view) < NEAR_ROWS,
      small: true,
    },
  ],
  drawBehind,
  animate,
  drawOver,
  columnMark,
  messageOf,
  describe,
  isBrief: ({ type }) => type === 'free',
  standing,
  facts: ({ freed = 0 }) => [['Freed', countOf(freed, 'butterfly', 'butterflies')]],
  endings: { spider: 'The spider caught a butterfly' },
  effectOf: ({ type }) => (type === 'free' ? 'freeing' : undefined),
};
