/** One chapter of the map: a road through its landscape or, where pictures are not to be had, a list. */
import type { Canvas } from '../../../../class/drawing/canvas';
import type { Picture } from '../../../../class/drawing/picture';
import { pad, type Span } from '../../../../class/drawing/text';
import { chapterOfQuest, QUESTS, QUESTS_IN_CHAPTER, questsIn } from '../../../../class/match3/quests/list';
import { aimOf } from '../../../../class/match3/quests/quest';
import { flat } from '../draw/pixel-gems';
import type { QuestProgress } from './progress';
import { LAND, STOPS } from './road';
import { drawPrize, drawRival, landscape } from './scenery';
import { CHAPTERS } from './story';
import { goalWordsOf, kindOfQuest, nameOfQuest, starsOf } from './words';

export interface MapState {
  readonly progress: QuestProgress;
  readonly selected: number;
  /** The quest that the map suggests. */
  readonly next: number | undefined;
  choose(this: void, number: number): void;
}

const PRIZE_SPOT = { x: 1 / 6, y: 0, width: 5 / 3 };
const COLUMNS = { name: 21, kind: 23, all: 55 };

const spotOf = (number: number): (typeof STOPS)[number] => STOPS[(number - 1) % QUESTS_IN_CHAPTER];

function markOf({ progress, next }: MapState, number: number): string {
  const stars = progress.stars(number);
  return stars > 0 ? starsOf(stars) : number === next ? 'next' : '';
}

function plateOf(state: MapState, number: number): Span {
  const { progress, selected } = state;
  const words = `${number} ${markOf(state, number)}`.trim();
  if (number === selected) return [`▸${words} `, 'selected'];
  return [` ${words} `, progress.stars(number) > 0 ? 'hint' : 'bracket'];
}

/** It goes behind the chosen sign. */
function drawRim(picture: Picture, number: number): void {
  const { x, y, width } = spotOf(number);
  const rim = { x: x - 1 / 6, y: y - 1 / 6, width: width + 1 / 3, height: width + 1 / 3 };
  picture.draw({ art: picture.isBlocks ? flat('#ffaf00') : 'sign/chosen' }, rim);
}

function drawStop(picture: Picture, number: number): void {
  const spot = spotOf(number);
  const { sign } = goalWordsOf(aimOf(QUESTS[number - 1]));
  if (sign) picture.draw(sign, spot);
  else drawRival(picture, chapterOfQuest(number), spot);
}

function paintPlate(picture: Picture, state: MapState, number: number): void {
  const { x, y, width } = spotOf(number);
  const under = picture.cells({ x: x - 1 / 3, y: y + width, width: width + 2 / 3, height: 0 });
  under.centered(0, [plateOf(state, number)]);
  for (const target of [under, picture.cells({ x, y, width })]) target.onClick(() => state.choose(number));
}

function paintList(canvas: Canvas, state: MapState, numbers: readonly number[]): void {
  const isOpen = state.progress.isOpen(chapterOfQuest(state.selected));
  const list = canvas.middle(COLUMNS.all, numbers.length);
  numbers.forEach((number, y) => {
    const row = list.region(0, y, list.width, 1);
    const isSelected = number === state.selected;
    if (isSelected) row.fill('selected');
    row.text(0, 0, [
      [
        `${isSelected ? '▸' : ' '}${pad(`${number}`, 3, 'left')} ${pad(nameOfQuest(number), COLUMNS.name)}`,
        isSelected || isOpen ? 'text' : 'muted',
      ],
      [pad(kindOfQuest(number), COLUMNS.kind), isSelected ? 'text' : 'muted'],
      [markOf(state, number), isSelected ? 'text' : 'accent'],
    ]);
    row.onClick(() => state.choose(number));
  });
}

export function paintChapter(canvas: Canvas, state: MapState): void {
  const chapter = chapterOfQuest(state.selected);
  const { land, prize } = CHAPTERS[chapter];
  const numbers = questsIn(chapter);
  const picture = landscape(canvas, land);
  if (!picture) return paintList(canvas, state, numbers);
  drawPrize(picture, prize, state.progress.isFinished(chapter), PRIZE_SPOT);
  drawRim(picture, state.selected);
  for (const number of numbers) drawStop(picture, number);
  if (!state.progress.isOpen(chapter))
    picture.draw({ art: flat('#10121c') }, { x: 0, y: 0, width: LAND.across, height: LAND.down, opacity: 0.6 });
  for (const number of numbers) paintPlate(picture, state, number);
}
