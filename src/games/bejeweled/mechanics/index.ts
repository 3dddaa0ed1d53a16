import { mechanicsIn, type MechanicFields, type MechanicName } from '../../../../class/match3/mechanics';
import type { Rules } from '../../../../class/match3/rules/rules';
import { alchemy } from './alchemy';
import { avalanche } from './avalanche';
import { balance } from './balance';
import { bombs } from './bombs';
import { butterflies } from './butterflies';
import { duel } from './duel';
import { harvest } from './harvest';
import { ice } from './ice';
import type { MechanicView } from './mechanic-view';
import { mine } from './mine';
import { poker } from './poker';
import { walls } from './walls';

/** They are drawn in this order. */
export const MECHANIC_VIEWS: Record<MechanicName, MechanicView> = {
  mine,
  walls,
  avalanche,
  alchemy,
  balance,
  butterflies,
  poker,
  ice,
  harvest,
  bombs,
  duel,
};

export function namesIn(view: MechanicFields): MechanicName[] {
  return (Object.keys(MECHANIC_VIEWS) as MechanicName[]).filter(
    (name) => view[MECHANIC_VIEWS[name].field] !== undefined,
  );
}

/** Those of the game that a view is of. */
export function mechanicsOf(view: MechanicFields): MechanicView[] {
  return namesIn(view).map((name) => MECHANIC_VIEWS[name]);
}

export function mechanicsUnder(rules: Rules): MechanicView[] {
  return mechanicsIn(rules).map((name) => MECHANIC_VIEWS[name]);
}

/** What the first of a game's mechanics that has an answer says. */
export function askMechanics<Answer>(
  view: MechanicFields,
  ask: (mechanic: MechanicView) => Answer | undefined,
): Answer | undefined {
  return mechanicsOf(view)
    .map(ask)
    .find((answer) => answer !== undefined);
}
