import type Command from '../../class/command';
import type { Canvas } from '../../class/drawing/canvas';
import { textOf, wrap, type Line } from '../../class/drawing/text';
import { bind } from './key-bar';

/** Wraps each line. One with two spaces in it is a term and its meaning, and hangs from the meaning. */
export function wrapAll(lines: readonly Line[], width: number): Line[] {
  return lines.flatMap((line) => wrap(line, width, /^ *\S.*? {2,}/.exec(textOf(line))?.[0].length ?? 0));
}

/** Shows more lines than there is room for. */
export class Scroller {
  private top = 0;
  private rows = 1;

  /** They are not listed: the marks at the edge say when there is more. */
  readonly commands: readonly Command[] = [
    ...bind('up', '', () => this.scroll(-1)),
    ...bind('down', '', () => this.scroll(1)),
    ...bind('pageup', '', () => this.scroll(-this.rows)),
    ...bind('pagedown', '', () => this.scroll(this.rows)),
  ];

  scroll(step: number): void {
    this.top = Math.max(0, this.top + step);
  }

  /** `marks` is a row outside the text, for the note that there is more. */
  paint(canvas: Canvas, lines: readonly Line[], marks: Canvas): void {
    const hidden = Math.max(0, lines.length - canvas.height);
    this.rows = canvas.height;
    this.top = Math.min(this.top, hidden);
    lines.slice(this.top, this.top + canvas.height).forEach((line, y) => canvas.text(0, y, line));
    const mark = (x: number, label: string, step: number): void => {
      marks.text(x, 0, label, 'accent');
      marks.region(x, 0, label.length, 1).onClick(() => this.scroll(step));
    };
    if (this.top > 0) mark(marks.width - 17, ' ↑ back ', -this.rows);
    if (this.top < hidden) mark(marks.width - 8, ' ↓ more ', this.rows);
  }
}
