/** A program that plays: one line to it, one line back. */
import type { ChildProcessByStdio } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import type { Terminal } from '../../../class/terminal/terminal';

export type Cause = 'hung' | 'died' | 'nonsense' | 'illegal' | 'helped';

/** Why a bot lost a game. `detail` completes a sentence that begins with "it". */
export interface Fault {
  readonly cause: Cause;
  readonly detail: string;
}

const LONGEST_LINE = 10_000;
/** An interpreter may take a while to load. */
const STARTING_MS = 2000;
/** Time for a bot to save what it has learnt, once its input has ended. */
const LEAVING_MS = 1000;

/** One run of a bot's command. After a fault, it is of no more use. */
export class BotProcess {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly closed: Promise<void>;
  private readonly forgetExit: () => void;
  private unfinishedLine = '';
  private hasAnswered = false;
  private killed = false;
  private fault?: Fault;
  private waiting?: (answer: string | Fault) => void;

  constructor(
    terminal: Terminal,
    command: string,
    private readonly timeoutMs: number,
  ) {
    this.forgetExit = terminal.atExit(() => this.kill());
    // In a process group of its own, so that whatever it starts can be ended with it.
    const detached = process.platform !== 'win32';
    this.child = process
      .getBuiltinModule('node:child_process')
      .spawn(command, { shell: true, detached, stdio: ['pipe', 'pipe', 'inherit'] });
    this.child.stdout.setEncoding('utf8').on('data', (text: string) => this.read(text));
    // Its exit says more than the broken pipe does.
    this.child.stdin.on('error', () => undefined);
    this.child.on('error', ({ message }) => this.fail('died', `could not be started: ${message}`));
    this.child.on('exit', () => this.kill());
    this.closed = new Promise((resolve) =>
      this.child.on('close', (status, signal) => {
        this.fail('died', signal ? `was ended by ${signal}` : `exited with status ${status}`);
        resolve();
      }),
    );
  }

  ask(line: string): Promise<string | Fault> {
    if (this.fault) return Promise.resolve(this.fault);
    return new Promise((resolve) => {
      const hung = `gave no line in ${this.timeoutMs / 1000} s (does it flush its output?)`;
      // An answer that came while this process was stopped is read before the verdict.
      const giveUp = (): unknown => setImmediate(() => this.waiting === take && this.fail('hung', hung));
      const timer = setTimeout(giveUp, this.timeoutMs + (this.hasAnswered ? 0 : STARTING_MS));
      const take = (answer: string | Fault): void => {
        clearTimeout(timer);
        this.waiting = undefined;
        this.hasAnswered = true;
        resolve(answer);
      };
      this.waiting = take;
      this.child.stdin.write(`${line}\n`);
    });
  }

  /** Ends its input, and then the bot itself if that was not enough. */
  async finish(): Promise<void> {
    this.child.stdin.end();
    let timer: NodeJS.Timeout | undefined;
    await Promise.race([this.closed, new Promise((resolve) => (timer = setTimeout(resolve, LEAVING_MS)))]);
    clearTimeout(timer);
    this.discard();
  }

  discard(): void {
    this.kill();
    this.child.stdin.destroy();
    this.child.stdout.destroy();
  }

  private kill(): void {
    const { pid } = this.child;
    if (this.killed || pid === undefined) return;
    this.killed = true;
    this.forgetExit();
    try {
      if (process.platform !== 'win32') process.kill(-pid, 'SIGKILL');
      else process.getBuiltinModule('node:child_process').spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    } catch {
      // Nothing was left of it.
    }
  }

  private read(text: string): void {
    const lines = (this.unfinishedLine + text).split('\n');
    this.unfinishedLine = lines.pop() ?? '';
    if (this.unfinishedLine.length > LONGEST_LINE) return this.fail('nonsense', 'wrote a line without end');
    const [answer, extra] = lines.map((line) => line.trim()).filter(Boolean);
    if (answer === undefined) return;
    if (extra === undefined && this.waiting) this.waiting(answer);
    else this.fail('nonsense', 'wrote more than one line for a state (notes belong on stderr)');
  }

  private fail(cause: Cause, detail: string): void {
    this.fault ??= { cause, detail };
    this.discard();
    this.waiting?.(this.fault);
  }
}
