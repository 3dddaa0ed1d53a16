/** What specials clear when they go off, and the chain that follows. */
import type { Board } from '../board/board';
import { CellSet, colOf, LARGEST_SIDE, rowOf, type Cell } from '../board/cells';
import { Bits, fruitOf, specialOf, type Special } from '../board/gems';

export interface Blast {
  readonly special: Special;
  readonly cell: Cell;
  /** Its own fruit or, for a cube, the one that it clears: none when it clears the board. */
  readonly fruit: number;
  /** All the cells that it covers. */
  readonly reach: CellSet;
  /** The other gems that it hits. */
  readonly hit: CellSet;
}

function reachOf(board: Board, special: Special, cell: Cell, fruit: number): CellSet {
  if (special === 'cube') return fruit === Bits.Empty ? board.gems : board.cellsOf(fruit);
  const [row, col] = [rowOf(cell), colOf(cell)];
  if (special === 'flame') return CellSet.rectangle(row - 1, col - 1, row + 1, col + 1);
  const spread = special === 'star' ? 0 : 1;
  const rows = CellSet.rectangle(row - spread, 0, row + spread, LARGEST_SIDE - 1);
  return rows.or(CellSet.rectangle(0, col - spread, LARGEST_SIDE - 1, col + spread));
}

/**
 * Sets off a swapped cube, then the specials in runs, then those that each blast hits in turn, always in reading
 * order. The order matters only to a cube, which takes the fruit of the first blast to reach it.
 */
export function setOff(board: Board, inRuns: CellSet, swapped: CellSet): Blast[] {
  const blasts: Blast[] = [];
  let waiting = board.specials;
  const light = (cells: CellSet, cubeFruit: number): void => {
    const lit = cells.and(waiting);
    waiting = waiting.without(lit);
    for (const cell of lit.list()) {
      const gem = board.get(cell);
      const special = specialOf(gem) as Special;
      const fruit = special === 'cube' ? cubeFruit : fruitOf(gem);
      const reach = reachOf(board, special, cell, fruit);
      const hit = reach.and(board.gems).without(new CellSet().with(cell));
      blasts.push({ special, cell, fruit, reach, hit });
    }
  };

  const cubes = swapped.and(board.cubes);
  if (!cubes.isEmpty) {
    const [partner] = swapped.without(cubes).list();
    light(cubes, partner === undefined ? Bits.Empty : fruitOf(board.get(partner)));
  }
  light(inRuns, Bits.Empty);
  // The loop also reaches the blasts that it adds.
  for (const { hit, fruit } of blasts) light(hit, fruit);
  return blasts;
}
