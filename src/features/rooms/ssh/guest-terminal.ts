/** The terminal at the far end of an ssh session. */
import type { Socket } from 'node:net';
import { PassThrough, Writable } from 'node:stream';
import type { ServerChannel } from 'ssh2';
import type { Clock } from '../../../../class/clock';
import { EXIT, type Environment, type Size, type Terminal } from '../../../../class/terminal/terminal';
import { Allowance } from './allowance';
import { LIMITS } from './limits';

export interface GuestSetup {
  readonly env: Record<string, string | undefined>;
  /** Missing where the guest has no terminal. */
  size?: Size;
}

/** Dragging a window's corner sends many sizes, and each costs a whole frame. */
const RESIZE_MS = 100;

/** A client whose input is a pipe reports no size. */
function withinLimits({ width, height }: Size): Size {
  return { width: Math.min(width || 80, LIMITS.window.width), height: Math.min(height || 24, LIMITS.window.height) };
}

export class GuestTerminal implements Terminal {
  readonly env: Environment;
  readonly input = new PassThrough();
  readonly output: Writable;
  readonly errors: Terminal['errors'];
  readonly hasKeyboard: boolean;
  readonly hasScreen: boolean;
  size: Size;
  private readonly exitTasks = new Set<() => void>();
  private readonly resizeActions: (() => void)[] = [];
  private hasLeft = false;
  private isRaw = false;
  private newSize?: Size;
  private readonly typed: string[] = [];

  constructor(
    private readonly channel: ServerChannel,
    socket: Socket,
    { env, size }: GuestSetup,
    private readonly clock: Clock,
  ) {
    // Many clients send no locale, and nearly all of them show UTF-8.
    this.env = { LANG: 'C.UTF-8', ...env };
    this.hasKeyboard = this.hasScreen = size !== undefined;
    this.size = withinLimits(size ?? { width: 0, height: 0 });
    this.output = new Writable({
      decodeStrings: false,
      write: (chunk: string | Buffer, _encoding, done) => {
        if (this.output.writableLength + socket.writableLength > LIMITS.backlog) socket.destroy();
        if (socket.destroyed || !channel.writable) return done();
        channel.write(size && typeof chunk === 'string' ? chunk.replaceAll('\n', '\r\n') : chunk);
        // A write's own callback comes a tick later, which would hold back the last words of a host that is ending.
        if (channel.writableLength === 0) done();
        else channel.write('', () => done());
      },
    });
    this.errors = Object.assign(this.output, { isTTY: this.hasScreen });
    const bytes = new Allowance(clock, LIMITS.typedBytes);
    channel.setEncoding('utf8').on('data', (text: string) => {
      if (!bytes.spend(text.length) || this.input.writableLength > LIMITS.typedBytes.atOnce) socket.destroy();
      else if (this.isRaw || !size) this.pass(text);
      else for (const char of text) this.edit(char);
    });
    channel.on('end', () => this.input.end());
    for (const end of [channel, socket]) end.on('close', () => this.exit(EXIT.hungUp));
  }

  setRawMode(on: boolean): void {
    this.isRaw = on;
  }

  onResize(action: () => void): void {
    this.resizeActions.push(action);
  }

  resize(size: Size): void {
    if (!this.newSize)
      this.clock.schedule(RESIZE_MS, () => {
        [this.size, this.newSize] = [withinLimits(this.newSize ?? size), undefined];
        if (!this.hasLeft) for (const action of this.resizeActions) action();
      });
    this.newSize = size;
  }

  atExit(task: () => void): () => void {
    this.exitTasks.add(task);
    return () => this.exitTasks.delete(task);
  }

  exit(status: number): void {
    if (this.hasLeft) return;
    this.hasLeft = true;
    for (const task of [...this.exitTasks].reverse()) {
      try {
        task();
      } catch {
        // The tasks that remain must still run, and one guest's fault must not reach the host.
      }
    }
    this.input.end();
    const { channel, output } = this;
    // `end` would wait for a turn of the event loop, and the host's process may not have another.
    const close = (): void => void (channel.writable && (channel.exit(status), channel.close()));
    if (output.writableLength === 0) close();
    else output.write('', close);
  }

  private pass(text: string): void {
    if (!this.input.writableEnded) this.input.write(text);
  }

  /** Outside raw mode, does what a terminal's driver would: it echoes, erases, ends lines and interrupts. */
  private edit(char: string): void {
    if (char === '\x03' || char === '\x04') this.exit(char === '\x03' ? EXIT.interrupted : 0);
    else if (char === '\r' || char === '\n') {
      this.output.write('\n');
      this.pass(`${this.typed.splice(0).join('')}\n`);
    } else if (char === '\x7f' || char === '\b') {
      if (this.typed.pop()) this.output.write('\b \b');
    } else if (char >= ' ' && this.typed.length < LIMITS.messageLength) {
      this.typed.push(char);
      this.output.write(char);
    }
  }
}
