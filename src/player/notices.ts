/** Passing messages. Whoever has a screen shows them; a warning also goes to stderr, where it outlasts the program. */
import type { Display } from '../../class/display/display';
import { cleanLine } from '../../class/drawing/text';

/** A notice leaves with the first frame after this, so that an idle screen needs no timer. */
const SHOWN_MS = 4000;

export class Notices {
  private readonly queue: string[] = [];
  private readonly warned = new Set<string>();
  private shownSince?: number;

  constructor(private readonly display: Display) {}

  /** Says something on the full screen only. */
  notify(message: string): void {
    if (!this.queue.includes(message)) this.queue.push(message);
    this.display.paintSoon();
  }

  /** Says something once, on every front end. */
  warn(message: string): void {
    if (this.warned.has(message)) return;
    this.warned.add(message);
    this.display.print(`${cleanLine(message)}\n`, 'errors');
    this.notify(message);
  }

  get current(): string | undefined {
    const now = this.display.clock.now();
    if (this.shownSince !== undefined && now - this.shownSince > SHOWN_MS) {
      this.queue.shift();
      this.shownSince = undefined;
    }
    if (this.queue.length > 0) this.shownSince ??= now;
    return this.queue[0];
  }
}
