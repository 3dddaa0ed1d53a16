/** The three ways of handing samples to another program. */
import type { ChildProcess } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Feed } from './feed';
import { mix, SAMPLE_BYTES, samplesIn, SILENCE, synthesize, toWav, type Manner } from './synth';

export interface Output {
  play(samples: Buffer, manner: Manner): void;
  /** Says that nothing more is coming. `onSuccess` is called if the player then ends well. */
  finish(onSuccess: () => void): void;
  /** Stops at once, and leaves nothing running. */
  close(): void;
}

interface Running {
  readonly stdin: ChildProcess['stdin'];
  /** After this, its end is not reported. */
  kill(): void;
}

/** A player that has stopped reading is sent no more than this. */
const MOST_UNREAD_BYTES = 1 << 19;

/** Every way of failing, in `makeFlags` too, comes to `onEnd`, and never before this returns. */
function launch(command: string, makeFlags: () => readonly string[], onEnd: (succeeded: boolean) => void): Running {
  // Loading it would delay the first frame.
  const { spawn } = require('node:child_process') as typeof import('node:child_process');
  let child: ChildProcess | undefined;
  let killed = false;
  const report = (succeeded: boolean): void => void (killed || onEnd(succeeded));
  try {
    child = spawn(command, makeFlags(), { stdio: ['pipe', 'ignore', 'ignore'], windowsHide: true });
    child.on('error', () => report(false)).on('exit', (status) => report(status === 0));
    // A broken pipe means that the player has ended, which is reported above.
    child.stdin?.on('error', () => undefined);
  } catch {
    setImmediate(report, false);
  }
  return {
    stdin: child?.stdin ?? null,
    kill() {
      killed = true;
      child?.stdin?.destroy();
      // Some players ignore gentler signals while they wait for input.
      if (child?.pid !== undefined) child.kill('SIGKILL');
    },
  };
}

/** One player for the whole game. It ends when its input does, so it cannot outlive even a game that is killed. */
function pipeTo(
  command: string,
  flags: readonly string[],
  onFailure: () => void,
): Omit<Output, 'play'> & { write(data: Buffer | string): void } {
  let onCleanExit = onFailure;
  const { stdin, kill } = launch(
    command,
    () => flags,
    (succeeded) => (succeeded ? onCleanExit() : onFailure()),
  );
  return {
    write(data) {
      if (stdin && stdin.writableLength < MOST_UNREAD_BYTES) stdin.write(data);
    },
    finish(onSuccess) {
      onCleanExit = onSuccess;
      stdin?.end();
    },
    close: kill,
  };
}

/** For a player that reads bare samples. */
export function streamOutput(command: string, flags: readonly string[], onFailure: () => void): Output {
  const { write, finish, close } = pipeTo(command, flags, onFailure);
  const feed = new Feed(write);
  return {
    play: (samples, manner) => feed.play(samples, manner),
    finish,
    close() {
      feed.stop();
      close();
    },
  };
}

/** A player of whole files plays one at a time, so a mixed sound takes with it what is left of the last. */
function withLeftovers(play: (samples: Buffer) => void): Output['play'] {
  let last: { samples: Buffer; at: number } | undefined;
  return (given, manner) => {
    const at = process.uptime() * 1000;
    const left = manner === 'mixed' && last?.samples.subarray(samplesIn(at - last.at) * SAMPLE_BYTES);
    last = {
      samples: left
        ? mix([
            [left, 0],
            [given, 0],
          ])
        : given,
      at,
    };
    play(last.samples);
  };
}

/** For a player that reads a WAV file from each line, in base 64. */
export function lineOutput(command: string, flags: readonly string[], onFailure: () => void): Output {
  const { write, finish, close } = pipeTo(command, flags, onFailure);
  return { play: withLeftovers((samples) => write(`${toWav(samples).toString('base64')}\n`)), finish, close };
}

/** For a player that takes the name of one WAV file, and ends with it. */
export function fileOutput(command: string, onFailure: () => void): Output {
  let folder: string | undefined;
  let running: Running | undefined;
  let onCleanExit: (() => void) | undefined;
  const save = (samples: Buffer): string => {
    folder ??= mkdtempSync(join(tmpdir(), 'arcade-sound-'));
    const path = join(folder, 'sound.wav');
    writeFileSync(path, toWav(samples));
    return path;
  };
  const play = (samples: Buffer): void => {
    running?.kill();
    running = launch(
      command,
      () => [save(samples)],
      (succeeded) => (succeeded ? onCleanExit?.() : onFailure()),
    );
  };
  // Only playing something shows whether it works.
  play(synthesize(SILENCE));
  return {
    play: withLeftovers(play),
    finish: (onSuccess) => (onCleanExit = onSuccess),
    close() {
      running?.kill();
      if (folder) rmSync(folder, { recursive: true, force: true });
    },
  };
}
