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

/** In the order in which they are drawn. A view that has the field is of a game with that mechanic. */
const MECHANIC_VIEWS: Record<MechanicName, { field: keyof MechanicFields; load(): MechanicView }> = {
  mine: { field: 'earth', load: () => mine },
  walls: { field: 'walls', load: () => walls },
  avalanche: { field: 'avalanche', load: () => avalanche },
  alchemy: { field: 'lead', load: () => alchemy },
  balance: { field: 'scale', load: () => balance },
  butterflies: { field: 'freed', load: () => butterflies },
  poker: { field: 'cards', load: () => poker },
  ice: { field: 'ice', load: () => ice },
  harvest: { field: 'harvest', load: () => harvest },
  bombs: { field: 'bombs', load: () => bombs },
  duel: { field: 'rival', load: () => duel },
};

export const mechanicNamed = (name: MechanicName): MechanicView => MECHANIC_VIEWS[name].load();

export function namesIn(view: MechanicFields): MechanicName[] {
  return (Object.keys(MECHANIC_VIEWS) as MechanicName[]).filter(
    (name) => view[MECHANIC_VIEWS[name].field] !== undefined,
  );
}

/** Those of the game that a view is of. */
export function mechanicsOf(view: MechanicFields): MechanicView[] {
  return namesIn(view).map(mechanicNamed);
}

export function mechanicsUnder(rules: Rules): MechanicView[] {
  return mechanicsIn(rules).map(mechanicNamed);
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
