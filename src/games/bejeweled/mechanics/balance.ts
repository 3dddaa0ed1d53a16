import type { Canvas } from '../../../../class/drawing/canvas';
import type { Picture } from '../../../../class/drawing/picture';
import { fruitNamed, fruitOf, gemOf } from '../../../../class/match3/board/gems';
import type { BejeweledEvent, BejeweledView } from '../../../../class/match3/events';
import type { Cue } from '../../../audio/synth';
import { capitalised } from '../../../text/format';
import { mapSign } from '../draw/cell-art';
import { banner } from '../draw/effects';
import { signOf, type Piece } from '../draw/gems';
import { flat } from '../draw/pixel-gems';
import type { Message } from '../messages';
import type { MoveAnimation } from '../move-animation';
import type { MechanicView } from './mechanic-view';

type Scale = NonNullable<BejeweledView['scale']>;

const MS = { weigh: 150, tip: 900 };
/** With no more than this to spare, one long run can tip it. */
const NARROW = 4;
const WIDEST_BEAM = 25;
const CLANK: Cue = { notes: [{ hz: 760, ms: 140, voice: 'bell', volume: 0.2 }] };
const CRASH: Cue = { notes: [{ hz: 3000, toHz: 150, ms: 700, voice: 'noise', volume: 0.5 }] };

const scaleOf = ({ scale }: BejeweledView): Scale => scale as Scale;
const pluralOf = (letter: string): string => fruitNamed(letter).plural;
const spareOf = ({ pans: [left, right], bears }: Scale): number => bears - Math.abs(left - right);
/** The lighter pan's fruit, then the heavier's. */
const byWeight = ({ pans, fruits }: Scale): string[] => (pans[0] <= pans[1] ? [...fruits] : [fruits[1], fruits[0]]);

/** The beam slants towards the heavier pan, and a weight slides along it towards the end where it tips. */
function paintPanel(canvas: Canvas, view: BejeweledView): void {
  const scale = scaleOf(view);
  const { pans, fruits, bears } = scale;
  const width = Math.min(WIDEST_BEAM, canvas.width - 2) | 1;
  const middle = width >> 1;
  const lean = Math.max(-1, Math.min(1, (pans[1] - pans[0]) / bears));
  const color = spareOf(scale) < NARROW ? 'bad' : 'accent';
  const area = canvas.region(0, canvas.height > 4 ? 1 : 0, width);
  const [left, right] = fruits.map((fruit) => signOf(gemOf(fruit), canvas.ascii));
  area.text(0, 0, [left, [` ${pans[0]}`, 'strong']]);
  area.rightAligned(0, [[`${pans[1]} `, 'strong'], right]);
  for (let x = 0; x < width; x++) {
    const drop = (lean * (x - middle)) / middle;
    area.text(x, 1, canvas.ascii ? '-' : drop > 0.15 ? '▄' : drop < -0.15 ? '▀' : '━', 'muted');
  }
  area.text(middle + Math.round(lean * middle), 1, '●', color);
  area.text(middle, 2, canvas.ascii ? '^' : '▲', 'muted');
  area.text(0, 2, spareOf(scale) < 0 ? 'tipped' : `${spareOf(scale)} spare`, color === 'bad' ? color : 'muted');
}

/** The two fruits that count are set off from the rest. */
function drawBehind(picture: Picture, view: BejeweledView, pieces: readonly Piece[]): void {
  const fruits = scaleOf(view).fruits.map((letter) => gemOf(letter));
  for (const { col: x, row: y } of pieces.filter(({ gem }) => fruits.includes(fruitOf(gem))))
    picture.draw({ art: picture.isBlocks ? flat('#3c4468') : 'quest/pan' }, { x, y });
}

function animate(event: BejeweledEvent, shown: MoveAnimation): void {
  if (event.type === 'weigh') {
    const at = shown.step.at + MS.weigh;
    shown.gain(event.points, at);
    shown.sounds.push([at, CLANK]);
    shown.change(at, (view) => ({ scale: { ...scaleOf(view), pans: event.pans } }));
  } else if (event.type === 'tip') {
    shown.effect(banner('TIPPED', 4, 4, 'wrong', MS.tip));
    shown.sounds.push([shown.ms, CRASH]);
    shown.hold(MS.tip);
  }
}

function warningOf(view: BejeweledView): string | undefined {
  const [light, heavy] = byWeight(scaleOf(view)).map(pluralOf);
  return view.ended === null && spareOf(scaleOf(view)) < NARROW ? `Too many ${heavy}! Match ${light}.` : undefined;
}

function messageOf(event: BejeweledEvent, view: BejeweledView): Message | undefined {
  const warning = event.type === 'weigh' && warningOf(view);
  return warning ? [[[warning, 'bad']]] : undefined;
}

function standing(view: BejeweledView, isBrief: boolean): string {
  const { pans, fruits, bears } = scaleOf(view);
  const weights = `${capitalised(pluralOf(fruits[0]))} ${pans[0]}, ${pluralOf(fruits[1])} ${pans[1]}.`;
  return [weights, !isBrief && `The scale bears a difference of ${bears}.`, warningOf(view)].filter(Boolean).join(' ');
}

const SIGN = mapSign(
  'balance',
  '#8040c0',
  `............
   .....##.....
   .##########.
   ..#..##..#..
   ..#..##..#..
   .###.##.###.
   .....##.....
   ...######...
   ............`,
);

export const balance: MechanicView = {
  rules: ({ balance: numbers }) =>
    `The ${numbers?.fruits.map(pluralOf).join(' and ')} that you clear fill the two pans of a scale. If one pan gets more than ${numbers?.bears} ahead, the scale tips and you lose.`,
  lesson: 'Match both fruits on the scale, and keep it level.',
  goal: {
    label: 'EACH',
    sign: SIGN,
    task: (target, rules) => `Weigh ${target} each of ${rules.balance?.fruits.map(pluralOf).join(' and ')}`,
    unit: () => 'in the lighter pan',
  },
  paintPanel,
  panelRows: 4,
  drawBehind,
  animate,
  messageOf,
  describe: (event) => (event.type === 'tip' ? `The ${pluralOf(event.fruit)} tip the scale.` : undefined),
  isBrief: () => true,
  standing,
  facts: (view) => [['Pans', scaleOf(view).pans.join(' and ')]],
  endings: { tipped: 'The scale tipped' },
  wantedFruit: (view) => byWeight(scaleOf(view)).slice(0, 1),
};
