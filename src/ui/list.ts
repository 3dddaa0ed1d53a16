import type Command from '../../class/command';
import type { Canvas } from '../../class/drawing/canvas';
import { textOf, type Line } from '../../class/drawing/text';
import { bind } from './key-bar';

/** Rows of which one is selected. It scrolls to keep that in sight. */
export class List {
  selected = 0;
  private top = 0;
  private rows = 1;

  readonly commands: readonly Command[] = [
    ...bind('up', 'move', () => this.move(-1)),
    ...bind('down', 'move', () => this.move(1)),
    ...bind('pageup', '', () => this.move(-this.rows)),
    ...bind('pagedown', '', () => this.move(this.rows)),
  ];

  constructor(private readonly count: () => number) {}

  /** A single step goes round from one end to the other. */
  move(step: number): void {
    const count = Math.max(1, this.count());
    const wanted = this.selected + step;
    this.selected = Math.abs(step) === 1 ? (wanted + count) % count : Math.max(0, Math.min(count - 1, wanted));
  }

  /** A click selects a row, and then calls `onClick`. The last column is kept for the marks that say there is more. */
  paint(canvas: Canvas, lineOf: (index: number, width: number) => Line, onClick?: () => void, pitch = 1): void {
    const count = this.count();
    const rows = (this.rows = Math.max(1, Math.ceil(canvas.height / pitch)));
    this.selected = Math.max(0, Math.min(this.selected, count - 1));
    this.top = Math.max(0, this.selected - rows + 1, Math.min(this.top, this.selected, count - rows));
    for (let index = this.top; index < Math.min(count, this.top + rows); index++) {
      const row = canvas.region(0, (index - this.top) * pitch, canvas.width - 1, 1);
      const line = lineOf(index, row.width - 3);
      if (index !== this.selected) row.text(2, 0, line);
      else {
        row.fill('selected');
        row.text(0, 0, `▸ ${textOf(line)}`);
      }
      row.onClick(() => {
        this.selected = index;
        onClick?.();
      });
    }
    if (this.top > 0) canvas.rightAligned(0, '↑', 'accent');
    if (this.top + rows < count) canvas.rightAligned((rows - 1) * pitch, '↓', 'accent');
  }
}
