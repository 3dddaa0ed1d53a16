/** Runs a program in a real pseudo-terminal, and reads its screen through a headless terminal emulator. */
import { spawn } from '@lydell/node-pty';
import { ARCADE, environment, ROOT } from './command';
import { EmulatedTerminal } from './emulated-terminal';

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 40_000);
// A pty can lose a program's last output, so a shell outlives it. The shell also reports on the terminal's modes.
// Once the program has gone, a late Ctrl-C must not end the commands that make the report.
const WRAPPER =
  'trap : INT; before=$(stty -g); "$@"; status=$?; trap "" INT; [ "$before" = "$(stty -g)" ] || echo "[tty changed]"; echo "[exit $status]"; exec sleep 600';

const running = new Set();

export class PseudoTerminal extends EmulatedTerminal {
  readonly env;
  readonly pty;
  readonly exited;

  /** With `bare` there is no shell around the command, so `pty.pid` is its own. */
  constructor(command, { cols = 80, rows = 24, env = {}, cwd = ROOT, bare = false, answers = true } = {}) {
    super(cols, rows);
    this.env = environment(env);
    const [file, ...args] = bare ? command : ['sh', '-c', WRAPPER, 'sh', ...command];
    this.pty = spawn(file, args, { cols, rows, cwd, env: this.env, name: this.env.TERM });
    this.pty.onData((data) => {
      this.output += data;
      this.emulator.write(data, () => this.watchers.forEach((check) => check()));
    });
    this.emulator.onData((answer) => answers && running.has(this) && this.pty.write(answer));
    this.exited = new Promise((resolve) => this.pty.onExit(resolve));
    running.add(this);
    this.exited.then(() => running.delete(this));
  }

  send(...keys) {
    this.pty.write(keys.join(''));
  }

  now() {
    return performance.now();
  }

  pass(ms) {
    return new Promise((resolve) => setTimeout(resolve, ms));
  }

  resize(cols, rows) {
    this.emulator.resize(cols, rows);
    this.pty.resize(cols, rows);
  }

  waitFor(wanted) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`Never saw ${wanted} in:\n${this.text}`)), PATIENCE_MS);
      const check = () => {
        const found = this.shows(wanted);
        if (!found) return;
        clearTimeout(timer);
        this.watchers.delete(check);
        resolve(found);
      };
      this.watchers.add(check);
      check();
    });
  }

  /** Waits for the program to end, and gives its exit status. Fails unless it left the terminal as it found it. */
  async exitStatus() {
    // Read from the bytes, because a narrow window wraps the shell's report.
    const [, status] = await this.waitFor(() => /\[exit (\d+)\]/.exec(this.output));
    await new Promise((resolve) => this.emulator.write('', resolve));
    this.checkRestored(this.output.includes('[tty changed]'));
    return Number(status);
  }

  async close() {
    this.pty.kill('SIGHUP');
    await this.exited;
  }
}

/** Starts the built `arcade` with these arguments. Give `env: { ARCADE_HOME }` to share a data folder between runs. */
export function spawnArcade(args, options = {}) {
  return new PseudoTerminal([...ARCADE, ...args], options);
}

export async function closeTerminals() {
  await Promise.all([...running].map((terminal) => terminal.close()));
}
