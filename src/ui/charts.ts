import type { Span } from '../../class/drawing/text';
import type { Color } from '../../class/drawing/themes';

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
