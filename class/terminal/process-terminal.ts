/** This process's own terminal and clock. Nothing else touches its standard streams. */
import { closeSync, constants, openSync, readSync, writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import type { Clock } from '../clock';
import { atExit, exit } from './process-exit';
import { EXIT, type Device, type Terminal } from './terminal';

const IS_WINDOWS = process.platform === 'win32';

export const systemClock: Clock = {
  now: () => process.uptime() * 1000,
  date: () => new Date(),
  soon: (action) => void setImmediate(action),
  schedule(ms, action, idle) {
    const dueAt = systemClock.now() + ms;
    let timer: NodeJS.Timeout | undefined;
    // One key may change the next wake many times. Only the last needs a timer, and the frame need not wait for it.
    const setting = setImmediate(() => {
      timer = setTimeout(action, Math.max(0, Math.ceil(dueAt - systemClock.now())));
      if (idle) timer.unref();
    });
    return () => (timer ? clearTimeout(timer) : clearImmediate(setting));
  },
};

function sleep(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

function capture(stream: NodeJS.WriteStream, onPrinted: (text: string) => void): () => void {
  const { write } = stream;
  if (stream.isTTY) {
    stream.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
      onPrinted(Buffer.from(chunk).toString());
      for (const callback of rest) if (typeof callback === 'function') process.nextTick(callback);
      return true;
    };
  }
  return () => (stream.write = write);
}

function suspend(wholeJob: boolean): void {
  const handlers = process.listeners('SIGTSTP');
  process.removeAllListeners('SIGTSTP');
  // Under `npm start` the shell waits for npm, so the whole process group has to stop.
  process.kill(wholeJob ? 0 : process.pid, 'SIGTSTP');
  for (const handler of handlers) process.on('SIGTSTP', handler);
  // A resize that came while the job was stopped was signalled to the shell, not to us.
  process.kill(process.pid, 'SIGWINCH');
}

const device: Device = {
  writeNow(bytes) {
    const { stdout } = process;
    if (IS_WINDOWS) return void Object.getPrototypeOf(stdout).write.call(stdout, bytes);
    // Straight to the device: after a signal has cut a write short, the stream would hold back even the way out.
    const buffer = Buffer.from(bytes);
    for (let at = 0; at < buffer.length;) {
      try {
        at += writeSync(stdout.fd, buffer, at);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === 'EAGAIN') sleep(1);
        else return void setImmediate(exit, EXIT.hungUp);
      }
    }
  },

  capturePrinting(onPrinted) {
    const output = capture(process.stdout, (text) => onPrinted(text, 'output'));
    const errors = capture(process.stderr, (text) => onPrinted(text, 'errors'));
    return () => [output, errors].forEach((release) => release());
  },

  readUntil(isDone, ms) {
    let descriptor: number;
    try {
      descriptor = openSync('/dev/tty', constants.O_RDONLY | constants.O_NONBLOCK);
    } catch {
      // There is no controlling terminal to read, or this is Windows.
      return;
    }
    const chunk = Buffer.alloc(4096);
    for (let heard = '', waited = 0; waited < ms && !isDone(heard); waited += 2) {
      try {
        heard += chunk.toString('latin1', 0, readSync(descriptor, chunk));
      } catch {
        sleep(2);
      }
    }
    closeSync(descriptor);
  },

  ...(!IS_WINDOWS && { suspend, onSuspend: (action: () => void) => process.on('SIGTSTP', action) }),
};

/** Node makes each standard stream when it is first touched, which takes time, so these are getters. */
export const processTerminal: Terminal = {
  env: process.env,
  get input() {
    return process.stdin;
  },
  get output() {
    return process.stdout;
  },
  get errors() {
    return process.stderr;
  },
  hasKeyboard: isatty(0),
  hasScreen: isatty(1),
  // Some terminals report no size at all.
  get size() {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  },
  // A terminal that has closed has no modes to set.
  setRawMode: (on) => void (isatty(0) && process.stdin.setRawMode(on)),
  onResize: (action) => void process.stdout.on('resize', action),
  atExit,
  exit,
  device,
};
