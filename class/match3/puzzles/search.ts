/** Finds the shortest way to empty a board that is not refilled. */
import type { Board } from '../board/board';
import { Cascade } from '../rules/cascade';
import type { Swap } from '../board/cells';
import { FRUITS } from '../board/gems';
import { BASIC } from '../rules/rules';

/** Every built-in puzzle is searched to the end well within this. A board from a file may not be. */
const MOST_POSITIONS = 60_000;

/** `lost`: no order of swaps empties the board. `unknown`: there are too many to try. */
type Solution = Swap[] | 'lost' | 'unknown';

interface Reached {
  readonly board: Board;
  readonly swaps: Swap[];
}

/** Gems go three or more at a time, so the last one or two of a fruit never can. */
export function strandedFruit(board: Board): number | undefined {
  for (let fruit = 1; fruit <= FRUITS.length; fruit++) {
    const { size } = board.cellsOf(fruit);
    if (size === 1 || size === 2) return fruit;
  }
  return undefined;
}

/** Tries all ways of one swap, then all of two, and so on, so the first that works is proved shortest. */
export function solvePuzzle(start: Board): Solution {
  if (start.gems.isEmpty) return [];
  const cascade = new Cascade(BASIC);
  const seen = new Set<string>();
  const next = start.clone();
  let positions = 0;
  for (let frontier: Reached[] = [{ board: start, swaps: [] }]; frontier.length > 0;) {
    const further: Reached[] = [];
    for (const { board, swaps } of frontier) {
      for (const swap of board.findSwaps().list()) {
        if (++positions > MOST_POSITIONS) return 'unknown';
        cascade.play(next.copy(board), swap);
        if (next.gems.isEmpty) return [...swaps, swap];
        if (strandedFruit(next) !== undefined) continue;
        const key = next.fruitKey;
        if (!seen.has(key)) further.push({ board: next.clone(), swaps: [...swaps, swap] });
        seen.add(key);
      }
    }
    frontier = further;
  }
  return 'lost';
}
