/** Lays out gems so that no run stands and a swap does. */
import type { Random } from '../../random';
import { Step } from './bits';
import { Board } from './board';
import { cellAt, colOf, LARGEST_SIDE, rowOf, type Cell, type CellSet } from './cells';
import { Bits, fruitOf, specialOf, type Gem } from './gems';

/** Enough that a shuffle which can be done practically always is. */
const SHUFFLE_TRIES = 300;
/** Only a shape with no room for any swap comes near this. */
const DEAL_TRIES = 2000;

/** The fruit in the cells laid so far, which are those above and to the left. */
const laid = new Uint8Array(LARGEST_SIDE * LARGEST_SIDE);

function completesRun(cell: Cell, fruit: number): boolean {
  return (
    (rowOf(cell) >= 2 && laid[cell - Step.Down] === fruit && laid[cell - 2 * Step.Down] === fruit) ||
    (colOf(cell) >= 2 && laid[cell - Step.Right] === fruit && laid[cell - 2 * Step.Right] === fruit)
  );
}

/** Fills the board cell by cell, and says whether it can be played. `choose` gives nothing when no gem fits. */
function lay(board: Board, choose: (cell: Cell) => Gem | undefined): boolean {
  for (let row = 0; row < board.rows; row++) {
    for (let col = 0; col < board.cols; col++) {
      const cell = cellAt(row, col);
      const gem = board.earth.has(cell) ? Bits.Empty : choose(cell);
      if (gem === undefined) return false;
      laid[cell] = fruitOf(gem);
      board.set(cell, gem);
    }
  }
  return board.findSwaps().size > 0;
}

export function dealBoard(board: Board, fruits: number, random: Random): Board {
  const draw = (cell: Cell): Gem => {
    for (;;) {
      const fruit = 1 + random.below(fruits);
      if (!completesRun(cell, fruit)) return fruit;
    }
  };
  for (let tries = 0; tries < DEAL_TRIES && !lay(board, draw); tries++);
  return board;
}

/** Keeps the same gems where they allow it, and otherwise deals new ones. Butterflies and gaps keep their places. */
export function shuffleBoard(board: Board, fruits: number, random: Random): void {
  const { butterflies, earth, cells, gems } = board;
  board.earth = cells.without(gems);
  rearrange(board, fruits, random, butterflies);
  board.earth = earth;
  for (const cell of butterflies.list()) board.set(cell, board.get(cell) | Bits.Butterfly);
}

function rearrange(board: Board, fruits: number, random: Random, plainOnly: CellSet): void {
  const gems = board.gems.list().map((cell) => board.get(cell) & ~Bits.Butterfly);
  const hasThreeAlike = gems.some((gem) => board.cellsOf(fruitOf(gem)).size >= 3);
  for (let tries = hasThreeAlike ? SHUFFLE_TRIES : 0; tries > 0; tries--) {
    const pile = random.shuffled(gems);
    const takeNext = (cell: Cell): Gem | undefined => {
      const index = pile.findLastIndex(
        (gem) => !completesRun(cell, fruitOf(gem)) && !(plainOnly.has(cell) && specialOf(gem)),
      );
      return index < 0 ? undefined : pile.splice(index, 1)[0];
    };
    if (lay(board, takeNext)) return;
  }
  dealBoard(board, fruits, random);
}
