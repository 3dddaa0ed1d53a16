/** Passing messages. Whoever has a screen shows them; a warning also goes to stderr, where it outlasts the program. */
import { cleanLine } from '../class/drawing/text';

/** A notice leaves with the first frame after this, so that an idle screen needs no timer. */
const SHOWN_SECONDS = 4;

const queue: string[] = [];
const warned = new Set<string>();
let shownSince: number | undefined;
let listener: (() => void) | undefined;

export function onNotice(action: () => void): void {
  listener = action;
}

/** Says something on the full screen only. */
export function notify(message: string): void {
  if (!queue.includes(message)) queue.push(message);
  listener?.();
}

/** Says something once, on every front end. */
export function warn(message: string): void {
  if (warned.has(message)) return;
  warned.add(message);
  process.stderr.write(`${cleanLine(message)}\n`);
  notify(message);
}

export function currentNotice(): string | undefined {
  if (shownSince !== undefined && process.uptime() - shownSince > SHOWN_SECONDS) {
    queue.shift();
    shownSince = undefined;
  }
  if (queue.length > 0) shownSince ??= process.uptime();
  return queue[0];
}
