import type { Appearance, Look, Rgb, Style } from './themes';

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Hotspot {
  readonly area: Rect;
  readonly gesture: 'click' | 'drag';
  /** It is given the cell, counted from the window's corner. */
  readonly action: (x: number, y: number) => void;
}

/** A piece of art at a place, in pixels from the window's corner. */
export interface Placement extends Rect {
  readonly art: string;
  readonly tint?: Rgb;
  readonly opacity: number;
}

/** A picture shows in those cells of its area that still have its style: text painted later cuts holes in it. */
export interface PlacedPicture {
  readonly area: Rect;
  readonly style: Style;
  /** From the back to the front. */
  readonly placements: Placement[];
}

/** How pictures are drawn, and how many of their pixels a cell has. */
export interface Graphics {
  readonly look: Look;
  readonly cell: { readonly width: number; readonly height: number };
  /** A cell's height over its width on the screen itself, where the terminal has told it. */
  readonly cellShape?: number;
  /** Whether blocks may divide a cell into 2×3 parts, and not only 2×2. */
  readonly sextants?: boolean;
  /** Whether the terminal has told of a light background. */
  readonly isLight?: boolean;
  /** The terminal has not yet said what it can do, so pictures only keep their places. */
  readonly withheld?: boolean;
}

export const BLOCK_CELL = { width: 4, height: 8 };

export function overlap(a: Rect, b: Rect): Rect {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  return {
    x,
    y,
    width: Math.min(a.x + a.width, b.x + b.width) - x,
    height: Math.min(a.y + a.height, b.y + b.height) - y,
  };
}

export function touches(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** What the right half of a wide character holds. */
export const RIGHT_HALF = '';
const PLAIN: Style = {};
const TEXT_ONLY: Graphics = { look: 'emoji', cell: { width: 1, height: 2 } };

/** One frame in memory: a character and a style for each cell, the pictures, and the places that take the mouse. */
export class Frame {
  readonly chars: string[];
  readonly styles: Style[];
  readonly pictures: PlacedPicture[] = [];
  /** Characters for cells of a picture that have one colour, by the cell's index. */
  readonly watermarks = new Map<number, string>();
  hotspots: Hotspot[] = [];
  /** Whether any Hebrew or Arabic has been put. */
  hasRightToLeft = false;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly appearance: Appearance,
    readonly graphics = TEXT_ONLY,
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
    this.hasRightToLeft ||= char >= '\u05d0' && char < '\u0900';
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
