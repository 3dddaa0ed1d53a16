/** The three ways of handing samples to another program. */
import type { ChildProcess } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Feed } from './feed';
import { synthesize, toWav } from './synth';

export interface Output {
  /** Plays in place of whatever is sounding. Nothing else will be asked for during the first `steadyMs`. */
  play(samples: Buffer, steadyMs: number): void;
  /** Stops at once, and leaves nothing running. */
  close(): void;
}

/** A player that has stopped reading is sent no more than this. */
const MOST_UNREAD_BYTES = 1 << 19;

function launch(command: string, flags: readonly string[], onEnd: (succeeded: boolean) => void): ChildProcess {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- loading it would delay the first frame
  const { spawn } = require('node:child_process') as typeof import('node:child_process');
  const child = spawn(command, flags, { stdio: ['pipe', 'ignore', 'ignore'], windowsHide: true });
  child.on('error', () => onEnd(false)).on('exit', (status) => onEnd(status === 0));
  // A broken pipe means that the player has ended, which is reported above.
  child.stdin?.on('error', () => undefined);
  return child;
}

/** Some players ignore gentler signals while they wait for input. */
function kill(child: ChildProcess): void {
  child.removeAllListeners('exit').removeAllListeners('error');
  child.on('error', () => undefined).stdin?.destroy();
  if (child.pid !== undefined) child.kill('SIGKILL');
}

/** One player for the whole game. It ends when its input does, so it cannot outlive even a killed game. */
function pipeTo(
  command: string,
  flags: readonly string[],
  onFailure: () => void,
): { write(data: Buffer | string): void; close(): void } {
  const child = launch(command, flags, onFailure);
  const { stdin } = child;
  return {
    write: (data) => void (stdin && stdin.writableLength < MOST_UNREAD_BYTES && stdin.write(data)),
    close: () => kill(child),
  };
}

/** For a player that reads bare samples. */
export function streamOutput(
  command: string,
  flags: readonly string[],
  aheadMs: number,
  onFailure: () => void,
): Output {
  const pipe = pipeTo(command, flags, onFailure);
  const feed = new Feed(pipe.write, aheadMs);
  return {
    play: (samples, steadyMs) => feed.play(samples, steadyMs),
    close() {
      feed.stop();
      pipe.close();
    },
  };
}

/** For a player that reads a WAV file from each line, in base 64. */
export function lineOutput(command: string, flags: readonly string[], onFailure: () => void): Output {
  const { write, close } = pipeTo(command, flags, onFailure);
  return { play: (samples) => write(`${toWav(samples).toString('base64')}\n`), close };
}

/** For a player that takes the name of one WAV file, and ends with it. */
export function fileOutput(command: string, onFailure: () => void): Output {
  let folder: string | undefined;
  let playing: ChildProcess | undefined;
  let failing: NodeJS.Immediate | undefined;
  const play = (samples: Buffer): void => {
    if (playing) kill(playing);
    try {
      folder ??= mkdtempSync(join(tmpdir(), 'arcade-sound-'));
      const path = join(folder, 'sound.wav');
      writeFileSync(path, toWav(samples));
      playing = launch(command, [path], (succeeded) => succeeded || onFailure());
    } catch {
      failing ??= setImmediate(onFailure);
    }
  };
  // Only playing something shows whether it works.
  play(synthesize([{ hz: 0, ms: 10 }]));
  return {
    play,
    close() {
      clearImmediate(failing);
      if (playing) kill(playing);
      if (folder) rmSync(folder, { recursive: true, force: true });
    },
  };
}
