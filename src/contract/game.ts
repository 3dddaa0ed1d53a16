/** What a game gives the arcade. The menu, flags, plain and JSON modes, saves, scores and replay all follow from it. */
import type { Command as Program } from 'commander';
import type { Canvas } from '../../class/drawing/canvas';
import type { Engine, GameEvent, Status } from '../../class/engine';
import type { TimedMove } from '../../class/playthrough';
import type { Random } from '../../class/random';
import type { LastingParts } from './lasting';
import type { PageMaker, Scene, Stage } from './scene';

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

/** A flag of one game. Giving it makes a custom game, which has its own save and is ranked apart. */
export type GameOption = {
  readonly name: string;
  readonly description: string;
  /** The modes that take it, where not all do. Without `--mode`, it chooses the first. */
  readonly modes?: readonly string[];
} & (
  | { readonly kind: 'file' }
  | { readonly kind: 'text' }
  | { readonly kind: 'choice'; readonly choices: readonly string[] }
  /** `usual` is the value that changes nothing: giving it is the same as leaving the flag out. */
  | { readonly kind: 'number'; readonly min: number; readonly max: number; readonly usual?: number }
);

/** Values of a game's own flags. A file is its path. */
export type Flags = Readonly<Record<string, string | number>>;

/** A user's file, decoded, with `\n` line ends. Its text may still hold control characters. */
export interface TextFile {
  readonly name: string;
  readonly text: string;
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
  /** @internal The date whose daily this is. */
  readonly daily?: string;
  /** @internal The local time and the game's memory, as they are when asked. A daily or seeded game gets a blank memory. */
  player(): { readonly now: string; readonly memory: GameMemory };
  /** @internal Tells the player of something skipped, on stderr and in the game. */
  warn(message: string): void;
}

/** Makes the deal for a seed: JSON that fixes everything about the game, tuning numbers included. */
export type Dealer<Deal> = (seed: string, random: Random) => Deal;

/** @internal Asks to leave this game, saved, for one of the same mode with other flags. */
export interface Switch {
  readonly flags: Flags;
}

/** A game in sentences, for plain mode. */
export interface Narrator<View, Event> {
  /** Says what an event means, or nothing. `view` is as it stands after the whole move. */
  event(event: Event, view: View): string | undefined;
  /** Says where the game stands and asks for the next move. `events` are those just told. */
  view(view: View, events: readonly Event[]): string | undefined;
  /**
   * @internal Reads this game's short forms as moves, or as `help`, `quit` or `start`. It sees each line before the
   * shared commands do; undefined leaves the line as typed. A string is an answer to print, and plays nothing.
   */
  parse?(line: string, view: View, status: Status, memory: GameMemory): string[] | string | Switch | undefined;
  /** A whole move in few words, in place of `event` and `view`, for a player at a terminal. A game opens with no events. */
  brief?(events: readonly Event[], view: View): string | undefined;
  /** @internal Whether an event's words must leave a terminal's screen before the player answers. */
  isSecret?(event: Event): boolean;

  /** @internal More to say when the game has ended, before the score. */
  ending?(view: View, isStored: boolean): string[];
}

/** @internal */
export interface GameRecord<Deal = unknown> {
  readonly mode: string;
  readonly seed: string;
  readonly deal: Deal;
  readonly log: readonly TimedMove[];
  /** The date whose daily it is. */
  readonly daily?: string;
  readonly marks: readonly string[];
}

/** @internal JSON values that a game keeps between runs. They are only ever added, so none is lost to a later one. */
export interface GameMemory {
  /** Every value under these keys, oldest first, each with its local time. They come from disk, so check them. */
  recall(...keys: string[]): readonly { readonly key: string; readonly value: unknown; readonly time: string }[];
  remember(key: string, value: unknown): void;
  /** What `work` gives, as JSON. It is run again only when the memory has grown. */
  cached<Value>(name: string, work: () => Value): Value;
}

/** @internal Something for a game's memory. */
export type Note = readonly [key: string, value: unknown];

/** @internal A game as it stands after a move. */
export interface PlayedGame<Deal, View, Event> {
  readonly deal: Deal;
  readonly status: Status;
  readonly marks: readonly string[];
  readonly flags: Flags;
  view(this: void): View;
  /** All of them, in order. They are worked out as they are read, so leave them unread where they are not needed. */
  readonly events: Iterable<Event>;
}

/** @internal What the arcade lends to a command that belongs to one game. */
export interface CommandTools<Deal> {
  /** Reads and checks a record of this game: the file given, or else the last one played. */
  loadRecord(file: string | undefined): GameRecord<Deal>;
  /** Reads a user's file as a flag of kind `file` does. */
  readFile(path: string): TextFile;
  player: DealRequest['player'];
  /** Adds `--plain`, `--json`, `--theme` and the like. */
  addDisplayFlags(command: Program): Program;
  /** Applies those flags and the settings, and says how the user is to be spoken to. */
  prepareDisplay(flags: Record<string, unknown>): 'screen' | 'plain' | 'json';
  /** Takes the full screen, after `prepareDisplay` has chosen that. */
  open(page: PageMaker): void;
}

export interface Game<Deal = unknown, View = unknown, Event extends GameEvent = GameEvent> extends LastingParts<
  Deal,
  View,
  Event
> {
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

  /** Flags of its own, for the command line and the menu. */
  readonly options?: readonly GameOption[];
  /** @internal Command lines for `--help`, without the leading `arcade`, each with what it does. */
  readonly examples?: readonly (readonly [command: string, effect: string])[];
  /** @internal A small picture for the menu: up to 3 rows of up to 30 cells. */
  paintEmblem?(canvas: Canvas): void;
  /** @internal The move that shows a continued game again, where the view alone cannot. */
  readonly recap?: string;
  /** A game makes sound only if it has this, and then gets a mute key. Where sound is part of the play, a missing player is mentioned too. */
  readonly sound?: 'effects' | 'part of play';

  /** @internal Players that are programs, weakest first. Each chooses a move for an engine that this game made. */
  readonly policies?: Readonly<Record<string, (engine: Engine, random: Random) => string>>;
  /** @internal Adds commands that belong to this game alone. */
  addCommands?(program: Program, tools: CommandTools<Deal>): void;
}
