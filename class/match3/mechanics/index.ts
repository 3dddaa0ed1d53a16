/** The list of mechanics. The types of deals, views and events follow from it. */
import type { Random } from '../../random';
import type { Board } from '../board/board';
import type { BejeweledView } from '../events';
import { butterflies } from './butterflies';
import { CombinedMechanics } from './combined';
import { ice } from './ice';
import type { Mechanic, MechanicState, MechanicTypes } from './mechanic';
import { mine } from './mine';
import { poker } from './poker';

/** Where a mode has several, they act in this order. */
export const MECHANICS = { mine, butterflies, poker, ice };

export type MechanicName = keyof typeof MECHANICS;
type TypesOf<Name extends MechanicName> = NonNullable<(typeof MECHANICS)[Name]['types']>;
type AllOf<Union> = (Union extends unknown ? (part: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** A deal has the numbers of those that it is played with. */
export type MechanicNumbers = { readonly [Name in MechanicName]?: TypesOf<Name>['numbers'] };
/** Each field is there only with its own mechanic. */
export type MechanicFields = Partial<AllOf<TypesOf<MechanicName>['fields']>>;
export type MechanicEvent = TypesOf<MechanicName>['event'];
export type MechanicEnding = TypesOf<MechanicName>['ending'];

export function mechanicsIn(numbers: MechanicNumbers): MechanicName[] {
  return (Object.keys(MECHANICS) as MechanicName[]).filter((name) => numbers[name]);
}

/** Rules that have these mechanics, with their usual numbers. */
export function withMechanics(...names: MechanicName[]): MechanicNumbers {
  return Object.fromEntries(names.map((name) => [name, MECHANICS[name].numbers]));
}

export function stakesOf(numbers: MechanicNumbers): number {
  return Math.max(1, ...mechanicsIn(numbers).map((name) => MECHANICS[name].stakes));
}

/** All of a deal's mechanics as one, if it has any. */
export function startMechanics(
  numbers: MechanicNumbers,
  board: Board,
  random: Random,
  view?: BejeweledView,
): MechanicState | undefined {
  const states = mechanicsIn(numbers).map((name) =>
    (MECHANICS[name] as Mechanic<MechanicTypes>).start(numbers[name] as object, board, random, view),
  );
  return states.length > 1 ? new CombinedMechanics(states) : states.at(0);
}
