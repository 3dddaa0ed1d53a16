/** The computer's choice of swap. Records hold only the player's swaps, so never change its choices. */
import type * as v from 'valibot';
import type { Random } from '../../random';
import type { Swap } from '../board/cells';
import { whole } from '../mechanics/mechanic';
import { anySwap, mostPoints } from '../solver/policies';
import { weighReplies, type Outlook, type Table } from './replies';

export interface Skill {
  /** From 1. */
  readonly level: number;
  /** How many swaps in a hundred it picks blindly. */
  readonly slips: number;
  /** How many refills it imagines for each swap, to see what that would leave. With none it takes the most points. */
  readonly refills: number;
}

/** Weakest first. */
export const SKILLS: readonly Skill[] = [
  { level: 1, slips: 100, refills: 0 },
  { level: 2, slips: 55, refills: 0 },
  { level: 3, slips: 10, refills: 0 },
  { level: 4, slips: 8, refills: 2 },
  { level: 5, slips: 0, refills: 36 },
];
export const COMPUTER_NAMES = ['Pip', 'Clementine', 'Basil', 'Morello', 'Old Quince'];

/** For a turn's first swap. Each extra swap gets half as many as the last, so that a whole turn is within a frame. */
const MOST_POSITIONS = 2500;

export const skillSchema = (): Record<keyof Skill, v.GenericSchema<number>> => ({
  level: whole(1, SKILLS.length),
  slips: whole(0, 100),
  refills: whole(0, 50),
});

/** `earned` is the extra swaps so far in this turn. */
export function chooseSwap(
  table: Table,
  { slips, refills }: Skill,
  random: Random,
  outlook: Outlook,
  earned: number,
): Swap {
  if (random.below(100) < slips) return anySwap(table, random);
  if (refills === 0) return mostPoints(table, random);
  return weighReplies(table, { refills, positions: MOST_POSITIONS / 2 ** earned }, outlook)[0].swap;
}
