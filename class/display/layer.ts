import type Command from '../command';
import type { Canvas } from '../drawing/canvas';
import type { Input } from '../terminal/input';
import type { ScreenState } from './screen-state';

/** One thing that can be in front: a game, a menu, a dialog. */
export interface Layer {
  paint(canvas: Canvas): void;
  /** The keys that work now. Of two Commands for one key, the later counts. */
  commands(): readonly Command[];
  /** What `Screen` stands for while this is the foremost layer that has one. */
  readonly screen?: ScreenState;
  /** Whether it makes do with a window of any size. */
  readonly fitsAnyWindow?: boolean;
  /** Sees each input first. Returns true to keep it from everything else. */
  intercept?(input: Input): boolean;
  /** Takes pastes, and characters that no Command is bound to. While there is one, `q` is a letter. */
  readonly onText?: ((text: string) => void) | undefined;
  /** Takes the keys that nothing else wants. */
  onKey?(name: string): void;
  onWheel?(step: -1 | 1): void;
  /** The player can no longer act here: another layer is in front, the window is too small, or the job is stopped. */
  onPause?(): void;
  onResume?(): void;
  /** Takes an error that came while its `screen` was in hand. Returns true if it has dealt with it. */
  onError?(error: unknown): boolean;
  /** Takes what the program prints. Without this, it is held back until the terminal is released. */
  onPrinted?(text: string): void;
}
