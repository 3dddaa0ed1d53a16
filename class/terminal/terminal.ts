/** Takes the terminal for a full screen, and gives it back exactly as it was. */
import { closeSync, constants, openSync, readSync, writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { InputDecoder, type Input } from './input';
import { OutputThrottle, RECEIPT } from './output-throttle';
import { atExit, exitAsIfBy } from './shutdown';

// The alternate screen, no cursor, no wrapping at the edge, and marks around pastes.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
// Clearing first is for terminals with no alternate screen, such as GNU screen as it comes.
const LEAVE = '\x1b[m\x1b[H\x1b[J\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';
// Clicks and drags, but no bare motion, in SGR reports; and changes of focus.
const MOUSE_ON = '\x1b[?1000h\x1b[?1002h\x1b[?1006h\x1b[?1004h';
const MOUSE_OFF = '\x1b[?1004l\x1b[?1006l\x1b[?1002l\x1b[?1000l';
const LAST_ANSWERS_MS = 700;

export interface TerminalListener {
  readonly mouse: boolean;
  onInputs(inputs: Input[]): void;
  /** The window was resized or the process continued: what it shows is unknown. */
  onDisturbed(): void;
  /** The bytes that take away the pictures, before the terminal is given back. */
  beforeLeaving(): string;
  /** Text that the program printed while the full screen was up. */
  onPrinted(text: string, stream: 'stdout' | 'stderr'): void;
  /** The terminal has been given back for good, and can take ordinary output again. */
  onClosed(): void;
}

/** Reads standard input as keys, terminal or not. */
export function listenForInput(deliver: (inputs: Input[]) => void, awaitsAnswer = (): boolean => false): void {
  const decoder = new InputDecoder(process.stdin.isTTY === true);
  let waiting: NodeJS.Timeout | undefined;
  process.stdin.setEncoding('utf8').on('data', (chunk: string) => {
    clearTimeout(waiting);
    deliver(decoder.feed(chunk));
    if (decoder.patience === undefined) return;
    // A lone ESC may be the start of that answer.
    const patience = awaitsAnswer() ? Math.max(decoder.patience, LAST_ANSWERS_MS / 2) : decoder.patience;
    // After a busy spell timers run before input is read, so look once more before giving up.
    const mine = (waiting = setTimeout(
      () => setImmediate(() => waiting === mine && deliver(decoder.flush())),
      patience,
    ));
  });
}

function sleep(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

/** Reads until so many receipts have come, so that no answer is left for the shell to take as typing. */
function swallowAnswers(receipts: number): void {
  if (receipts === 0 || process.platform === 'win32') return;
  const descriptor = openSync('/dev/tty', constants.O_RDONLY | constants.O_NONBLOCK);
  const chunk = Buffer.alloc(4096);
  let heard = '';
  for (let waited = 0; waited < LAST_ANSWERS_MS && (heard.match(RECEIPT)?.length ?? 0) < receipts; waited += 2) {
    try {
      heard += chunk.toString('latin1', 0, readSync(descriptor, chunk));
    } catch {
      sleep(2);
    }
  }
  closeSync(descriptor);
}

export class Terminal {
  readonly throttle = new OutputThrottle((bytes) => this.write(bytes));
  private readonly writeThrough = process.stdout.write.bind(process.stdout);

  constructor(private readonly listener: TerminalListener) {
    const releases = [this.capture('stdout'), this.capture('stderr')];
    atExit(() => {
      releases.forEach((release) => release());
      this.leave();
      listener.onClosed();
    });
    this.enter();
    process.stdout.on('resize', () => listener.onDisturbed());
    // The first frame need not wait for this, and keys keep until it is done.
    setImmediate(() => this.listen());
  }

  /** Some terminals report no size at all. */
  get size(): { width: number; height: number } {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  write(bytes: string): void {
    if (process.platform === 'win32') return void this.writeThrough(bytes);
    // Straight to the device: after a signal has cut a write short, the stream would hold back even the way out.
    const buffer = Buffer.from(bytes);
    for (let at = 0; at < buffer.length;) {
      try {
        at += writeSync(process.stdout.fd, buffer, at);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === 'EAGAIN') sleep(1);
        else return void setImmediate(exitAsIfBy, 'SIGHUP');
      }
    }
  }

  /** Stops the job, as Ctrl-Z does outside raw mode, and returns once it is continued. */
  suspend(wholeJob: boolean): void {
    if (process.platform === 'win32') return;
    const handlers = process.listeners('SIGTSTP');
    process.removeAllListeners('SIGTSTP');
    this.leave();
    // Under `npm start` the shell waits for npm, so the whole process group has to stop.
    process.kill(wholeJob ? 0 : process.pid, 'SIGTSTP');
    this.enter();
    for (const handler of handlers) process.on('SIGTSTP', handler);
    // A resize that came while the job was stopped was signalled to the shell, not to us.
    process.kill(process.pid, 'SIGWINCH');
  }

  private listen(): void {
    listenForInput(
      (inputs) => this.listener.onInputs(inputs),
      () => this.throttle.owed > 0,
    );
    // A terminal that closes does not always send SIGHUP.
    for (const event of ['end', 'error']) process.stdin.on(event, () => exitAsIfBy('SIGHUP'));
  }

  private enter(): void {
    process.stdin.setRawMode(true);
    this.write(ENTER + (this.listener.mouse ? MOUSE_ON : ''));
  }

  private leave(): void {
    this.write(this.listener.beforeLeaving() + (this.listener.mouse ? MOUSE_OFF : '') + LEAVE);
    try {
      swallowAnswers(this.throttle.owed);
    } catch {
      // There is no controlling terminal to read.
    }
    this.throttle.settle();
    // A terminal that has closed has no modes to put back.
    if (isatty(0)) process.stdin.setRawMode(false);
  }

  /** Diverts a stream that would scribble on the screen. Returns a way to undo that. */
  private capture(name: 'stdout' | 'stderr'): () => void {
    const stream = process[name];
    const { write } = stream;
    if (stream.isTTY) {
      stream.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
        this.listener.onPrinted(Buffer.from(chunk).toString(), name);
        for (const callback of rest) if (typeof callback === 'function') process.nextTick(callback);
        return true;
      };
    }
    return () => (stream.write = write);
  }
}
