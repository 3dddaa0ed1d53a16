/** The words and scenery of each mode. Its numbers and mechanics are in class/match3/modes.ts. */
import type { Deal } from '../../../class/match3/deal';
import type { BejeweledEvent, BejeweledView } from '../../../class/match3/events';
import type { ModeName } from '../../../class/match3/modes';
import type { Rules } from '../../../class/match3/rules/rules';
import type { Mode } from '../../contract/game';
import type { Ending, Stage } from '../../contract/scene';
import { countOf } from '../../text/format';
import type { Gauge } from './draw/panel';
import type { Message } from './messages';
import { puzzle } from './puzzles/mode';
import { quest } from './quests/mode';

export type BejeweledStage = Stage<BejeweledView, BejeweledEvent, Deal>;

export interface ModeView extends Omit<Mode, 'name'> {
  /** The art behind the gems. */
  backdrop(view: BejeweledView): string;
  /** For the instructions: what to aim for, where its mechanics do not say. */
  goal?(rules: Rules): string;
  /** The same in a few words, where it is not just to line up three. */
  readonly lesson?: string;
  /** What else can be typed in plain mode. */
  typedMoves?(deal: Deal): string[];
  /** Finding the swap is the whole game, so none shows itself. */
  readonly isRiddle?: boolean;
  /** It is played for a goal, so the review's losses only put the mistakes in order. */
  readonly isNotForPoints?: boolean;
  /** For the title row. */
  subtitle?(view: BejeweledView): string;
  /** What is said as a game opens, in place of its mechanics' lessons. */
  opening?(rules: Rules): Message;
  /** The figures beside the board, in place of the score and the usual ones. */
  gauges?(view: BejeweledView, rules: Rules): Gauge[];
  /** Called as the scene is made, to bind the mode's keys and say its first words. */
  begin?(stage: BejeweledStage, play: (move: string) => void): void;
  ending?(stage: BejeweledStage): Ending;
}

const LEVEL_BACKDROPS = ['dusk', 'lagoon', 'desert', 'aurora', 'volcano', 'forest', 'nebula', 'harbour'];
const MULTIPLIED = 'Points are multiplied by the level.';
const byLevel = ({ level }: BejeweledView): string => LEVEL_BACKDROPS[((level ?? 1) - 1) % LEVEL_BACKDROPS.length];
/** Only the daily sets these modes a limit. */
const withinLimit = ({ swapLimit }: Rules): string => (swapLimit ? `You have ${countOf(swapLimit, 'swap')}.` : '');

/** In the menu's order. */
export const MODE_VIEWS: Record<ModeName, ModeView> = {
  classic: {
    summary: 'Special gems and levels, until no swap is left.',
    goal: ({ shuffles }) =>
      `${MULTIPLIED} The game ends when no swap is left, after ${countOf(shuffles ?? 0, 'spare shuffle')}.`,
    backdrop: byLevel,
  },
  basic: {
    summary: 'Just fruit and combos, until no swap is left.',
    goal: () => 'The game ends when no swap is left.',
    backdrop: () => 'forest',
  },
  zen: {
    summary: 'No end, no hurry, and you can undo.',
    goal: () => `${MULTIPLIED} The game never ends.`,
    backdrop: byLevel,
  },
  lightning: {
    summary: 'Sixty seconds; each special you make adds five.',
    inPlain: 'refused',
    goal: ({ clock }) =>
      `You have ${(clock?.ms ?? 0) / 1000} seconds, and each special you make adds ${(clock?.bonusMs ?? 0) / 1000}.`,
    backdrop: () => 'storm',
  },
  sprint: {
    summary: 'Thirty swaps: make each one count.',
    goal: ({ swapLimit }) => `Score all you can in ${countOf(swapLimit ?? 0, 'swap')}.`,
    backdrop: () => 'lagoon',
  },
  puzzle,
  quest,
  butterflies: { summary: 'Free them before they climb to the spider.', goal: withinLimit, backdrop: () => 'forest' },
  poker: { summary: 'Swaps turn cards. Make hands, dodge skulls.', goal: withinLimit, backdrop: () => 'harbour' },
  mine: {
    summary: 'Dig for gold before your swaps run out.',
    backdrop: ({ depth = 0 }) => (depth < 6 ? 'desert' : 'volcano'),
  },
  ice: { summary: 'Shatter the rising ice with upright runs.', inPlain: 'refused', backdrop: () => 'aurora' },
};

export const MODE_NAMES = Object.keys(MODE_VIEWS) as ModeName[];
