/** A program in a pseudo-terminal with nothing interpreting its output, so that timings are the program's own. */
import { spawn, type IPty } from '@lydell/node-pty';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { answersTo } from '../../test/support/picture-terminal';
import { environment } from '../../test/support/command';

const PATIENCE_MS = 20_000;
const CLOCK_TICK_MS = 10;

export function median(values: readonly number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

export interface ProbeOptions {
  /** The terminal answers as one whose best look this is. */
  readonly look?: string;
  readonly cols?: number;
  readonly rows?: number;
  readonly bytesPerMs?: number;
}

export class Probe {
  bytes = 0;
  readonly startedAt: number;
  private readonly pty: IPty;
  private readonly exited: Promise<unknown>;
  /** Sees all that arrives. */
  watcher?: (data: string) => void;
  private stopped = false;
  private delivery: Promise<unknown> = Promise.resolve();
  private listener?: (data: string) => void;

  constructor(
    [file, ...args]: readonly string[],
    env: Record<string, string> = {},
    { look = 'blocks', cols = 80, rows = 24, bytesPerMs }: ProbeOptions = {},
  ) {
    const known = environment({ ARCADE_GRAPHICS: undefined, COLORTERM: 'truecolor', ...env }) as Record<string, string>;
    this.startedAt = performance.now();
    this.pty = spawn(file, args, { cols, rows, env: known, name: 'xterm-256color' });
    this.exited = new Promise((resolve) => this.pty.onExit(resolve));
    let freeAt = 0;
    let tail = '';
    const arrive = (data: string): void => {
      // A question may be split between two reads.
      const answers = answersTo(tail + data, look);
      tail = /\x1b\[?$/.exec(data.slice(-2))?.[0] ?? '';
      if (answers && !this.stopped) this.pty.write(answers);
      this.bytes += Buffer.byteLength(data);
      this.watcher?.(data);
      this.listener?.(data);
    };
    this.pty.onData((data) => {
      if (!bytesPerMs) return arrive(data);
      // As ssh does, the link takes any amount at once, and delivers it at its own pace.
      freeAt = Math.max(freeAt, performance.now()) + Buffer.byteLength(data) / bytesPerMs;
      this.delivery = this.delivery
        .then(
          (
            (dueAt) => () =>
              sleep(dueAt - performance.now())
          )(freeAt),
        )
        .then(() => arrive(data));
    });
  }

  /** Resolves with the moment at which `text`, or with '' anything at all, is next written. */
  sees(text: string): Promise<number> {
    let output = '';
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`The program never wrote "${text}".`)), PATIENCE_MS);
      this.listener = (data) => {
        output = output.slice(-text.length) + data;
        if (!output.includes(text)) return;
        resolve(performance.now());
        clearTimeout(timer);
        this.listener = undefined;
      };
    });
  }

  /** Sends keys, and gives the milliseconds until the first answer. */
  async press(keys: string): Promise<number> {
    const answer = this.sees('');
    const sentAt = performance.now();
    this.pty.write(keys);
    return (await answer) - sentAt;
  }

  send(keys: string): void {
    this.pty.write(keys);
  }

  /** Resident memory. This and `cpuMs` read /proc, so they need Linux. */
  get megabytes(): number {
    return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${this.pty.pid}/status`, 'utf8'))?.[1]) / 1024;
  }

  get cpuMs(): number {
    const [user, system] = readFileSync(`/proc/${this.pty.pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13);
    return (Number(user) + Number(system)) * CLOCK_TICK_MS;
  }

  async stop(): Promise<void> {
    // Any gentler signal has it wait for answers that this terminal may never give.
    this.pty.kill('SIGKILL');
    void this.exited.then(() => (this.stopped = true));
    await this.exited;
  }
}
