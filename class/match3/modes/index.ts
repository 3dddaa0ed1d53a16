import type { Rules } from '../rules/rules';
import { butterflies } from './butterflies';
import { ice } from './ice';
import { mine } from './mine';
import type { Mode, ModeName } from './mode';
import { poker } from './poker';
import { puzzle } from './puzzle';
import { basic, classic, lightning, sprint, zen } from './scoring';

/** The more particular come first, since a deal is of the first that it fits. */
export const MODES: Record<ModeName, Mode> = {
  butterflies,
  poker,
  mine,
  ice,
  puzzle,
  lightning,
  sprint,
  zen,
  classic,
  basic,
};

const IN_ORDER = Object.values(MODES);

export function modeOf(rules: Rules): Mode {
  return IN_ORDER.find((mode) => mode.fits(rules)) ?? basic;
}
