/** Runs one by one, and the specials that they make. */
import { behind, lowestBit, Step, withoutLowest } from './bits';
import type { Board } from './board';
import { CellSet, colOf, rowOf, type Cell } from './cells';
import { fruitOf, type Special } from './gems';

export interface Run {
  readonly fruit: number;
  readonly length: number;
  readonly cells: CellSet;
  /** Of two, the upper or the left. */
  readonly middle: Cell;
}

export interface Made {
  readonly special: Special;
  readonly cell: Cell;
  readonly fruit: number;
}

/** The runs that `board.findRuns` has just found. */
export function listRuns(board: Board): Run[] {
  const { left, right, across, down } = board;
  const runs: Run[] = [];
  const sameRight = new CellSet(left.sameRight, right.sameRight);
  const sameDown = new CellSet(left.sameDown, right.sameDown);
  const add = (starts: number, offset: Cell, same: CellSet, step: Step): void => {
    for (; starts !== 0; starts = withoutLowest(starts)) {
      const first = offset + lowestBit(starts);
      let length = 3;
      while (same.has(first + (length - 1) * step)) length++;
      const last = first + (length - 1) * step;
      const cells = CellSet.rectangle(rowOf(first), colOf(first), rowOf(last), colOf(last));
      runs.push({ fruit: fruitOf(board.get(first)), length, cells, middle: first + ((length - 1) >> 1) * step });
    }
  };
  // A run starts at each of its line's cells that does not continue the one before.
  add(across.left & ~behind(left.sameRight, 0, Step.Right), 0, sameRight, Step.Right);
  add(across.right & ~behind(right.sameRight, left.sameRight, Step.Right), 32, sameRight, Step.Right);
  add(down.left & ~(left.sameDown << 1), 0, sameDown, Step.Down);
  add(down.right & ~(right.sameDown << 1), 32, sameDown, Step.Down);
  return runs;
}

/** Runs that share cells. */
interface Group {
  cells: CellSet;
  longest: Run;
}

function groupRuns(runs: readonly Run[]): Group[] {
  let groups: Group[] = [];
  for (const run of runs) {
    const joined = { cells: run.cells, longest: run };
    const apart = [joined];
    for (const group of groups) {
      if (group.cells.and(run.cells).isEmpty) apart.push(group);
      else {
        joined.cells = joined.cells.or(group.cells);
        if (group.longest.length > joined.longest.length) joined.longest = group.longest;
      }
    }
    groups = apart;
  }
  return groups;
}

function specialFor(longest: number, crossed: boolean): Special | undefined {
  if (longest >= 6) return 'supernova';
  if (longest === 5) return 'cube';
  if (crossed) return 'star';
  return longest === 4 ? 'flame' : undefined;
}

/** `swapped` holds the two cells of the swap in a move's first step, and nothing in a combo. */
export function specialsMade(board: Board, runs: readonly Run[], swapped: CellSet): Made[] {
  const made: Made[] = [];
  for (const { cells, longest } of groupRuns(runs)) {
    const crossings = cells.and(board.across).and(board.down);
    const special = specialFor(longest.length, !crossings.isEmpty);
    if (!special) continue;
    const cell = cells.and(swapped).list()[0] ?? crossings.list()[0] ?? longest.middle;
    made.push({ special, cell, fruit: longest.fruit });
  }
  return made;
}
