import type { Picture } from '../../../../class/drawing/picture';
import { cellNamed } from '../../../../class/match3/board/cells';
import type { BejeweledEvent, BejeweledView } from '../../../../class/match3/events';
import type { MechanicFields } from '../../../../class/match3/mechanics';
import { chime } from '../../../audio/chimes';
import type { Cue } from '../../../audio/synth';
import { countOf, listOf } from '../../../text/format';
import { drawUnderGem, mapSign, spotOf } from '../draw/cell-art';
import { twinkle } from '../draw/effects';
import { flat } from '../draw/pixel-gems';
import type { MoveAnimation } from '../move-animation';
import type { MechanicView } from './mechanic-view';

const TURN_MS = 100;
const MOST_TWINKLES = 8;
/** With this few left, they are named. */
const FEW = 8;
const GILDING: Cue = { notes: chime([17, 20], 60, 0.15) };

/** In blocks, gold is dark enough for a lemon to stand out on it, and as text a cell says how many clears it needs. */
const LOOKS = {
  gold: { art: 'quest/gold', blocks: flat('#7c5a04'), under: '' },
  lead: { art: 'quest/lead', blocks: flat('#4c5670'), under: '×1' },
  thick: { art: 'quest/thick-lead', blocks: flat('#929cb4'), under: '×2' },
};

function kindOf({ lead, thick, gold }: MechanicFields, name: string): keyof typeof LOOKS | undefined {
  return thick?.includes(name) ? 'thick' : lead?.includes(name) ? 'lead' : gold?.includes(name) ? 'gold' : undefined;
}

function drawBehind(picture: Picture, view: BejeweledView): void {
  for (const name of [...(view.lead ?? []), ...(view.gold ?? [])]) {
    const { art, blocks, under } = LOOKS[kindOf(view, name) ?? 'gold'];
    picture.draw({ art: picture.isBlocks ? blocks : art }, spotOf(name));
    if (under) drawUnderGem(picture, spotOf(name), under, 'bracket');
  }
}

function animate(event: BejeweledEvent, shown: MoveAnimation): void {
  if (event.type !== 'gild') return;
  const { cells, thinned, points } = event;
  const at = shown.step.at + TURN_MS;
  for (const name of cells.slice(0, MOST_TWINKLES)) shown.effect(twinkle(cellNamed(name)), at);
  if (cells.length > 0) shown.sounds.push([at, GILDING]);
  shown.gain(points, at);
  shown.change(at, ({ lead = [], thick = [], gold = [] }) => ({
    lead: lead.filter((name) => !cells.includes(name)),
    thick: thick.filter((name) => !cells.includes(name) && !thinned.includes(name)),
    gold: [...gold, ...cells],
  }));
}

function standing({ lead = [], thick = [] }: BejeweledView, isBrief: boolean): string {
  if (lead.length === 0 || (isBrief && lead.length > FEW)) return '';
  return `Lead: ${lead.join(', ')}.${thick.length > 0 && !isBrief ? ` Thick: ${thick.join(', ')}.` : ''}`;
}

const SIGN = mapSign(
  'alchemy',
  '#d89400',
  `............
   ............
   ....####....
   ...######...
   ............
   ..###..###..
   .####..####.
   .####..####.
   ............`,
);

export const alchemy: MechanicView = {
  rules: ({ alchemy: numbers }) =>
    `A grey cell is lead, and turns to gold when a gem is cleared on it. ${numbers?.thick.length ? 'Thick lead is paler, and takes two clears. ' : ''}` +
    `The last ${numbers?.last} cells turn by themselves.`,
  lesson: 'Match on grey lead to turn it to gold.',
  goal: { label: 'GOLD', sign: SIGN, task: (target) => `Turn ${target} cells to gold`, unit: () => 'cells of gold' },
  drawBehind,
  animate,
  messageOf: (event, { lead = [] }) =>
    event.type === 'gild' && lead.length > 0 && lead.length <= FEW ? [`Still lead: ${listOf(lead)}.`] : undefined,
  describe: (event) =>
    event.type === 'gild' && event.cells.length > 0 ? `Turned to gold: ${event.cells.join(', ')}.` : undefined,
  standing,
  noteOn: (view, name) => ({ gold: undefined, lead: 'on lead', thick: 'on thick lead' })[kindOf(view, name) ?? 'gold'],
  facts: ({ gold = [] }) => [['Gold', countOf(gold.length, 'cell')]],
  effectOf: (event) => (event.type === 'gild' ? `gilding ${event.cells.length + event.thinned.length}` : undefined),
};
