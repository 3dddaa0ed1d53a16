import { overlap, type Frame, type Rect } from './frame';
import { cellsOf, cleanLine, graphemes, isSimple, widthOf, type Line } from './text';
import { styleOf, type Color, type Style } from './themes';

const ascii = (): typeof import('./ascii') => require('./ascii');

const BORDERS = { round: '╭╮╰╯─│', heavy: '┏┓┗┛━┃', double: '╔╗╚╝═║' };

function isFill({ bg, inverse }: Style): boolean {
  return bg !== undefined || inverse === true;
}

/** Text without a background of its own takes that of the fill below it. */
function layered(ink: Style, below: Style): Style {
  if (isFill(ink) || !isFill(below)) return ink;
  return { fg: ink.fg ?? below.fg, bg: below.bg, bold: ink.bold ?? below.bold, inverse: below.inverse };
}

/** A rectangle of the frame being drawn, with 0, 0 at its top left. Whatever falls outside it is cut off. */
export class Canvas {
  readonly width: number;
  readonly height: number;

  private constructor(
    readonly target: Frame,
    readonly area: Rect,
    readonly visible: Rect,
  ) {
    this.width = area.width;
    this.height = area.height;
  }

  static of(target: Frame): Canvas {
    const whole = { x: 0, y: 0, width: target.width, height: target.height };
    return new Canvas(target, whole, whole);
  }

  /** Whether symbols and emoji are out of reach. */
  get ascii(): boolean {
    return this.target.appearance.ascii;
  }

  get hasColor(): boolean {
    return this.target.appearance.colors > 0;
  }

  /** A part of this canvas; by default, all that lies right of and below `x`, `y`. */
  region(x: number, y: number, width = this.width - x, height = this.height - y): Canvas {
    const area = { x: this.area.x + x, y: this.area.y + y, width, height };
    return new Canvas(this.target, area, overlap(area, this.visible));
  }

  /** A part of this size in the middle. */
  middle(width: number, height: number): Canvas {
    return this.region(Math.floor((this.width - width) / 2), Math.floor((this.height - height) / 2), width, height);
  }

  /** Writes one line over whatever is there, keeping its background. Returns the column after the last. */
  text(x: number, y: number, line: Line, color: Color = 'text'): number {
    if (typeof line === 'string') return this.write(x, y, line, styleOf(color, 'text', this.target.appearance));
    let column = x;
    for (const span of line) {
      const plain = typeof span === 'string';
      column = this.write(
        column,
        y,
        plain ? span : span[0],
        styleOf(plain ? color : span[1], 'text', this.target.appearance),
      );
    }
    return column;
  }

  centered(y: number, line: Line, color?: Color): void {
    this.text(Math.max(0, Math.floor((this.width - widthOf(line)) / 2)), y, line, color);
  }

  rightAligned(y: number, line: Line, color?: Color): void {
    this.text(this.width - widthOf(line), y, line, color);
  }

  /** Covers the whole canvas; by default, blanks it. */
  fill(color: Color = 'text', char = ' '): void {
    const style = styleOf(color, 'background', this.target.appearance);
    const printed = char === ' ' ? char : this.printable(char);
    const { x, y, width, height } = this.visible;
    for (let row = y; row < y + height && width > 0; row++) this.target.repeat(x, row, width, printed, style);
  }

  /** Fills the upper or lower half of the first row, and keeps the colour of the other half. */
  fillHalf(half: 'upper' | 'lower', color: Color): void {
    const { target, visible } = this;
    const { bg } = styleOf(color, 'background', target.appearance);
    if (bg === undefined || this.ascii || visible.height < 1) return;
    const { chars, styles } = target;
    const start = visible.y * target.width;
    const end = start + visible.x + visible.width;
    for (let at = start + visible.x, next = at; at < end; at = next) {
      while (next < end && chars[next] === chars[at] && styles[next] === styles[at]) next++;
      const other = chars[at] === (half === 'upper' ? '▄' : '▀') ? styles[at].fg : styles[at].bg;
      const asUpper = half === 'upper' && other === undefined;
      const style = half === 'upper' && !asUpper ? { fg: other, bg } : { fg: bg, bg: other };
      target.repeat(at - start, visible.y, next - at, asUpper ? '▀' : '▄', style);
    }
  }

  /** Draws a border along the edge, and returns what lies inside it. */
  frame(color: Color = 'line', border: keyof typeof BORDERS = 'round'): Canvas {
    const [topLeft, topRight, bottomLeft, bottomRight, across, down] = BORDERS[border];
    const span = across.repeat(Math.max(0, this.width - 2));
    this.text(0, 0, topLeft + span + topRight, color);
    this.text(0, this.height - 1, bottomLeft + span + bottomRight, color);
    for (let y = 1; y < this.height - 1; y++) {
      this.text(0, y, down, color);
      this.text(this.width - 1, y, down, color);
    }
    return this.region(1, 1, this.width - 2, this.height - 2);
  }

  /** Runs `action` when the mouse button goes down here, for as long as this frame is on screen. */
  onClick(action: () => void): void {
    this.target.hotspots.push({ area: this.visible, gesture: 'click', action: () => action() });
  }

  /** Keeps the mouse from whatever was painted here before. */
  blockMouse(action = (): void => undefined): void {
    this.onClick(action);
    this.target.hotspots.push({ area: this.visible, gesture: 'drag', action: () => undefined });
  }

  private write(x: number, y: number, raw: string, ink: Style): number {
    const { target, area, visible } = this;
    const text = this.printable(raw);
    const simple = isSimple(text);
    const chars = simple ? text : graphemes(text);
    const row = area.y + y;
    const right = row >= visible.y && row < visible.y + visible.height ? visible.x + visible.width : 0;
    let column = area.x + x;
    for (let index = 0; index < chars.length; index++) {
      const cells = simple ? 1 : cellsOf(chars[index]);
      if (cells > 0 && column >= visible.x && column + cells <= right) {
        target.put(column, row, chars[index], cells, layered(ink, target.styles[row * target.width + column]));
      }
      column += cells;
    }
    return column - area.x;
  }

  private printable(text: string): string {
    const clean = cleanLine(text);
    return this.target.appearance.ascii ? ascii().toAscii(clean) : clean;
  }
}
