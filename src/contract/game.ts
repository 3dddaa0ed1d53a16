/**
 * What a game gives the arcade. The menu, flags, plain and JSON modes, saves, scores and replay all follow from it.
 * The optional parts are beside this file, and in each feature's `part.ts`.
 */
import type { Canvas } from '../../class/drawing/canvas';
import type { Engine, GameEvent } from '../../class/engine';
import type { TimedMove } from '../../class/playthrough';
import type { Random } from '../../class/random';
import type { CommandsPart } from './own-commands';
import type { Flags, GameOption, TextFile } from './flags';
import type { GameMemory, MemoryPart } from './memory';
import type { Narrator } from './narrator';
import type { RankingPart } from './ranking';
import type { Scene, Stage } from './scene';

export interface Game<Deal = unknown, View = unknown, Event extends GameEvent = GameEvent>
  extends RankingPart<Deal, View>, MemoryPart<Deal, View, Event>, CommandsPart<Deal> {
  /** The command that starts it: lower-case letters, digits and hyphens. */
  readonly name: string;
  readonly title: string;
  /** One short sentence, for the menu and `--help`. */
  readonly summary: string;
  /** The first is the default. */
  readonly modes: readonly Mode[];
  /**
   * Paragraphs on how to play: with keys on the full screen, or with typed moves in plain mode. There, the short help
   * is those that have the word "type" in them.
   */
  instructions(deal: Deal, plain: boolean): string[];
  /** Called once before play, and may throw over a bad file. Slow work belongs in the Dealer, which a resumed game never calls. */
  dealer(request: DealRequest): Dealer<Deal>;
  /** Checks the deal of a stored record, which anyone may have written, and throws if it is not sound. */
  checkDeal?(stored: unknown): Deal;
  engine(deal: Deal): Engine<View, Event>;
  readonly narrator: Narrator<View, Event>;
  scene(stage: Stage<View, Event, Deal>): Scene<Event>;

  /** Modes that only a room can deal. */
  readonly roomModes?: readonly Mode[];
  /** Flags of its own, for the command line and the menu. */
  readonly options?: readonly GameOption[];
  /** Its picture in the menu, in 12×5 cells or more. Without this it is shown by its initial. */
  paintCover?(canvas: Canvas): void;
  /** The move that shows a continued game again, where the view alone cannot. */
  readonly recap?: string;
  /** A game makes sound only if it has this, and then gets a mute key. Where sound is part of the play, a missing player is mentioned too. */
  readonly sound?: 'effects' | 'part of play';
}

export interface Mode {
  /** Lower-case letters, digits and hyphens. */
  readonly name: string;
  /** One short sentence, for the menu and `--help`. */
  readonly summary: string;
  /**
   * What plain mode, which has no clock, makes of it: `refused` where only the clock ends it, `untimed` where
   * it loses its time limit, `easier` where sentences give so much away that its results are ranked apart.
   */
  readonly inPlain?: 'refused' | 'untimed' | 'easier';
}

export interface DealRequest {
  readonly mode: string;
  /** Those of the game's `options` that were given. */
  readonly flags: Flags;
  /** The content of each file flag that was given. */
  readonly files: Readonly<Record<string, TextFile | undefined>>;
  /** True under SAMPLE_DATA. */
  readonly sample: boolean;
  /** True in plain mode: the deal must have no time limit. */
  readonly untimed: boolean;
  /** The date whose daily this is. */
  readonly daily?: string;
  /** The local time and the game's memory, as they are when asked. A daily or seeded game gets a blank memory. */
  history(): { readonly now: string; readonly memory: GameMemory };
  /** Tells the player of something skipped, on stderr and in the game. */
  warn(message: string): void;
}

/** Makes the deal for a seed: JSON that fixes everything about the game, tuning numbers included. */
export type Dealer<Deal> = (seed: string, random: Random) => Deal;

/** A game as it is stored: its deal, and the moves made on it. */
export interface GameRecord<Deal = unknown> {
  readonly mode: string;
  readonly seed: string;
  readonly deal: Deal;
  readonly log: readonly TimedMove[];
  /** The date whose daily it is. */
  readonly daily?: string;
  readonly marks: readonly string[];
}

/** Its modes, with those that only a room plays. */
export function allModes({ modes, roomModes = [] }: Game): Mode[] {
  return [...modes, ...roomModes];
}
