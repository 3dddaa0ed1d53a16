/** A program in a pseudo-terminal with nothing interpreting its output, so that timings are the program's own. */
import { spawn, type IPty } from '@lydell/node-pty';
import { readFileSync } from 'node:fs';
import { environment } from '../../test/support/command';

const PATIENCE_MS = 20_000;
const CLOCK_TICK_MS = 10;

export function median(values: readonly number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

export class Probe {
  bytes = 0;
  readonly startedAt: number;
  private readonly pty: IPty;
  private readonly exited: Promise<unknown>;
  private listener?: (data: string) => void;

  constructor([file, ...args]: readonly string[], env: Record<string, string> = {}) {
    const options = { cols: 80, rows: 24, env: environment(env) as Record<string, string>, name: 'xterm-256color' };
    this.startedAt = performance.now();
    this.pty = spawn(file, args, options);
    this.exited = new Promise((resolve) => this.pty.onExit(resolve));
    this.pty.onData((data) => {
      this.bytes += Buffer.byteLength(data);
      this.listener?.(data);
    });
  }

  /** Resolves with the moment at which `text`, or with '' anything at all, is next written. */
  sees(text: string): Promise<number> {
    let output = '';
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`The program never wrote "${text}".`)), PATIENCE_MS);
      this.listener = (data) => {
        if (!(output += data).includes(text)) return;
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

  /** Resident memory. This and `cpuMs` read /proc, so they need Linux. */
  get megabytes(): number {
    return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${this.pty.pid}/status`, 'utf8'))?.[1]) / 1024;
  }

  get cpuMs(): number {
    const [user, system] = readFileSync(`/proc/${this.pty.pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13);
    return (Number(user) + Number(system)) * CLOCK_TICK_MS;
  }

  async stop(): Promise<void> {
    this.pty.kill('SIGTERM');
    await this.exited;
  }
}
