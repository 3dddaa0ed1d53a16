/** The parts of a Game that outlast one game: what it remembers, how it ranks, and what waits in the menu. */
import type { Canvas } from '../../class/drawing/canvas';
import type { Flags, GameMemory, GameRecord, Note, PlayedGame } from './game';
import type { PageMaker } from './scene';

/** @internal A game that the menu can offer, such as a list of words with some due. */
export interface Shortcut {
  readonly label: string;
  /** A few words on what waits there. */
  readonly about: string;
  readonly mode: string;
  readonly flags: Flags;
  /** It calls for play today, and so belongs on the front page. */
  readonly isDue: boolean;
}

/** @internal What a daily's score is worth. */
export interface Stars<Deal, View> {
  /** The five scores that each earn a star. Where finding them is slow, each call does a little and gives nothing yet. */
  steps(deal: Deal): readonly number[] | undefined;
  /** What the fifth asks for besides its score, in words such as "with no hint". */
  readonly fifth?: { readonly words: string; isMet(view: View): boolean };
}

/** @internal A feat. It keeps the most that any one game made of it, so counting a game twice changes nothing. */
export interface Badge<Subject> {
  /** It is stored, so it never changes. */
  readonly id: string;
  readonly title: string;
  /** The amounts for bronze, silver and gold, or a single one for gold. */
  readonly goals: readonly number[];
  describe(goal: number): string;
  /** An amount, or the names of things collected: those add up over games, and each counts once. */
  measure(subject: Subject): number | readonly string[];
  /** What a collection amounts to, where that is not its size. */
  count?(things: ReadonlySet<string>): number;
  /** The modes that can earn it, where not all can. */
  readonly modes?: readonly string[];
  /** A game with a seed, a flag or help earns nothing, unless that mark or its first word is listed here. */
  readonly allows?: readonly string[];
}

/** @internal A finished game, as its badges see it. */
export interface BadgeInput<Deal, View, Event> {
  readonly mode: string;
  readonly flags: Flags;
  readonly deal: Deal;
  readonly view: View;
  readonly score: number;
  readonly events: readonly Event[];
}

/** @internal How two games on one deal are compared, and made short enough for a challenge code. */
export interface Racing<Deal, View> {
  /** What a race goes by, such as "swap", and how many of them are done. */
  unit(view: View): string;
  unitsDone(view: View): number;
  /** These go by the clock instead. */
  readonly timedModes: readonly string[];
  /** The moves that a code can name by number, where not just the legal ones. Codes depend on this list: never change it. */
  likelyMoves?(view: View, deal: Deal, legal: readonly string[]): readonly string[];
}

export interface LastingParts<Deal, View, Event> {
  /** @internal A few words on a finished game, kept with its score: "level 4", "2 hints". */
  detail?(view: View): string;
  /** @internal Among equal scores, the game with the lower first number ranks higher, then by the second, and so on. */
  tieBreak?(view: View, record: GameRecord<Deal>): readonly number[] | undefined;
  /** @internal Says what those numbers are, as in "1 strike, in 1:32". */
  describeTieBreak?(numbers: readonly number[]): string;
  /** @internal All that a game has given its memory so far. It is asked after each move, and each note is kept once. */
  progress?(played: PlayedGame<Deal, View, Event>): readonly Note[];
  /** @internal `now` is the local time. One whose file is no longer there is not shown. */
  shortcuts?(memory: GameMemory, now: string): readonly Shortcut[];
  /** @internal This game's part in the daily. `share` is one line of emoji and figures, with no spoiler. */
  readonly daily?: {
    on(date: string): { readonly mode: string; readonly flags?: Flags };
    share(view: View, score: number, deal: Deal): string;
    readonly stars?: Stars<Deal, View>;
  };
  /** @internal */
  badges?(): readonly Badge<BadgeInput<Deal, View, Event>>[];
  /** @internal */
  readonly racing?: Racing<Deal, View>;
  /** @internal A page that goes over a finished game. */
  review?(record: GameRecord<Deal>): PageMaker;
  /** @internal Its picture at the front door, in 12×5 cells or more. */
  paintCover?(canvas: Canvas): void;
}
