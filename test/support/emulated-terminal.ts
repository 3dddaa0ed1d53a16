/** A terminal as a spec sees it: a headless emulator's screen, and ways to type and click. */
import { Unicode11Addon } from '@xterm/addon-unicode11';
import { Terminal } from '@xterm/headless';

export function emulator(cols, rows) {
  const terminal = new Terminal({ cols, rows, allowProposedApi: true });
  terminal.loadAddon(new Unicode11Addon());
  terminal.unicode.activeVersion = '11';
  return terminal;
}

export function clickAt({ x, y }) {
  return `\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`;
}

export abstract class EmulatedTerminal {
  /** Every byte that the program has written. */
  output = '';
  readonly emulator;
  /** Each is called when the screen has taken some output. */
  readonly watchers = new Set();

  constructor(cols, rows) {
    this.emulator = emulator(cols, rows);
  }

  abstract send(...keys);

  /** Milliseconds, by the program's clock. */
  abstract now();

  abstract pass(ms);

  /** Waits until the screen holds some text, matches a pattern, or satisfies a function of its text. */
  abstract waitFor(wanted);

  get lines() {
    const { active } = this.emulator.buffer;
    return Array.from({ length: this.emulator.rows }, (_, y) =>
      active.getLine(active.baseY + y).translateToString(true),
    );
  }

  get text() {
    return this.lines.join('\n');
  }

  cell(x, y) {
    const { active } = this.emulator.buffer;
    return active.getLine(active.baseY + y).getCell(x);
  }

  /** The cell at which `text` first begins. */
  find(text) {
    const { active } = this.emulator.buffer;
    const y = this.lines.findIndex((line) => line.includes(text));
    if (y < 0) throw new Error(`"${text}" is not on the screen:\n${this.text}`);
    let x = 0;
    while (
      this.cell(x, y).getWidth() === 0 ||
      !active
        .getLine(active.baseY + y)
        .translateToString(false, x)
        .startsWith(text)
    )
      x++;
    return { x, y };
  }

  paste(text) {
    this.send(`\x1b[200~${text}\x1b[201~`);
  }

  /** Clicks a cell, `{ x, y }`, or the start of some text. */
  click(target) {
    this.send(clickAt(typeof target === 'string' ? this.find(target) : target));
  }

  waitForGone(text) {
    return this.waitFor((screen) => !screen.includes(text));
  }

  protected shows(wanted) {
    // Half a frame is never shown to a player either.
    if (this.emulator.modes.synchronizedOutputMode) return false;
    return typeof wanted === 'string'
      ? this.text.includes(wanted)
      : wanted instanceof RegExp
        ? wanted.exec(this.text)
        : wanted(this.text);
  }

  protected checkRestored(areModesChanged) {
    const { modes, buffer } = this.emulator;
    const faults = {
      'tty modes changed': areModesChanged,
      'alternate screen on': buffer.active.type !== 'normal',
      'cursor hidden': this.output.lastIndexOf('\x1b[?25l') > this.output.lastIndexOf('\x1b[?25h'),
      'mouse on': modes.mouseTrackingMode !== 'none',
      'paste mode on': modes.bracketedPasteMode,
      'focus reports on': modes.sendFocusMode,
      'frame unfinished': modes.synchronizedOutputMode,
      'wrapping off': !modes.wraparoundMode,
    };
    const found = Object.keys(faults).filter((fault) => faults[fault]);
    if (found.length > 0) throw new Error(`The terminal is left broken: ${found.join(', ')}`);
  }
}
