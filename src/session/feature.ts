/** What a feature adds to the arcade. The commands, menus and front ends know the features only by this. */
import type { Command as Program } from 'commander';
import type Command from '../../class/command';
import type { Line, Span } from '../../class/drawing/text';
import type { Game } from '../contract/game';
import type { Result } from '../store/results';
import type { Summary } from '../store/summary';
import type { StarCount } from '../ui/awards';
import type { Arcade } from './arcade';
import type { Session } from './session';
import type { Setup } from './setup';
import type { Verdict } from './verdict';

export interface Feature {
  /** Games to go after the built-in ones. */
  games?(): readonly Game[];
  addCommands?(program: Program, arcade: Arcade): void;
  readonly menu?: MenuPart;
  readonly plainMenu?: PlainMenuPart;
  /** What sets a game apart as it is dealt. */
  marks?(arcade: Arcade, setup: Setup): string[];
  /** Called when a save is continued from a menu. */
  onContinue?(session: Session): void;
  /** Gives nothing for a game that it has no part in. */
  inGame?(session: Session): GameHooks | undefined;
  readonly dayResult?: DayResultPart;
}

/** What a feature adds to the result of a day's daily. */
export interface DayResultPart {
  /** Sentences for its verdict. */
  sentences(arcade: Arcade, date: string): string[];
  /** A code for the end of its text to share, and a line that says what to do with it. */
  code(arcade: Arcade, date: string): { readonly code: string; readonly about: string } | undefined;
}

export interface MenuItem {
  /** Opens it at once. */
  readonly key: string;
  readonly label: string;
  readonly about?: Line;
  /** The menu opens with the first of these selected, so that Enter does what is waiting. */
  readonly isWaiting?: boolean;
  open(): void;
}

export interface MenuPart {
  /** Something that waits for the player: an item with words on it, and perhaps a short one for the row's right end. */
  row?(arcade: Arcade, summary: Summary): MenuItem[];
  /** Items for the bottom row. */
  tools?(arcade: Arcade): MenuItem[];
  /** For the right end of the title row. */
  figures?(arcade: Arcade, summary: Summary): Line;
  /** Keys for the list of a game's modes. */
  modeKeys?(arcade: Arcade, game: Game, mode: string): Command[];
  /** What a score is worth, for the list of a game's modes. */
  modeStars?(game: Game, mode: string, score: number): StarCount | undefined;
  /** Says whether the text was its own. */
  onPaste?(arcade: Arcade, text: string): boolean;
  readonly help?: string;
}

/** Sentences to say, a game to play, or something that reads the player's lines itself until it is done. */
export type Reply = readonly string[] | Session | Promise<void>;

/** `game` is the one that the first of the words names, if any. */
export type PlainCommand = (arcade: Arcade, words: readonly string[], game?: Game) => Reply;

export interface PlainMenuPart {
  /** By their first word. */
  readonly commands: Readonly<Record<string, PlainCommand>>;
  readonly help: string;
  waiting?(arcade: Arcade): string[];
  /** Sees each line before the commands do. */
  onLine?(arcade: Arcade, line: string): Reply | undefined;
}

/** A feature's part in one game. */
export interface GameHooks {
  /** What the player is up against, for `width` cells of the title row at this moment of game time. */
  aim?(now: number, width: number): Span[] | undefined;
  /** The same, in a sentence. */
  standing?(): string | undefined;
  /** Does a little slow work between frames, and says whether any is left. */
  prepare?(): boolean;
  /** Fields for each line of JSON mode. */
  json?(): Record<string, unknown>;
  /** Fields for the result that is about to be stored. */
  resultFields?(): Partial<Result>;
  /** Called once it is stored, and before it is ranked. */
  onScored?(result: Result): void;
  /** Asked once, when the game has ended. */
  verdict?(): Verdict;
  /** Keys for the end screen. The `main` ones come before the scene's own in the key bar. */
  endKeys?(): { readonly main?: Command[]; readonly others?: Command[] };
  /** A word that plain mode takes once the game has ended, and a sentence that offers it. */
  readonly endWord?: { readonly word: string; offer(): string | undefined; answer(): string[] };
  /** Puts an error of the game's own code in a sentence. The player is then taken back to the menu. */
  explain?(error: unknown): string;
}

/** Several games in a row. */
export interface Series {
  /** The game that follows `finished`, if any. */
  after(finished: Session): { title: string; open(): Session } | undefined;
  /** How they have gone, once one has counted. */
  result(): { show(toMenu: () => void): void; copy(): void } | undefined;
}
