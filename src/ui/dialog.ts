import type Command from '../../class/command';
import type { Canvas } from '../../class/drawing/canvas';
import { widthOf, type Line } from '../../class/drawing/text';
import type { Player } from '../player/player';
import { bind } from './key-bar';
import { paintPage, type PageLayer } from './page';
import { Scroller, wrapAll } from './scroller';

const PADDING = 3;
const WIDTHS = { least: 30, most: 68 };

/** Paints an empty box in the middle of `canvas`. Returns its inside, and its bottom edge for a mark. */
export function paintBox(
  canvas: Canvas,
  title: string,
  width: number,
  height: number,
): { inside: Canvas; edge: Canvas } {
  // A tall box gives up its blank first and last rows before it gives up text.
  const margin = height + 4 <= canvas.height ? 2 : 1;
  const box = canvas.middle(Math.min(canvas.width, width + 2 * PADDING), Math.min(canvas.height, height + 2 * margin));
  box.frame('accent');
  box.centered(0, ` ${title} `, 'accent');
  return {
    inside: box.region(PADDING, margin, box.width - 2 * PADDING, box.height - 2 * margin),
    edge: box.region(PADDING, box.height - 1, box.width - 2 * PADDING, 1),
  };
}

/** Paints lines in a box that fits them, or scrolls them where it cannot. */
export function paintTextBox(canvas: Canvas, title: string, lines: readonly Line[], scroller: Scroller): void {
  const longest = lines.reduce((most, line) => Math.max(most, widthOf(line)), Math.max(WIDTHS.least, widthOf(title)));
  const width = Math.min(longest, WIDTHS.most, canvas.width - 2 * PADDING);
  const wrapped = wrapAll(lines, width);
  const { inside, edge } = paintBox(canvas, title, width, wrapped.length);
  scroller.paint(inside, wrapped, edge);
}

interface Dialog {
  paint(body: Canvas): void;
  readonly commands: readonly Command[];
  readonly escape?: string;
  readonly onWheel?: (step: number) => void;
  readonly onText?: (text: string) => void;
}

/** Opens a box in place of the page's body, which Esc closes. Returns a way to close it. */
export function openDialog(player: Player, dialog: Dialog): (next?: () => void) => void {
  const { display } = player;
  const behind = display.front as Partial<PageLayer> | undefined;
  const layer: PageLayer = {
    titleRow: (width) => behind?.titleRow?.(width) ?? { title: 'Arcade' },
    commands: () => [...dialog.commands, ...bind('escape', dialog.escape ?? 'back', () => close())],
    onWheel: dialog.onWheel,
    onText: dialog.onText,
    // What is behind would show only as scraps, and would give time to think while a clock is paused.
    paint: (window) => paintPage(player, window, layer.titleRow(window.width), dialog),
  };
  const close = (next?: () => void): void => display.close(layer, next);
  display.open(layer);

  return close;
}

export function openText(player: Player, title: string, lines: readonly Line[]): void {
  const scroller = new Scroller();
  const close: () => void = openDialog(player, {
    commands: [...scroller.commands, ...bind(['return', 'space', '?'], '', () => close())],
    onWheel: (step) => scroller.scroll(step),
    paint(body) {
      body.onClick(() => close());
      paintTextBox(body, title, lines, scroller);
    },
  });
}
