import type { Line } from '../../class/drawing/text';
import type { Player } from '../player/player';
import { openFullPage } from './full-page';
import { Scroller } from './scroller';

const WIDEST = 72;

/** A page of lines to read, which scrolls. */
export function openReport(player: Player, title: string, lines: (width: number) => readonly Line[]): void {
  const scroller = new Scroller();
  let shown: { width: number; lines: readonly Line[] } | undefined;
  openFullPage(player, {
    titleRow: () => ({ title }),
    commands: () => scroller.commands,
    onWheel: (step) => scroller.scroll(step),
    paint(body) {
      const column = body.middle(Math.min(WIDEST, body.width), body.height);
      if (shown?.width !== column.width) shown = { width: column.width, lines: lines(column.width) };
      scroller.paint(
        column.region(0, 1, column.width, column.height - 2),
        shown.lines,
        column.region(0, column.height - 1),
      );
    },
  });
}
