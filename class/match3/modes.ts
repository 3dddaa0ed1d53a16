/** A mode is data: its numbers, its mechanics and its goal. Nothing else in the engine asks which mode a game is in. */
import { clearBoard } from './goals/clear-board';
import type { Goal } from './goals/goal';
import { highScore } from './goals/high-score';
import { mechanicsIn, withMechanics } from './mechanics';
import { BASIC, ENDLESS, type Rules } from './rules/rules';

export interface Mode {
  /** What a new deal gets. A stored one brings its own numbers. */
  readonly rules: Rules;
  readonly goal: Goal;
}

const LEVELS = { base: 70, step: 30 };
const forPoints = (rules: Partial<Rules>): Mode => ({ rules: { ...ENDLESS, ...rules }, goal: highScore });

export const MODES = {
  classic: forPoints({ levels: LEVELS, shuffles: 2 }),
  basic: forPoints(BASIC),
  zen: forPoints({ levels: LEVELS, undo: true }),
  lightning: forPoints({ clock: { ms: 60_000, bonusMs: 5000 } }),
  sprint: forPoints({ swapLimit: 30 }),
  puzzle: { rules: { ...BASIC, refills: false, undo: true }, goal: clearBoard },
  butterflies: forPoints(withMechanics('butterflies')),
  poker: forPoints(withMechanics('poker')),
  mine: forPoints({ swapLimit: 40, ...withMechanics('mine') }),
  ice: forPoints(withMechanics('ice')),
} satisfies Record<string, Mode>;

export type ModeName = keyof typeof MODES;

/** Deals from release 2b3227d and before do not name their mode, and only their numbers tell it. */
export function modeOfOldDeal(rules: Rules): ModeName {
  const [mechanic] = mechanicsIn(rules);
  if (mechanic) return mechanic as ModeName;
  if (!rules.refills) return 'puzzle';
  if (rules.clock) return 'lightning';
  if (rules.swapLimit) return 'sprint';
  return rules.shuffles === null ? 'zen' : rules.levels ? 'classic' : 'basic';
}
