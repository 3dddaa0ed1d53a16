/** A mode is data: its numbers, its mechanics and its goal. Nothing else in the engine asks which mode a game is in. */
import { clearBoard } from './goals/clear-board';
import type { Goal } from './goals/goal';
import { highScore } from './goals/high-score';
import { quest } from './goals/quest';
import { mechanicsIn, withMechanics, type MechanicName } from './mechanics';
import { QUESTS } from './quests/list';
import { rulesOfQuest } from './quests/quest';
import { BASIC, ENDLESS, type Rules } from './rules/rules';

export interface Mode {
  /** What a new deal gets. A stored one brings its own numbers. */
  readonly rules: Rules;
  readonly goal: Goal;
  /** For a mode of numbered games, each with rules of its own. They count from 1. */
  readonly quests?: { readonly count: number; rulesAt(number: number): Rules };
}

const LEVELS = { base: 70, step: 30 };

function forPoints(changes: Partial<Rules>, ...mechanics: MechanicName[]): Mode {
  let rules: Rules | undefined;
  return {
    // Made when it is first asked for, since that loads the mechanics.
    get rules() {
      return (rules ??= { ...ENDLESS, ...changes, ...withMechanics(...mechanics) });
    },
    goal: highScore,
  };
}

const LIST = {
  classic: forPoints({ levels: LEVELS, shuffles: 2 }),
  basic: forPoints(BASIC),
  zen: forPoints({ levels: LEVELS, undo: true }),
  lightning: forPoints({ clock: { ms: 60_000, bonusMs: 5000 } }),
  sprint: forPoints({ swapLimit: 30 }),
  puzzle: { rules: { ...BASIC, refills: false, undo: true }, goal: clearBoard },
  butterflies: forPoints({}, 'butterflies'),
  poker: forPoints({}, 'poker'),
  mine: forPoints({ swapLimit: 40 }, 'mine'),
  ice: forPoints({}, 'ice'),
  quest: {
    rules: ENDLESS,
    goal: quest,
    quests: { count: QUESTS.length, rulesAt: (number: number) => rulesOfQuest(QUESTS[number - 1], number) },
  },
} satisfies Record<string, Mode>;

export type ModeName = keyof typeof LIST;
export const MODES: Record<ModeName, Mode> = LIST;

/** Deals from release 2b3227d and before do not name their mode, and only their numbers tell it. */
export function modeOfOldDeal(rules: Rules): ModeName {
  const [mechanic] = mechanicsIn(rules);
  if (mechanic) return mechanic as ModeName;
  if (!rules.refills) return 'puzzle';
  if (rules.clock) return 'lightning';
  if (rules.swapLimit) return 'sprint';
  return rules.shuffles === null ? 'zen' : rules.levels ? 'classic' : 'basic';
}
