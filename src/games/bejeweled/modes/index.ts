import type { Deal } from '../../../../class/match3/deal';
import { modeOf } from '../../../../class/match3/modes';
import { basic } from './basic';
import { classic, zen } from './levels';
import { lightning } from './lightning';
import type { BoardMode } from './mode';
import { puzzle } from './puzzle';
import { sprint } from './sprint';

/** In the menu's order. */
export const BOARD_MODES: readonly BoardMode[] = [classic, basic, zen, lightning, sprint, puzzle];

export function boardModeOf({ rules }: Deal): BoardMode {
  const { name } = modeOf(rules);
  return BOARD_MODES.find((mode) => mode.name === name) ?? basic;
}
