/** Every number that a game depends on. A deal carries its own copy. */
import type { QuestRules } from '../goals/quest';
import type { MechanicNumbers } from '../mechanics';

export interface Rules extends MechanicNumbers {
  /** How many of the fruits new gems are drawn from. */
  readonly fruits: number;
  readonly specials: boolean;
  /** Without refills, the game is won by emptying the board. */
  readonly refills: boolean;
  readonly undo: boolean;
  /** How many times a board with no swap is shuffled before that ends the game; null for always. */
  readonly shuffles: number | null;
  readonly swapLimit: number | null;
  /** Level n takes `base` + n × `step` gems. */
  readonly levels: { readonly base: number; readonly step: number } | null;
  /** The time to begin with, and what each special made adds to it. */
  readonly clock: { readonly ms: number; readonly bonusMs: number } | null;
  readonly quest?: QuestRules;
  readonly points: {
    /** For a run of 3, 4, 5, 6, 7 and 8. */
    readonly runs: readonly number[];
    /** Added to a run for each earlier run of the same move. */
    readonly earlierRun: number;
    /** For a gem outside a run that only flames hit. */
    readonly burnt: number;
    /** For any other gem cleared outside a run. */
    readonly blasted: number;
  };
}

export const FRUIT_COUNTS = { min: 5, max: 10, usual: 7 };

export const BASIC: Rules = {
  fruits: FRUIT_COUNTS.usual,
  specials: false,
  refills: true,
  undo: false,
  shuffles: 0,
  swapLimit: null,
  levels: null,
  clock: null,
  points: { runs: [50, 100, 500, 900, 1300, 1700], earlierRun: 50, burnt: 20, blasted: 50 },
};

export const ENDLESS: Rules = { ...BASIC, specials: true, shuffles: null };
