/** What a player sits at: this process's own terminal, one at the far end of a connection, or one in a spec. */
import type { Readable, Writable } from 'node:stream';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Terminal {
  readonly env: Environment;
  readonly input: Readable;
  readonly output: Writable;
  readonly errors: Writable & { readonly isTTY?: boolean };
  /** False where that side is a pipe or a file. */
  readonly hasKeyboard: boolean;
  readonly hasScreen: boolean;
  /** In cells. */
  readonly size: Size;
  setRawMode(on: boolean): void;
  onResize(action: () => void): void;
  /** Runs `task` when the player leaves, for whatever reason; the last added runs first. Returns a way to withdraw it. */
  atExit(task: () => void): () => void;
  /** Ends the player's visit. Where that does not end the process, the caller goes on, and nothing more is shown. */
  exit(status: number): void;
  /** Only the process's own terminal has this. */
  readonly device?: Device;
}

export interface Device {
  /** Writes at once, even as the process ends. */
  writeNow(bytes: string): void;
  /** Diverts what the program prints, which would scribble on the full screen. Returns a way to undo that. */
  capturePrinting(onPrinted: (text: string, stream: 'output' | 'errors') => void): () => void;
  /** Blocks, reading input, until all of it satisfies `isDone` or `ms` have passed. */
  readUntil(isDone: (heard: string) => boolean, ms: number): void;
  /** Stops the job, as Ctrl-Z does outside raw mode, and returns once it is continued. Windows has neither of these. */
  suspend?(wholeJob: boolean): void;
  onSuspend?(action: () => void): void;
}

/** The exit statuses that a shell gives for these signals. */
export const EXIT = { hungUp: 129, interrupted: 130 };
