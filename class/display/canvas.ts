import { toAscii } from './ascii';
import type { Rect, Sheet } from './sheet';
import { cellsOf, cleanLine, graphemes, spansOf, widthOf, type Line } from './text';
import { styleOf, type Color, type Style } from './themes';

const BORDERS = { round: '╭╮╰╯─│', heavy: '┏┓┗┛━┃', double: '╔╗╚╝═║' };

function overlap(a: Rect, b: Rect): Rect {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  return {
    x,
    y,
    width: Math.min(a.x + a.width, b.x + b.width) - x,
    height: Math.min(a.y + a.height, b.y + b.height) - y,
  };
}

/** A rectangle of the frame being drawn, with 0, 0 at its top left. Whatever falls outside it is cut off. */
export class Canvas {
  readonly width: number;
  readonly height: number;

  private constructor(
    private readonly sheet: Sheet,
    private readonly area: Rect,
    private readonly visible: Rect,
  ) {
    this.width = area.width;
    this.height = area.height;
  }

  /** @internal */
  static of(sheet: Sheet): Canvas {
    const whole = { x: 0, y: 0, width: sheet.width, height: sheet.height };
    return new Canvas(sheet, whole, whole);
  }

  /** A part of this canvas; by default, all that lies right of and below `x`, `y`. */
  region(x: number, y: number, width = this.width - x, height = this.height - y): Canvas {
    const area = { x: this.area.x + x, y: this.area.y + y, width, height };
    return new Canvas(this.sheet, area, overlap(area, this.visible));
  }

  /** A part of this size in the middle. */
  middle(width: number, height: number): Canvas {
    return this.region(Math.floor((this.width - width) / 2), Math.floor((this.height - height) / 2), width, height);
  }

  /** Writes one line over whatever is there, keeping its background. Returns the column after the last. */
  text(x: number, y: number, line: Line, color: Color = 'text'): number {
    const { sheet, area } = this;
    let column = x;
    for (const span of spansOf(line)) {
      const [text, spanColor] = typeof span === 'string' ? [span, color] : span;
      const ink = styleOf(spanColor, 'text', sheet.appearance);
      const opaque = ink.bg !== undefined || ink.inverse;
      for (const char of graphemes(this.printable(text))) {
        const cells = cellsOf(char);
        if (this.shows(column, y) && this.shows(column + cells - 1, y) && cells > 0) {
          const below = sheet.styles[(area.y + y) * sheet.width + area.x + column];
          const onFill = below.bg !== undefined || below.inverse;
          const style: Style =
            onFill && !opaque ? { ...below, fg: ink.fg ?? below.fg, bold: ink.bold ?? below.bold } : ink;
          sheet.put(area.x + column, area.y + y, char, cells, style);
        }
        column += cells;
      }
    }
    return column;
  }

  centered(y: number, line: Line, color?: Color): void {
    this.text(Math.max(0, Math.floor((this.width - widthOf(line)) / 2)), y, line, color);
  }

  /** @internal */
  rightAligned(y: number, line: Line, color?: Color): void {
    this.text(this.width - widthOf(line), y, line, color);
  }

  /** Covers the whole canvas; by default, blanks it. */
  fill(color: Color = 'text', char = ' '): void {
    const style = styleOf(color, 'background', this.sheet.appearance);
    const printed = this.printable(char);
    const { x, y, width, height } = this.visible;
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) this.sheet.put(column, row, printed, 1, style);
    }
  }

  /** @internal Writes block characters in the colour that `fill(color)` gives, to draw part of a row of that fill. */
  shade(x: number, y: number, blocks: string, color: Color): void {
    const { sheet, area } = this;
    const { bg, inverse } = styleOf(color, 'background', sheet.appearance);
    if (sheet.appearance.ascii || (bg === undefined && !inverse)) return;
    [...blocks].forEach((char, index) => {
      if (this.shows(x + index, y)) sheet.put(area.x + x + index, area.y + y, char, 1, { fg: bg });
    });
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
    this.sheet.hotspots.push({ area: this.visible, gesture: 'click', action });
  }

  /** @internal Runs `action` each time the mouse moves here with its button down, and when the button is let go here. */
  onDrag(action: () => void): void {
    this.sheet.hotspots.push({ area: this.visible, gesture: 'drag', action });
  }

  private printable(text: string): string {
    const clean = cleanLine(text);
    return this.sheet.appearance.ascii ? toAscii(clean) : clean;
  }

  private shows(x: number, y: number): boolean {
    const { area, visible } = this;
    const column = area.x + x - visible.x;
    const row = area.y + y - visible.y;
    return column >= 0 && column < visible.width && row >= 0 && row < visible.height;
  }
}
