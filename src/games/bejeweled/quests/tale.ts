/** The page that a finished chapter earns, and the one that ends the story. */
import type { Canvas } from '../../../../class/drawing/canvas';
import { wrap } from '../../../../class/drawing/text';
import Screen from '../../../../class/screen';
import { FANFARE } from '../../../audio/chimes';
import type { PageMaker } from '../../../contract/scene';
import { paintPrize } from './scenery';
import { CHAPTERS, ENDING } from './story';

export interface Tale {
  readonly title: string;
  readonly backdrop: string;
  readonly prize: string;
  readonly text: string;
}

const CHEER_MS = 1800;
const WIDEST_TEXT = 64;

export const THE_END: Tale = { title: 'The End', backdrop: 'dusk', prize: 'tree', text: ENDING };

export function taleOf(chapter: number): Tale {
  const { name, backdrop, prize, tale } = CHAPTERS[chapter];
  return { title: `${name} is finished`, backdrop, prize, text: tale };
}

export function talePage({ title, backdrop, prize, text }: Tale, onward?: () => void): PageMaker {
  return (host, close) => {
    const cheer = host.animate({ ms: CHEER_MS });
    host.sound(FANFARE);
    for (const key of ['return', 'space']) Screen.addCommand(key, 'go on', () => close(onward));
    return {
      heading: () => ({ subtitle: 'quest' }),
      paint(body: Canvas) {
        const lines = wrap(text, Math.min(WIDEST_TEXT, body.width - 2));
        const top = body.height - lines.length - 3;
        paintPrize(body.region(0, 1, body.width, top - 2), backdrop, prize, true, cheer.progress());
        body.centered(top, title, 'accent');
        lines.forEach((line, y) => body.centered(top + 2 + y, line));
      },
    };
  };
}
