import type { Canvas } from '../../class/drawing/canvas';
import type { Span } from '../../class/drawing/text';
import type { Color } from '../../class/drawing/themes';
import { formatNumber } from '../text/format';

/** No full block, so that lines on neighbouring rows do not touch. */
const HEIGHTS = '▁▂▃▄▅▆▇';

/** A bar that is `fraction` full. The empty part is a thinner line, so it reads without colour. */
export function meter(fraction: number, width: number, color: Color = 'accent'): Span[] {
  const full = Math.round(Math.min(1, Math.max(0, fraction)) * width);
  return [
    ['━'.repeat(full), color],
    ['─'.repeat(width - full), 'line'],
  ];
}

/** One cell for each value, taller for larger ones. */
export function sparkline(values: readonly number[]): string {
  const lowest = Math.min(...values);
  const range = Math.max(...values) - lowest || 1;
  return values.map((value) => HEIGHTS[Math.round(((value - lowest) / range) * (HEIGHTS.length - 1))]).join('');
}

const EIGHTHS = { blocks: ' ▁▂▃▄▅▆▇█', ascii: ' ___#####' };
const MOST_BINS = 12;

/** Columns that rise from 0 and fill `canvas`. The one at `marked` stands out, and has an arrow in the row below. */
export function paintColumns(canvas: Canvas, values: readonly number[], marked: number, label = ''): void {
  const pitch = Math.max(1, Math.min(5, Math.floor(canvas.width / values.length)));
  const width = Math.max(1, pitch - 1);
  const rows = canvas.height - 1;
  const tops = canvas.ascii ? EIGHTHS.ascii : EIGHTHS.blocks;
  const highest = Math.max(...values) || 1;
  values.forEach((value, index) => {
    const eighths = Math.max(1, Math.round((8 * rows * value) / highest));
    const color = index === marked ? 'accent' : value > 0 ? 'steel' : 'line';
    for (let row = 0; 8 * row < eighths; row++)
      canvas.text(index * pitch, rows - 1 - row, tops[Math.min(8, eighths - 8 * row)].repeat(width), color);
  });
  if (marked < 0) return;
  const x = marked * pitch + ((width - 1) >> 1);
  const fitsRight = x + label.length + 2 <= canvas.width;
  canvas.text(fitsRight ? x : x - label.length - 1, rows, fitsRight ? `▲ ${label}` : `${label} ▲`, 'accent');
}

/** How many of `scores` fall in each stretch from the lowest to the highest, with the stretch of `own` marked. */
export function paintSpread(canvas: Canvas, scores: readonly number[], own: number): void {
  const lowest = scores.reduce((least, score) => Math.min(least, score), own);
  const highest = scores.reduce((most, score) => Math.max(most, score), own);
  const bins = Math.max(1, Math.min(MOST_BINS, canvas.width >> 1, Math.floor(highest - lowest) + 1));
  const binOf = (score: number): number => Math.floor(((score - lowest) * bins) / (highest - lowest + 1));
  const counts = new Array<number>(bins).fill(0);
  for (const score of scores) counts[binOf(score)]++;
  const width = Math.min(5, Math.floor(canvas.width / bins)) * bins - 1;
  paintColumns(canvas.region(0, 0, canvas.width, canvas.height - 1), counts, binOf(own));
  canvas.text(0, canvas.height - 1, formatNumber(lowest), 'muted');
  if (bins > 1) canvas.region(0, 0, width).rightAligned(canvas.height - 1, formatNumber(highest), 'muted');
}

/** A line through one value for each column, from 0 at the bottom to `highest` at the top. */
export function paintCurve(
  canvas: Canvas,
  values: readonly number[],
  highest: number,
  color: Color,
  heavy: boolean,
): void {
  const [across, down, ...corners] = heavy ? '━┃┛┏┓┗' : '─│╯╭╮╰';
  const rows = values.map((value) => Math.round((canvas.height - 1) * (1 - Math.max(0, value) / (highest || 1))));
  rows.forEach((row, x) => {
    const last = rows[x - 1] ?? row;
    if (row === last) return canvas.text(x, row, across, color);
    for (let y = Math.min(row, last); y < Math.max(row, last); y++) canvas.text(x, y, down, color);
    const [leaving, arriving] = row < last ? corners : corners.slice(2);
    canvas.text(x, last, leaving, color);
    canvas.text(x, row, arriving, color);
  });
}
