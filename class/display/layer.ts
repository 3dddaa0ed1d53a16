import type { Canvas } from '../drawing/canvas';

/** One thing that can be in front: a game, a menu, a dialog. Each has its own Commands. */
export interface Layer {
  paint(canvas: Canvas): void;
  /** Whether the layer below shows around this one. */
  readonly overlay?: boolean;
  /** Takes pastes, and characters that no Command is bound to. While there is one, `q` is a letter. */
  readonly onText?: ((text: string) => void) | undefined;
  /** Takes the keys that nothing else wants. */
  onKey?(name: string): void;
  onWheel?(step: -1 | 1): void;
  /** The player can no longer act here: another layer is in front, the window is too small, or the job is stopped. */
  onPause?(): void;
  onResume?(): void;
  /** Takes what the program prints. Without this, it is held back until the terminal is released. */
  onPrinted?(text: string): void;
  /** The least window that it needs, where that is not the usual one. */
  minimumSize?(): { width: number; height: number };
}
