/** The page that a finished chapter earns, and the one that ends the story. */
import type { Canvas } from '../../../../class/drawing/canvas';
import type { Picture } from '../../../../class/drawing/picture';
import { wrap } from '../../../../class/drawing/text';
import Screen from '../../../../class/screen';
import { partOf, smooth, thereAndBack } from '../../../animation/easing';
import { FANFARE } from '../../../audio/chimes';
import type { PageMaker } from '../../../contract/scene';
import { drawConfetti } from '../../../ui/confetti';
import { LAND } from './road';
import { drawPrize, drawRival, landscape } from './scenery';
import { CHAPTERS, ENDING } from './story';

export interface Tale {
  readonly title: string;
  readonly land: string;
  readonly text: string;
  /** `part` goes from 0 to 1 as the page opens. */
  draw(this: void, picture: Picture, part: number): void;
}

const CHEER_MS = 2400;
const WIDEST_TEXT = 64;
const PRIZE = { x: 13 / 3, bottom: 13 / 3, width: 10 / 3 };
/** Where the rivals stand about the new tree. */
const GUESTS = [0, 2, 5 + 1 / 6, 8, 10];

function drawGrowing(picture: Picture, prize: string, part: number, bottom = PRIZE.bottom): void {
  const scale = smooth(partOf(part, 0, 0.4));
  drawPrize(picture, prize, true, { ...PRIZE, y: bottom - (PRIZE.width * (1 + scale)) / 2, scale });
}

const hop = (part: number, turn = 0): number => thereAndBack(partOf(part, 0.4 + 0.1 * turn, 0.2)) / 3;

export const THE_END: Tale = {
  title: 'The End',
  land: 'spring',
  text: ENDING,
  draw(picture, part) {
    drawGrowing(picture, 'tree', part, PRIZE.width);
    GUESTS.forEach((x, guest) => drawRival(picture, guest, { x, y: 8 / 3 - hop(part, guest), width: 2 }));
  },
};

export function taleOf(chapter: number): Tale {
  const { name, land, prize, tale } = CHAPTERS[chapter];
  const draw: Tale['draw'] = (picture, part) => {
    drawGrowing(picture, prize, part);
    drawRival(picture, chapter, { x: 9, y: 2 - hop(part), width: 2 });
  };
  return { title: `${name} is finished`, land, text: tale, draw };
}

export function talePage({ title, land, text, draw }: Tale, onward?: () => void): PageMaker {
  return (host, close) => {
    const cheer = host.animate({ ms: CHEER_MS });
    host.sound(FANFARE);
    for (const key of ['return', 'space']) Screen.addCommand(key, 'go on', () => close(onward));
    return {
      heading: () => ({ subtitle: 'quest' }),
      paint(body: Canvas) {
        const lines = wrap(text, Math.min(WIDEST_TEXT, body.width - 2));
        const rows = lines.length + 3;
        const picture = landscape(body.region(0, 0, body.width, body.height - rows), land);
        const words = picture ? body.region(0, body.height - rows) : body.middle(body.width, rows);
        words.centered(0, title, 'accent');
        lines.forEach((line, y) => words.centered(2 + y, line));
        if (!picture) return;
        draw(picture, cheer.progress());
        drawConfetti(picture, LAND.across, LAND.down, cheer.progress());
      },
    };
  };
}
