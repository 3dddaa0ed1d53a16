import type { Canvas } from '../../../../class/drawing/canvas';
import type { Span } from '../../../../class/drawing/text';
import type { Picture } from '../../../../class/drawing/picture';
import type { Deal } from '../../../../class/match3/deal';
import type { BejeweledEvent, BejeweledView } from '../../../../class/match3/events';
import type { ModeName } from '../../../../class/match3/modes/mode';
import type { Mode } from '../../../contract/game';
import type { Ending, Stage } from '../../../contract/scene';
import type { Gauge } from '../draw/panel';
import type { MoveAnimation } from '../move-animation';
import type { Message } from '../messages';

export type BejeweledStage = Stage<BejeweledView, BejeweledEvent, Deal>;

/** The words and looks of what a mode adds to the gems. */
export interface TwistLooks {
  owns(view: BejeweledView): boolean;
  /** Adds one of the mode's events to the MoveAnimation of a move. */
  animate(event: BejeweledEvent, motion: MoveAnimation): void;
  drawOver?(picture: Picture, view: BejeweledView): void;
  /** Stands in for the letter above a column. */
  columnMark?(view: BejeweledView, col: number, board: Picture): Span | undefined;
  /** Takes the rest of the panel, under the gauges. */
  paintPanel?(canvas: Canvas, view: BejeweledView, deal: Deal): void;
  /** For the line under the board. `view` is as it stands after the whole move. */
  messageOf(event: BejeweledEvent, view: BejeweledView): Message | undefined;
  /** For the ending. The first is kept with the score. */
  facts(view: BejeweledView): [label: string, value: string][];

  /** For plain mode: an event, whether the brief telling has it too, and where the game stands. */
  describe?(event: BejeweledEvent): string | undefined;
  isBrief?(event: BejeweledEvent): boolean;
  standing?(view: BejeweledView, isBrief: boolean): string;
  /** The letters of the fruit whose swaps a listener should hear of first. */
  wantedFruit?(view: BejeweledView): readonly string[];
}

/** One mode's words and looks. Its rules are in class/match3/modes/. */
export interface BoardMode extends Mode {
  readonly name: ModeName;
  /** For the instructions: what to aim for, and how the game ends. */
  goal(deal: Deal): string;
  /** The figures beside the board, under the score. */
  gauges(view: BejeweledView, deal: Deal): Gauge[];
  /** The art behind the gems. */
  backdrop(view: BejeweledView): string;

  /** The aim in a few words, where it is not just to line up three. */
  readonly lesson?: string;
  /** What else can be typed in plain mode. */
  typedMoves?(deal: Deal): string[];
  /** Finding the swap is the whole game, so none shows itself, and the review's losses are not points. */
  readonly isRiddle?: boolean;
  /** Called as the scene is made, to bind the mode's keys and say its first words. */
  begin?(stage: BejeweledStage, play: (move: string) => void): void;
  /** Draws between the backdrop and the gems. */
  drawBehind?(picture: Picture, view: BejeweledView): void;
  /** Whether the player should feel that time is nearly up. */
  isUrgent?(view: BejeweledView): boolean;
  readonly twist?: TwistLooks;
  ending?(stage: BejeweledStage): Ending;
}
