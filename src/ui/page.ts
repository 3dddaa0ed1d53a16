/** The frame around every screen: title row, body, key bar and, when asked for, the console pane. */
import { MINIMUM_SIZE } from '../../class/display/display';
import type { Layer } from '../../class/display/layer';
import type { Canvas } from '../../class/drawing/canvas';
import { spansOf, truncate, widthOf, wrap, type Line } from '../../class/drawing/text';
import type { Scene } from '../contract/scene';
import type { Player } from '../player/player';
import { paintKeyBar } from './key-bar';

export interface TitleRow {
  readonly title: string;
  readonly subtitle?: string;
  readonly figures?: Line;
  /** What the player is up against, such as their best score. Beside a sidebar it takes the place of the figures. */
  readonly aim?: Line;
}

/** A dialog over such a layer keeps its title row. */
export interface PageLayer extends Layer {
  titleRow(width: number): TitleRow;
}

export type Body = Pick<Scene, 'paint' | 'fullHeightWidth'>;

const MARGIN = 2;
const USUAL_SIZE = { width: 80, height: 24 };
/** A wider page would leave the title and the figures far from the game. */
const WIDEST_SHAPE = 3.6;
const PANE_ROWS = { least: 2, most: 10 };
const MOST_NOTICE_ROWS = 3;
const SIDEBAR = { narrowest: 26, widest: 34, gap: 2, headingRows: 3, keyRows: 3 };

function paneRows(height: number): number {
  const spare = height - (height >= USUAL_SIZE.height + 4 ? USUAL_SIZE.height : MINIMUM_SIZE.height);
  return Math.min(PANE_ROWS.most, Math.max(PANE_ROWS.least, spare));
}

function pageParts(window: Canvas, hasPane: boolean): Record<'heading' | 'body' | 'keyBar' | 'pane', Canvas> {
  const height = window.height - (hasPane ? paneRows(window.height) : 0);
  const width = Math.min(window.width, Math.max(USUAL_SIZE.width, Math.round(height * WIDEST_SHAPE))) - 2 * MARGIN;
  const page = window.middle(width, window.height);
  return {
    heading: page.region(0, 0, width, 1),
    body: page.region(0, 1, width, height - 2),
    keyBar: page.region(0, height - 1, width, 1),
    pane: page.region(0, height),
  };
}

function paintPane({ log }: Player, pane: Canvas): void {
  pane.text(0, 0, `── console ${'─'.repeat(pane.width)}`, 'line');
  log.lines
    .slice(1 - pane.height)
    .forEach((line, index) => pane.text(0, index + 1, truncate(line, pane.width), 'muted'));
}

function paintNotice({ notices }: Player, canvas: Canvas, mostRows: number): void {
  const notice = notices.current;
  if (!notice) return;
  const lines = wrap(notice, canvas.width - 2).slice(0, mostRows);
  const strip = canvas.region(0, canvas.height - lines.length);
  strip.fill('notice');
  lines.forEach((line, index) => strip.text(1, index, line));
}

const titleSpan = (title: string): [string, 'title'] => [` ${title.toUpperCase()} `, 'title'];

function paintWithSidebar(
  player: Player,
  page: Canvas,
  width: number,
  { title, subtitle = '', figures, aim }: TitleRow,
  body: Body,
): void {
  const sideWidth = Math.min(SIDEBAR.widest, page.width - width - SIDEBAR.gap);
  const whole = page.middle(width + SIDEBAR.gap + sideWidth, page.height);
  const side = whole.region(width + SIDEBAR.gap, 0);
  const { headingRows, keyRows } = SIDEBAR;
  // Fixed spaces keep the title's margins through the wrapping.
  const heading = wrap([[titleSpan(title)[0].replaceAll(' ', '\xa0'), 'title'], ' ', [subtitle, 'muted']], side.width);
  heading.slice(0, headingRows - 1).forEach((line, y) => side.text(0, y, line));
  side.text(0, 0, [titleSpan(title)]);
  side.text(0, Math.min(heading.length, headingRows - 1), aim ?? figures ?? '');
  const sidebar = side.region(0, headingRows, side.width, side.height - headingRows - keyRows - 1);
  body.paint(whole.region(0, 0, width), sidebar);
  paintKeyBar(player.display, side.region(0, side.height - keyRows));
  paintNotice(player, sidebar, sidebar.height);
}

export function paintPage(player: Player, window: Canvas, titleRow: TitleRow, body: Body): void {
  const { title, subtitle = '', figures = '', aim = '' } = titleRow;
  const parts = pageParts(window, player.log.level !== undefined);
  const { heading, pane } = parts;
  const page = window.region(0, 0, window.width, window.height - pane.height);
  const width = body.fullHeightWidth?.(parts.body, page.region(0, 0, page.width - SIDEBAR.narrowest - SIDEBAR.gap));
  if (pane.height > 0) paintPane(player, pane);
  if (width !== undefined) return paintWithSidebar(player, page, width, titleRow, body);
  const right = [...spansOf(figures), widthOf(figures) > 0 && widthOf(aim) > 0 ? '   ' : '', ...spansOf(aim)];
  const x = heading.text(0, 0, [titleSpan(title)]) + 2;
  const room = heading.width - x - widthOf(right) - 2;
  if (room > 1) heading.text(x, 0, truncate(subtitle, room), 'muted');
  heading.rightAligned(0, right);
  body.paint(parts.body);
  paintKeyBar(player.display, parts.keyBar);
  paintNotice(player, parts.body, MOST_NOTICE_ROWS);
}
