/** One mechanic's count must reach a target before the swaps run out. */
import { swapNamed } from '../board/cells';
import type { MechanicName } from '../mechanics';
import type { Position } from '../rules/position';
import type { Goal } from './goal';
import { highScore } from './high-score';

export interface QuestRules {
  readonly number: number;
  /** The mechanic whose count is the goal. */
  readonly aim: MechanicName;
  readonly target: number;
  /** The swaps that must be left for two stars, and for three. */
  readonly stars: readonly [number, number];
  /** The cells that are cut out of the board. */
  readonly holes: readonly string[];
}

export interface QuestView extends Pick<QuestRules, 'number' | 'aim' | 'target'> {
  /** It stops at the target. */
  progress: number;
  /** From 1 to 3 once it is won, and 0 until then. */
  stars: number;
}

/** For the solver: the progress that one swap must make on average, a win, and how little the score counts. */
const WORTH = { swap: 700, win: 6000, point: 0.1 };
/** A blast does far more for a quest than its points say. */
const SPECIALS = { flame: 350, star: 700, cube: 300, supernova: 1200 };
const SWAPS_TO_USE_ONE = 6;

const questOf = ({ rules }: Position): QuestRules => rules.quest as QuestRules;
const progressOf = (position: Position): number => Math.min(position.mechanic?.progress ?? 0, questOf(position).target);
const isMet = (position: Position): boolean => progressOf(position) === questOf(position).target;

export function starsFor({ stars }: Pick<QuestRules, 'stars'>, swapsLeft: number): number {
  return 1 + stars.filter((needed) => swapsLeft >= needed).length;
}

export const quest: Goal = {
  ...highScore,
  isMet,
  status: (position) => (isMet(position) ? 'won' : highScore.status(position)),

  hint(position) {
    const hint = highScore.hint(position);
    return hint.swap && isMet(position.withoutLuck(swapNamed(hint.swap)))
      ? { ...hint, reason: 'wins the quest' }
      : hint;
  },

  worth(position) {
    const { rules, tally, swapsLeft } = position;
    const done = progressOf(position) / questOf(position).target;
    const won = done === 1 ? WORTH.win + WORTH.swap * (swapsLeft ?? 0) : 0;
    return WORTH.swap * (rules.swapLimit ?? 0) * done + won + WORTH.point * tally.score;
  },

  promise(position) {
    if (position.status !== 'playing') return 0;
    return position.board.weighSpecials(SPECIALS) * Math.min(1, (position.swapsLeft ?? 0) / SWAPS_TO_USE_ONE);
  },

  view(position) {
    const rules = questOf(position);
    const { number, aim, target } = rules;
    const stars = isMet(position) ? starsFor(rules, position.swapsLeft ?? 0) : 0;
    return { quest: { number, aim, progress: progressOf(position), target, stars } };
  },
};
