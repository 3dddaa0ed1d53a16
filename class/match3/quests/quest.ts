/** From a quest as it is written to the rules that it is played by. */
import { cellAt, cellName } from '../board/cells';
import { MECHANICS, type MechanicName, type MechanicNumbers } from '../mechanics';
import { ENDLESS, type Rules } from '../rules/rules';

export interface Quest {
  readonly name: string;
  /** Its mechanics, each with the numbers that differ from the usual. The count of the first is the goal. */
  readonly with: { readonly [Name in MechanicName]?: Partial<MechanicNumbers[Name]> };
  /** By default, every open cell in alchemy. */
  readonly target?: number;
  readonly fruits: number;
  /** The limit of swaps, then how many must be left for two stars and for three. */
  readonly swaps: readonly [limit: number, two: number, three: number];
  /** Eight rows, parted by spaces: `.` is an open cell, `x` a hole, `#` a wall and `2` thick lead. */
  readonly shape?: string;
}

export const aimOf = (quest: Quest): MechanicName => Object.keys(quest.with)[0] as MechanicName;

function cellsMarked({ shape = '' }: Quest, mark: string): string[] {
  return shape
    .split(' ')
    .flatMap((line, row) => [...line].flatMap((sign, col) => (sign === mark ? cellName(cellAt(row, col)) : [])));
}

export function rulesOfQuest(quest: Quest, number: number): Rules {
  const [holes, walls, thick] = ['x', '#', '2'].map((mark) => cellsMarked(quest, mark));
  const { fruits, target = 64 - holes.length - walls.length } = quest;
  const drawn: Quest['with'] = { walls: { cells: walls }, alchemy: { thick }, duel: { target } };
  const mechanics = (Object.keys(quest.with) as MechanicName[]).map(
    (name) => [name, { ...MECHANICS[name]().numbers, ...drawn[name], ...quest.with[name] }] as const,
  );
  const [swapLimit, ...stars] = quest.swaps;
  return {
    ...ENDLESS,
    ...(Object.fromEntries(mechanics) as MechanicNumbers),
    fruits,
    swapLimit,
    quest: { number, aim: aimOf(quest), target, stars, holes },
  };
}
