/** The part of a Game that adds to the command line. */
import type { Command as Program } from 'commander';
import type { Clock } from '../../class/clock';
import type { Line } from '../../class/drawing/text';
import type { TextFile } from './flags';
import type { DealRequest, GameRecord } from './game';
import type { PageMaker } from './scene';

/** The headings of `arcade --help`, in order, for a command's `helpGroup`. One with no group goes under the last. */
export const HELP_GROUP = {
  play: 'Play',
  friends: 'Play with friends',
  progress: 'Look back',
  bots: 'Bots',
  more: 'More',
} as const;

/** What the arcade lends to a command that belongs to one game. */
export interface CommandTools<Deal> {
  readonly print: {
    lines(lines: readonly Line[]): void;
    json(value: unknown): void;
    /** Writes over the last line of progress, where someone is watching. With no text, it erases that. */
    progress(text?: string): void;
  };
  readonly clock: Clock;
  /** Reads and checks a record of this game: the file given, or else the last one played. */
  loadRecord(file: string | undefined): GameRecord<Deal>;
  /** Reads a user's file as a flag of kind `file` does. */
  readFile(path: string): TextFile;
  readonly history: DealRequest['history'];
  /** Adds `--plain`, `--json`, `--theme` and the like. */
  addDisplayFlags(command: Program): Program;
  /** Applies those flags and the settings, and says how the user is to be spoken to. */
  prepareDisplay(flags: Record<string, unknown>): 'screen' | 'plain' | 'json';
  /** Takes the full screen, after `prepareDisplay` has chosen that. */
  open(page: PageMaker): void;
}

export interface CommandsPart<Deal> {
  /** Command lines for the game's `--help`, without the leading `arcade`, each with what it does. */
  readonly examples?: readonly (readonly [command: string, effect: string])[];
  addCommands?(program: Program, tools: CommandTools<Deal>): void;
}
