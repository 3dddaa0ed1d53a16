/** How a game appears on the full screen, and what the arcade does for it there. */
import type { Canvas } from '../../class/drawing/canvas';
import type { Line } from '../../class/drawing/text';
import type { GameEvent, Outcome, Status } from '../../class/engine';
import type { Frame } from '../animation/timeline';
import type { Flags, GameMemory, GameRecord } from './game';

/** @internal What the end screen says besides the score and its rank. */
export interface Ending {
  readonly headline: string;
  /** Label and value, listed under the score. */
  readonly facts?: readonly (readonly [label: string, value: string])[];
  /** Longer matter, which wraps and scrolls. */
  readonly details?: readonly Line[];
  /** Shows the ending as three rows under the scene, in place of a dialog over it. Any key then plays again. */
  readonly banner?: boolean;
}

/**
 * One game's drawing and keys. A scene is made anew for each game, and binds its keys with `Screen.addCommand` as it
 * is made; the arcade adds `?`, Esc and `q`. A frame is painted after every input and timer.
 */
export interface Scene<Event extends GameEvent = GameEvent> {
  /** Draws between the title row and the key bar: at least 56×18 cells, and 76×22 in a window of 80×24. */
  paint(canvas: Canvas): void;
  /** Takes the events of each move, whoever made it, and those that open a new game. */
  show?(events: readonly Event[]): void;
  /** @internal Follows the mode in the title row. */
  subtitle?(): string;
  /** @internal The right end of the title row. Without this, the score is there. */
  figures?(): Line;
  /** @internal Takes pastes and unbound characters, `q` among them, while the game is on. */
  onText?(text: string): void;
  /** @internal Takes unbound keys. */
  onKey?(name: string): void;
  /** @internal Called as help, pause, Ctrl-Z or a small window stops the game. Frames and timers wait by themselves. */
  onPause?(): void;
  /** @internal */
  onResume?(): void;
  /** @internal Called once, when the last frames have run. The game's keys are unbound by then, and it may bind others. */
  ending?(): Ending;
  /** @internal Called when the scene is left. Its frames and timers end by themselves. */
  dispose?(): void;
}

export interface Stage<View = unknown, Event extends GameEvent = GameEvent, Deal = unknown> {
  readonly status: Status;
  readonly score: number;
  /** The view at this moment of game time. */
  view(): View;
  /** Plays a move and saves it. Frames that may be skipped are finished first; its events go to the scene's `show`. */
  play(move: string): Outcome<Event>;

  /** @internal */
  readonly record: GameRecord<Deal>;
  /** @internal Whether the game is new, was continued from a save (there are no opening events), or is being replayed. */
  readonly origin: 'new' | 'resumed' | 'replay';
  /** @internal Whether the player has just asked for this game from the one before it. */
  readonly again: boolean;
  /** @internal */
  readonly daily: boolean;
  /** @internal The best score that this game will be ranked against. */
  readonly best: number | undefined;

  /** @internal Queues frames. The game clock stands still while they run. */
  animate(frames: readonly Frame[]): void;
  /** @internal */
  readonly animating: boolean;
  /** @internal Drops every queued frame, essential ones too, without showing it. */
  cancelAnimation(): void;
  /** @internal Runs `action` after `ms` of unpaused time, in place of any timer of that name. The game clock runs on. */
  after(name: string, ms: number, action: () => void): void;

  /** @internal */
  readonly settings: { readonly sound: boolean; readonly animation: boolean };
  /** @internal Turns sound on or off, and remembers it. */
  setSound(on: boolean): void;
  /** @internal */
  readonly memory: GameMemory;
  /** @internal Leaves this game, saved, for one of the same mode with other flags. */
  switchTo(flags: Flags): void;
}
