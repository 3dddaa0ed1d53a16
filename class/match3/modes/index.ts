import type { Rules } from '../rules/rules';
import type { Mode, ModeName } from './mode';
import { puzzle } from './puzzle';
import { basic, classic, lightning, sprint, zen } from './scoring';

/** The more particular come first, since a deal is of the first that it fits. */
export const MODES: Record<ModeName, Mode> = { puzzle, lightning, sprint, zen, classic, basic };

const IN_ORDER = Object.values(MODES);

export function modeOf(rules: Rules): Mode {
  return IN_ORDER.find((mode) => mode.fits(rules)) ?? basic;
}
