import type { Picture } from '../../../../class/drawing/picture';
import { cellAt, cellName, cellNamed, colOf, rowOf, type Cell } from '../../../../class/match3/board/cells';
import { fruitNamed } from '../../../../class/match3/board/gems';
import type { BejeweledEvent, BejeweledView } from '../../../../class/match3/events';
import { chime, TICK } from '../../../audio/chimes';
import type { Cue } from '../../../audio/synth';
import { countOf, listOf } from '../../../text/format';
import { drawUnderGem, mapSign } from '../draw/cell-art';
import { banner, blast, floating, twinkle } from '../draw/effects';
import type { Piece } from '../draw/gems';
import { flat } from '../draw/pixel-gems';
import type { Message } from '../messages';
import type { MoveAnimation } from '../move-animation';
import { BLAST_SOUNDS } from '../sounds';
import type { MechanicView } from './mechanic-view';

const EXPLOSION_MS = 900;
const URGENT = 3;
const DEFUSED: Cue = { notes: [{ hz: 4000, toHz: 600, ms: 220, voice: 'noise', volume: 0.2 }, ...chime([15], 0, 0.2)] };
const LIT: Cue = { notes: [{ hz: 1500, toHz: 5000, ms: 180, voice: 'noise', volume: 0.12 }] };

/** The shortest fuse is first. */
const bombsOf = ({ bombs = {} }: BejeweledView): [cell: string, fuse: number][] =>
  Object.entries(bombs).sort(([, a], [, b]) => a - b);

const fuseOf = (view: BejeweledView, { cell, row, col }: Piece): number | undefined =>
  view.bombs?.[cellName(cell ?? cellAt(row, col))];

function drawBehind(picture: Picture, view: BejeweledView, pieces: readonly Piece[]): void {
  for (const piece of pieces) {
    if (fuseOf(view, piece) === undefined) continue;
    picture.draw({ art: picture.isBlocks ? flat('#70101c') : 'quest/bomb-glow' }, { x: piece.col, y: piece.row });
  }
}

/** The fuse is in a corner, so that the gem's fruit still shows. */
function drawOver(picture: Picture, view: BejeweledView, pieces: readonly Piece[]): void {
  for (const piece of pieces) {
    const fuse = fuseOf(view, piece);
    if (fuse === undefined || piece.row < -0.5) continue;
    const [x, y] = [piece.col, piece.row];
    const color = fuse <= URGENT ? 'wrong' : 'bracket';
    if (picture.isText) drawUnderGem(picture, { x, y }, `${picture.canvas.ascii ? 'o*' : '💣'}${fuse}`, color);
    else if (picture.isBlocks) {
      const cells = picture.cells({ x, y });
      cells.rightAligned(cells.height - 1, `${fuse}`.padStart(2), fuse <= URGENT ? 'wrong' : 'notice');
    } else {
      picture.draw({ art: 'quest/bomb' }, { x: x + 0.34, y: y + 0.32, width: 0.7 });
      picture.write(`${fuse}`, { x: x + 0.67, y: y + 0.72, height: 0.44 }, fuse <= URGENT ? 'wrong' : 'flash');
    }
  }
}

function follow({ bombs = {} }: BejeweledView, to: (cell: Cell) => Cell | undefined): Partial<BejeweledView> {
  const moved = Object.entries(bombs).flatMap(([name, fuse]) => {
    const cell = to(cellNamed(name));
    return cell === undefined ? [] : [[cellName(cell), fuse] as const];
  });
  return { bombs: Object.fromEntries(moved) };
}

function animate(event: BejeweledEvent, shown: MoveAnimation): void {
  if (event.type === 'defuse') {
    const { at } = shown.step;
    const [cell] = event.cells.map(cellNamed);
    shown.effect(floating('Defused', colOf(cell) + 0.5, rowOf(cell) - 0.3, 'right'), at + 150);
    shown.gain(event.points, at);
    shown.sounds.push([at, DEFUSED]);
  } else if (event.type === 'tick') {
    for (const name of event.lit) shown.effect(twinkle(cellNamed(name)));
    if (Object.values(event.bombs).some((fuse) => fuse <= URGENT)) shown.sounds.push([shown.ms, TICK]);
    else if (event.lit.length > 0) shown.sounds.push([shown.ms, LIT]);
    shown.change(shown.ms, () => ({ bombs: event.bombs }));
  } else if (event.type === 'explode') {
    shown.effect(blast('flame', cellNamed(event.cell), []));
    shown.effect(banner('BOOM', 4, 4, 'wrong', EXPLOSION_MS));
    shown.sounds.push([shown.ms, BLAST_SOUNDS.supernova]);
    shown.hold(EXPLOSION_MS);
  }
}

function messageOf(event: BejeweledEvent, view: BejeweledView): Message | undefined {
  const [cell, fuse] = bombsOf(view).at(0) ?? ['', Infinity];
  if (event.type !== 'tick' || fuse > URGENT || fuse === 0) return undefined;
  return [
    [[fuse === 1 ? `Last chance to clear the bomb at ${cell}!` : `The bomb at ${cell} has ${fuse} swaps left.`, 'bad']],
  ];
}

function describe(event: BejeweledEvent): string | undefined {
  if (event.type === 'defuse') return `You defuse ${countOf(event.cells.length, 'bomb')}.`;
  if (event.type === 'tick' && event.lit.length > 0) return `Lit: ${listOf(event.lit)}.`;
  return event.type === 'explode' ? `The bomb at ${event.cell} explodes.` : undefined;
}

function standing(view: BejeweledView, isBrief: boolean): string {
  const told = bombsOf(view).map(([name, fuse]) => {
    const cell = cellNamed(name);
    return `${name} ${fruitNamed(view.board[rowOf(cell)][colOf(cell)])?.name ?? 'cube'} in ${fuse}`;
  });
  return `Bombs: ${told.slice(0, isBrief ? 2 : undefined).join(', ') || 'none'}.`;
}

const SIGN = mapSign(
  'bombs',
  '#f06010',
  `........##..
   .......o##..
   ......o.....
   ...ooooo....
   ..ooooooo...
   ..o.ooooo...
   ..ooooooo...
   ...ooooo....
   ............`,
);

export const bombs: MechanicView = {
  rules: () =>
    'A gem with a number carries a bomb, which counts down with each swap. Clear the gem to defuse it, and another is lit. If one reaches 0, you lose.',
  lesson: 'Clear each numbered bomb before it counts down to 0.',
  goal: { label: 'DEFUSED', sign: SIGN, task: (target) => `Defuse ${target} bombs`, unit: () => 'bombs defused' },
  gauges(view) {
    const fuse = bombsOf(view).at(0)?.[1];
    if (fuse === undefined) return [];
    return [{ label: 'FUSE', value: countOf(fuse, 'swap'), alarm: fuse <= URGENT, small: true }];
  },
  drawBehind,
  drawOver,
  follow,
  animate,
  messageOf,
  describe,
  isBrief: ({ type }) => type !== 'tick',
  standing,
  noteOn: ({ bombs: fuses = {} }, name) => (name in fuses ? `bomb ${fuses[name]}` : undefined),
  facts: ({ defused = 0 }) => [['Defused', countOf(defused, 'bomb')]],
  endings: { bomb: 'A bomb went off' },
  effectOf: ({ type }) => (type === 'defuse' ? 'defusing' : undefined),
};
