/** The figures beside the board. */
import type { Canvas } from '../../../../class/drawing/canvas';
import { pad, widthOf, type Line, type Span } from '../../../../class/drawing/text';
import type { Special } from '../../../../class/match3/board/gems';
import { paintBigText } from '../../../ui/big-text';
import { meter } from '../../../ui/charts';
import { SPECIAL_LOOKS } from './gems';

export interface Gauge {
  readonly label: string;
  readonly value: string;
  readonly note?: readonly Span[];
  /** How full its bar is, if it has one. */
  readonly meter?: number;
  /** It is running out. */
  readonly alarm?: boolean;
  /** It stays a line of text where the others are large. */
  readonly small?: boolean;
  /** It takes one row, with no bar and no gap after it. */
  readonly tight?: boolean;
}

const LABEL_WIDTH = 7;
const BLOCK_FIGURE_ROWS = 3;
/** In a lower panel only the score is large. */
const LOW_PANEL_ROWS = 16;
/** Large figures are sized for this, so that a score does not shrink at each new digit. */
const WIDEST_FIGURE = '88,888';

/** Emoji and pictures explain themselves. These marks do not. */
const LEGEND: Record<Special, string> = {
  flame: 'flame: 3×3',
  star: 'star: a cross',
  cube: 'cube: all alike',
  supernova: 'supernova: wide',
};

export function figure(label: string, value: string, ...more: Span[]): Span[] {
  return [[pad(`${label} `, LABEL_WIDTH), 'muted'], [value, 'strong'], ...more];
}

export function legend(): Line[] {
  return (Object.keys(LEGEND) as Special[]).map((special) => {
    const { marks, color } = SPECIAL_LOOKS[special];
    return [
      [`${marks} `, color],
      [LEGEND[special], 'muted'],
    ];
  });
}

/** `beat` swells a figure that is running out. Returns the row after the last. */
export function paintGauges(canvas: Canvas, gauges: readonly Gauge[], beat = 1): number {
  const isBlocks = canvas.target.graphics.look === 'blocks';
  const bigRows = isBlocks ? Math.max(BLOCK_FIGURE_ROWS, Math.round(canvas.height / 9)) : Math.round(canvas.height / 7);
  const isLow = canvas.height < LOW_PANEL_ROWS;
  let y = isLow ? 0 : 1;
  gauges.forEach(({ label, value, note = [], meter: fraction, alarm, small, tight }, index) => {
    const color = alarm ? 'bad' : index === 0 ? 'title' : 'tile';
    const isBig =
      !small &&
      !tight &&
      !(isLow && index > 0) &&
      paintBigText(canvas.region(0, y + 1, canvas.width, bigRows), value, color, WIDEST_FIGURE, alarm ? beat : 1);
    const line: Span[] = isBig ? [[label, 'muted'] as const] : figure(label, value);
    // A figure with no bar has only its own colour to warn with.
    if (alarm && !isBig && fraction === undefined) line[1] = [value, 'bad'];
    const noted = [...line, isBig ? '  ' : ' ', ...note];
    canvas.text(0, y, widthOf(noted) <= canvas.width ? noted : line);
    y += isBig ? bigRows + 1 : 1;
    if (tight) return;
    if (fraction !== undefined) canvas.text(0, y++, meter(fraction, canvas.width - 2, alarm ? 'bad' : 'accent'));
    y++;
  });
  return gauges.at(-1)?.tight ? y + 1 : y;
}
