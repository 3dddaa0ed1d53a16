import type { Deal } from '../../../../class/match3/deal';
import type { BejeweledView } from '../../../../class/match3/events';
import { modeOf } from '../../../../class/match3/modes';
import { basic } from './basic';
import { butterflies } from './butterflies';
import { ice } from './ice';
import { classic, zen } from './levels';
import { lightning } from './lightning';
import { mine } from './mine';
import type { BoardMode } from './mode';
import { poker } from './poker';
import { puzzle } from './puzzle';
import { sprint } from './sprint';

/** In the menu's order. */
export const BOARD_MODES: readonly BoardMode[] = [
  classic,
  basic,
  zen,
  lightning,
  sprint,
  puzzle,
  butterflies,
  poker,
  mine,
  ice,
];

/** Plain mode has only the view to go by. */
export function twistedModeOf(view: BejeweledView): BoardMode | undefined {
  return BOARD_MODES.find(({ twist }) => twist?.owns(view));
}

export function boardModeOf({ rules }: Deal): BoardMode {
  const { name } = modeOf(rules);
  return BOARD_MODES.find((mode) => mode.name === name) ?? basic;
}
