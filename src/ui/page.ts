/** The frame around every screen: title row, body, key bar and, when asked for, the console pane. */
import type { Canvas } from '../../class/drawing/canvas';
import { MINIMUM_SIZE } from '../../class/display/display';
import { truncate, widthOf, wrap, type Line } from '../../class/drawing/text';
import { paintKeyBar } from './key-bar';
import { latestLogLines, verbosity } from '../log';
import { currentNotice } from '../notices';

export interface TitleRow {
  readonly title: string;
  readonly subtitle?: string;
  readonly figures?: Line;
}

const MARGIN = 2;
const USUAL_SIZE = { width: 80, height: 24 };
/** A wider page would leave the title and the figures far from the game. */
const WIDEST_SHAPE = 3.6;
const PANE_ROWS = { least: 2, most: 10 };
const MOST_NOTICE_ROWS = 3;

function paneRows(height: number): number {
  if (!verbosity()) return 0;
  const spare = height - (height >= USUAL_SIZE.height + 4 ? USUAL_SIZE.height : MINIMUM_SIZE.height);
  return Math.min(PANE_ROWS.most, Math.max(PANE_ROWS.least, spare));
}

export function pageParts(window: Canvas): Record<'heading' | 'body' | 'keyBar' | 'pane', Canvas> {
  const height = window.height - paneRows(window.height);
  const width = Math.min(window.width, Math.max(USUAL_SIZE.width, Math.round(height * WIDEST_SHAPE))) - 2 * MARGIN;
  const page = window.middle(width, window.height);
  return {
    heading: page.region(0, 0, width, 1),
    body: page.region(0, 1, width, height - 2),
    keyBar: page.region(0, height - 1, width, 1),
    pane: page.region(0, height),
  };
}

function paintPane(pane: Canvas): void {
  pane.text(0, 0, `── console ${'─'.repeat(pane.width)}`, 'line');
  latestLogLines(pane.height - 1).forEach((line, index) =>
    pane.text(0, index + 1, truncate(line, pane.width), 'muted'),
  );
}

/** Paints what lies over the body: the key bar of the layer in front, and any notice. */
export function paintFoot(window: Canvas): void {
  const { body, keyBar } = pageParts(window);
  paintKeyBar(keyBar);
  const notice = currentNotice();
  if (!notice) return;
  const lines = wrap(notice, body.width - 2).slice(0, MOST_NOTICE_ROWS);
  const strip = body.region(0, body.height - lines.length);
  strip.fill('notice');
  lines.forEach((line, index) => strip.text(1, index, line));
}

export function paintPage(
  window: Canvas,
  { title, subtitle = '', figures = '' }: TitleRow,
  paintBody: (body: Canvas) => void,
): void {
  const { heading, body, pane } = pageParts(window);
  const x = heading.text(0, 0, ` ${title.toUpperCase()} `, 'title') + 2;
  const room = heading.width - x - widthOf(figures) - 2;
  if (room > 1) heading.text(x, 0, truncate(subtitle, room), 'muted');
  heading.rightAligned(0, figures);
  paintBody(body);
  if (pane.height > 0) paintPane(pane);
  paintFoot(window);
}
