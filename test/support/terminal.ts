/** Runs a program in a real pseudo-terminal, and reads its screen through a headless terminal emulator. */
import { spawn } from '@lydell/node-pty';
import { Unicode11Addon } from '@xterm/addon-unicode11';
import { Terminal } from '@xterm/headless';
import { ARCADE, environment, ROOT } from './command';

export const KEY = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  enter: '\r',
  escape: '\x1b',
  tab: '\t',
  backspace: '\x7f',
  ctrlC: '\x03',
  ctrlL: '\x0c',
  ctrlZ: '\x1a',
};

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 20_000);
// A pty can lose a program's last output, so a shell outlives it. The shell also reports on the terminal's modes.
// Once the program has gone, a late Ctrl-C must not end the commands that make the report.
const WRAPPER =
  'trap : INT; before=$(stty -g); "$@"; status=$?; trap "" INT; [ "$before" = "$(stty -g)" ] || echo "[tty changed]"; echo "[exit $status]"; exec sleep 600';

const running = new Set();

export function emulator(cols, rows) {
  const terminal = new Terminal({ cols, rows, allowProposedApi: true });
  terminal.loadAddon(new Unicode11Addon());
  terminal.unicode.activeVersion = '11';
  return terminal;
}

export class TestTerminal {
  /** Every byte that the program has written. */
  output = '';
  readonly env;
  readonly emulator;
  readonly pty;
  readonly exited;
  private waiters = new Set();

  /** With `bare` there is no shell around the command, so `pty.pid` is its own. */
  constructor(command, { cols = 80, rows = 24, env = {}, cwd = ROOT, bare = false, answers = true } = {}) {
    this.env = environment(env);
    this.emulator = emulator(cols, rows);
    const [file, ...args] = bare ? command : ['sh', '-c', WRAPPER, 'sh', ...command];
    this.pty = spawn(file, args, { cols, rows, cwd, env: this.env, name: this.env.TERM });
    this.pty.onData((data) => {
      this.output += data;
      this.emulator.write(data, () => this.waiters.forEach((check) => check()));
    });
    this.emulator.onData((answer) => answers && running.has(this) && this.pty.write(answer));
    this.exited = new Promise((resolve) => this.pty.onExit(resolve));
    running.add(this);
    this.exited.then(() => running.delete(this));
  }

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

  send(...keys) {
    this.pty.write(keys.join(''));
  }

  paste(text) {
    this.send(`\x1b[200~${text}\x1b[201~`);
  }

  /** Clicks a cell, `{ x, y }`, or the start of some text. */
  click(target) {
    this.send(clickAt(typeof target === 'string' ? this.find(target) : target));
  }

  resize(cols, rows) {
    this.emulator.resize(cols, rows);
    this.pty.resize(cols, rows);
  }

  /** Waits until the screen holds some text, matches a pattern, or satisfies a function of its text. */
  waitFor(wanted) {
    const test = () =>
      typeof wanted === 'string'
        ? this.text.includes(wanted)
        : wanted instanceof RegExp
          ? wanted.exec(this.text)
          : wanted(this.text);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`Never saw ${wanted} in:\n${this.text}`)), PATIENCE_MS);
      const check = () => {
        // Half a frame is never shown to a player either.
        const found = !this.emulator.modes.synchronizedOutputMode && test();
        if (!found) return;
        clearTimeout(timer);
        this.waiters.delete(check);
        resolve(found);
      };
      this.waiters.add(check);
      check();
    });
  }

  waitForGone(text) {
    return this.waitFor((screen) => !screen.includes(text));
  }

  /** Waits for the program to end, and gives its exit status. Fails unless it left the terminal as it found it. */
  async exitStatus() {
    // Read from the bytes, because a narrow window wraps the shell's report.
    const [, status] = await this.waitFor(() => /\[exit (\d+)\]/.exec(this.output));
    await new Promise((resolve) => this.emulator.write('', resolve));
    const { modes, buffer } = this.emulator;
    const faults = {
      'tty modes changed': this.output.includes('[tty changed]'),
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
    return Number(status);
  }

  async close() {
    this.pty.kill('SIGHUP');
    await this.exited;
  }
}

export function clickAt({ x, y }) {
  return `\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`;
}

/** Starts `arcade` with these arguments. Give `env: { ARCADE_HOME }` to share a data folder between runs. */
export function startArcade(args, options = {}) {
  return new TestTerminal([...ARCADE, ...args], options);
}

export async function closeTerminals() {
  await Promise.all([...running].map((terminal) => terminal.close()));
}
