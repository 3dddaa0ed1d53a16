/** The list of mechanics. The types of deals, views and events follow from it. */
import type { Random } from '../../random';
import type { Board } from '../board/board';
import type { BejeweledView } from '../events';
import { alchemy } from './alchemy';
import { avalanche } from './avalanche';
import { balance } from './balance';
import { bombs } from './bombs';
import { butterflies } from './butterflies';
import { CombinedMechanics } from './combined';
import { duel } from './duel';
import { harvest } from './harvest';
import { ice } from './ice';
import type { Mechanic, MechanicState, MechanicTypes } from './mechanic';
import { mine } from './mine';
import { poker } from './poker';
import { walls } from './walls';

/**
 * Where a mode has several, they act in this order: those that move gems come before those that judge the result.
 * Each is behind a function, so that a game without it starts without loading it.
 */
export const MECHANICS = {
  mine: (): typeof mine => mine,
  walls: (): typeof walls => walls,
  avalanche: (): typeof avalanche => avalanche,
  butterflies: (): typeof butterflies => butterflies,
  poker: (): typeof poker => poker,
  ice: (): typeof ice => ice,
  harvest: (): typeof harvest => harvest,
  alchemy: (): typeof alchemy => alchemy,
  bombs: (): typeof bombs => bombs,
  balance: (): typeof balance => balance,
  duel: (): typeof duel => duel,
};

export type MechanicName = keyof typeof MECHANICS;
type TypesOf<Name extends MechanicName> = NonNullable<ReturnType<(typeof MECHANICS)[Name]>['types']>;
type AllOf<Union> = (Union extends unknown ? (part: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** A deal has the numbers of those that it is played with. */
export type MechanicNumbers = { readonly [Name in MechanicName]?: TypesOf<Name>['numbers'] };
/** Each field is there only with its own mechanic. */
export type MechanicFields = Partial<AllOf<TypesOf<MechanicName>['fields']>>;
export type MechanicEvent = TypesOf<MechanicName>['event'];
export type MechanicEnding = TypesOf<MechanicName>['ending'];

/** Cached, since a simulation asks twice for each of its short games. */
const found = new WeakMap<MechanicNumbers, readonly MechanicName[]>();

export function mechanicsIn(numbers: MechanicNumbers): readonly MechanicName[] {
  const known = found.get(numbers);
  if (known) return known;
  const names = (Object.keys(MECHANICS) as MechanicName[]).filter((name) => numbers[name]);
  found.set(numbers, names);
  return names;
}

/** Rules that have these mechanics, with their usual numbers. */
export function withMechanics(...names: MechanicName[]): MechanicNumbers {
  return Object.fromEntries(names.map((name) => [name, MECHANICS[name]().numbers]));
}

export function stakesOf(numbers: MechanicNumbers): number {
  return Math.max(1, ...mechanicsIn(numbers).map((name) => MECHANICS[name]().stakes));
}

export function stopsRefills(numbers: MechanicNumbers): boolean {
  return mechanicsIn(numbers).some((name) => MECHANICS[name]().stopsRefills);
}

/** All of a deal's mechanics as one, if it has any. Its progress is that of `aim`. */
export function startMechanics(
  numbers: MechanicNumbers,
  board: Board,
  random: Random,
  view?: BejeweledView,
  aim?: MechanicName,
): MechanicState | undefined {
  const names = mechanicsIn(numbers);
  const states = names.map((name) =>
    (MECHANICS[name]() as Mechanic<MechanicTypes>).start(numbers[name] as object, board, random, view),
  );
  return states.length > 1 ? new CombinedMechanics(states, aim && names.indexOf(aim)) : states.at(0);
}
