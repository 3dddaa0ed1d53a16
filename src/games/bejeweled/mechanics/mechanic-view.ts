import type { Canvas } from '../../../../class/drawing/canvas';
import type { Picture, Sprite } from '../../../../class/drawing/picture';
import type { Span } from '../../../../class/drawing/text';
import type { Cell } from '../../../../class/match3/board/cells';
import type { Deal } from '../../../../class/match3/deal';
import type { BejeweledEvent, BejeweledView, EndReason } from '../../../../class/match3/events';
import type { MechanicFields } from '../../../../class/match3/mechanics';
import type { Rules } from '../../../../class/match3/rules/rules';
import type { Host } from '../../../contract/scene';
import type { Piece } from '../draw/gems';
import type { Gauge } from '../draw/panel';
import type { Message } from '../messages';
import type { MoveAnimation } from '../move-animation';

/** How a quest speaks of what a mechanic counts. */
export interface GoalWords {
  /** For the gauge. */
  readonly label: string;
  /** For the map. Without one, the chapter's rival stands there. */
  readonly sign?: Sprite;
  /** Such as "Defuse 12 bombs". */
  task(target: number, rules: Rules): string;
  /** Completes "9 of 12 …". */
  unit(view: BejeweledView): string;
}

/** The looks and words of a mechanic. Its rules are in class/match3/mechanics/. */
export interface MechanicView {
  /** Its rules, for the instructions; and its aim in a few words, for the start of a game. */
  rules(rules: Rules): string;
  readonly lesson: string;
  /** Only with this can it be a quest's aim. */
  readonly goal?: GoalWords;
  /** Called as the scene is made. */
  begin?(host: Host, deal: Deal): void;
  /** Adds one of its events to the animation of a move. */
  animate?(event: BejeweledEvent, motion: MoveAnimation): void;
  /** For what rides on gems: its part of the view once they have moved. `to` gives nothing for a gem that is gone. */
  follow?(this: void, view: BejeweledView, to: (cell: Cell) => Cell | undefined): Partial<BejeweledView>;
  /** For the ending. The first is kept with the score. */
  facts(view: BejeweledView): [label: string, value: string][];
  readonly endings?: Partial<Record<EndReason, string>>;

  /** The figures beside the board. */
  gauges?(view: BejeweledView, rules: Rules): Gauge[];
  /** Takes the rest of the panel, under the gauges. */
  paintPanel?(canvas: Canvas, view: BejeweledView, rules: Rules): void;
  /** The rows that `paintPanel` needs. */
  readonly panelRows?: number;
  drawBehind?(picture: Picture, view: BejeweledView, pieces: readonly Piece[]): void;
  drawOver?(picture: Picture, view: BejeweledView, pieces: readonly Piece[]): void;
  /** Stands in for the letter above a column. */
  columnMark?(view: BejeweledView, col: number, board: Picture): Span | undefined;
  /** For the message line. `view` is as it stands after the whole move. */
  messageOf?(event: BejeweledEvent, view: BejeweledView): Message | undefined;

  /** For plain mode: an event, whether the brief telling has it too, and where the game stands. */
  describe?(event: BejeweledEvent): string | undefined;
  isBrief?(event: BejeweledEvent): boolean;
  standing?(view: BejeweledView, isBrief: boolean): string;
  /** What it has in a cell, such as "wall" or "bomb 5". */
  noteOn?(this: void, view: MechanicFields, cell: string): string | undefined;
  /** A word that is added to a swap in a list of them, such as "digging", where it would cause this event. */
  effectOf?(event: BejeweledEvent): string | undefined;
  /** The letters of the fruit whose swaps a listener should hear of first. */
  wantedFruit?(view: BejeweledView): readonly string[];
}
