import type { Picture } from '../../../../class/drawing/picture';
import type { Deal } from '../../../../class/match3/deal';
import type { BejeweledEvent, BejeweledView } from '../../../../class/match3/events';
import type { ModeName } from '../../../../class/match3/modes/mode';
import type { Mode } from '../../../contract/game';
import type { Ending, Stage } from '../../../contract/scene';
import type { Gauge } from '../draw/panel';

export type BejeweledStage = Stage<BejeweledView, BejeweledEvent, Deal>;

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
  ending?(stage: BejeweledStage): Ending;
}
