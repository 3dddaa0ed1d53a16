/** How a game appears on the full screen, and what the arcade does for it there. */
import type { Canvas } from '../../class/drawing/canvas';
import type { Line } from '../../class/drawing/text';
import type { GameEvent, Outcome, Status } from '../../class/engine';
import type { Animation, AnimationRequest } from '../animation/timeline';
import type { Cue } from '../audio/cue';
import type { Flags, TextFile } from './flags';
import type { GameRecord } from './game';
import type { GameMemory } from './memory';

/** What the title row says after the game's name. */
export interface Heading {
  readonly subtitle?: string;
  /** Its right end. */
  readonly figures?: Line;
}

/** What the end screen says besides the score and its rank. */
export interface Ending {
  readonly headline: string;
  /** Label and value, listed under the score. */
  readonly facts?: readonly (readonly [label: string, value: string])[];
  /** Longer matter, which wraps and scrolls. */
  readonly details?: readonly Line[];
  /** Shows the ending as three rows under the scene, in place of a dialog over it. Any key then plays again. */
  readonly banner?: boolean;
  /** What Enter leads to, where that is not the same game again. */
  readonly next?: { readonly label: string; open(): void };
}

/**
 * One game's drawing and keys. A scene is made anew for each game, and binds its keys with `Screen.addCommand` as it
 * is made; the arcade adds `?`, Esc and `q`. A frame is painted after every input and timer.
 */
export interface Scene<Event extends GameEvent = GameEvent> {
  /** Draws between the title row and the key bar: at least 56×18 cells, and 76×22 in a window of 80×24. */
  paint(canvas: Canvas, sidebar?: Canvas): void;
  /**
   * Where the usual `body` is too low, asks for the whole height of the `window`, and so many of its columns. The title
   * and the keys then go beside those, and `paint` gets what is left there as `sidebar`.
   */
  fullHeightWidth?(body: Canvas, window: Canvas): number | undefined;
  /** It still looks well in 52 columns, so a room can put its standings beside it in a usual window. */
  readonly isNarrow?: boolean;
  /** Cells that the last `paint` left empty. A room puts its standings there, if it has no better place. */
  readonly spare?: Canvas;
  /** Takes the events of each move, whoever made it, and those that open a new game. */
  show?(events: readonly Event[]): void;

  /** Without this, the title row has the score. */
  heading?(): Heading;
  /** The game opens, or goes on from a save, only when the player has pressed a key. */
  readonly startsOnKey?: boolean;
  /** Takes pastes and unbound characters, `q` among them, while the game is on. */
  onText?(text: string): void;
  /** Called as each second of a time limit runs out. */
  onSecond?(): void;
  /** Called as help, pause, Ctrl-Z or a small window stops the game. A timer set now runs when it goes on. */
  onPause?(): void;
  /** Called once, when the last move has been shown. The game's keys are unbound by then, and it may bind others. */
  ending?(): Ending;
}

/** A screen of a game's own, other than its scene. Like a scene, it has its own `Screen` and binds its own keys. */
export interface Page extends Pick<Scene, 'paint' | 'fullHeightWidth'> {
  heading(): Heading;
  /** Paragraphs for `?`. */
  readonly help?: readonly string[];
  onWheel?(step: number): void;
}

/** `close` goes back, as Esc does, and then runs `next`. */
export type PageMaker = (host: Host, close: (next?: () => void) => void) => Page;

/** Time, sound and pages. All of it waits while something else is in front, and ends when its screen is left. */
export interface Host {
  /** Starts a stretch of time in which frames are painted. `paint` draws whatever its `time` calls for. */
  animate(request: AnimationRequest): Animation;
  /** Runs `action` after `ms`, in place of any timer of that name. */
  after(name: string, ms: number, action: () => void): void;
  /** Milliseconds since some moment, for dividing long work. */
  now(): number;
  /** The key in force for one that is bound, to name it in a message. */
  keyName(bound: string): string;
  /** Plays notes, mixed with any that are sounding. */
  sound(cue: Cue): void;
  open(page: PageMaker): void;
}

export interface Stage<View = unknown, Event extends GameEvent = GameEvent, Deal = unknown> extends Host {
  readonly status: Status;
  readonly score: number;
  /** The view at this moment of game time. */
  view(): View;
  /** Plays a move and saves it. Animations that may be skipped are finished first; its events go to the scene's `show`. */
  play(move: string): Outcome<Event>;

  /** Whether there is a player to make moves. Without one, a Cursor, buttons and lessons are only in the way. */
  readonly canPlay: boolean;
  /** Whether the player wants help that comes unasked. */
  readonly nudges: boolean;
  readonly record: GameRecord<Deal>;
  readonly memory: GameMemory;
  /** The local time, as the memory has it. */
  readonly localTime: string;
  readonly flags: Flags;
  /** The content of each file flag, where the game has just been dealt from those. */
  readonly files: Readonly<Record<string, TextFile | undefined>>;
  /** Leaves this game, saved, for one of the same mode with other flags. */
  switchTo(flags: Flags): void;
}
