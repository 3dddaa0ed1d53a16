import type { Appearance, Style } from './themes';

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Hotspot {
  readonly area: Rect;
  readonly gesture: 'click' | 'drag';
  readonly action: () => void;
}

/** What the right half of a wide character holds. */
export const RIGHT_HALF = '';
const PLAIN: Style = {};

/** One frame in memory: a character and a style for each cell, and the places that take the mouse. */
export class Frame {
  readonly chars: string[];
  readonly styles: Style[];
  hotspots: Hotspot[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
    readonly appearance: Appearance,
  ) {
    this.chars = new Array<string>(width * height).fill(' ');
    this.styles = new Array<Style>(width * height).fill(PLAIN);
  }

  /** Puts a character of one or two cells. */
  put(x: number, y: number, char: string, cells: number, style: Style): void {
    const first = y * this.width + x;
    const last = first + cells - 1;
    this.clearCutHalves(first, last);
    this.chars[last] = RIGHT_HALF;
    this.chars[first] = char;
    this.styles[first] = this.styles[last] = style;
  }

  /** Puts a character of one cell `count` times. */
  repeat(x: number, y: number, count: number, char: string, style: Style): void {
    const first = y * this.width + x;
    this.clearCutHalves(first, first + count - 1);
    this.chars.fill(char, first, first + count);
    this.styles.fill(style, first, first + count);
  }

  /** The topmost hotspot for a gesture at this cell. */
  hotspotAt(x: number, y: number, gesture: Hotspot['gesture']): Hotspot | undefined {
    return this.hotspots.findLast(
      ({ area, gesture: wanted }) =>
        wanted === gesture && x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height,
    );
  }

  /** The rows as text, without styles or trailing spaces. */
  rows(): string[] {
    const { chars, width } = this;
    return Array.from({ length: this.height }, (_, y) =>
      chars
        .slice(y * width, (y + 1) * width)
        .join('')
        .trimEnd(),
    );
  }

  /** Blanks any wide character that these cells would half cover, as no terminal can show that. */
  private clearCutHalves(first: number, last: number): void {
    const { chars } = this;
    if (chars[first] === RIGHT_HALF) chars[first - 1] = ' ';
    if (chars[last + 1] === RIGHT_HALF) chars[last + 1] = ' ';
  }
}
