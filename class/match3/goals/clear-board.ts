/** Nothing falls in, and the game is won by emptying the board. */
import { boardOf, type Board } from '../board/board';
import { swapNames, type Swap } from '../board/cells';
import { FRUITS } from '../board/gems';
import type { HintEvent } from '../events';
import { PUZZLES } from '../puzzles/list';
import { solvePuzzle, strandedFruit } from '../puzzles/search';
import { Cascade } from '../rules/cascade';
import type { Goal } from './goal';

/** What the review counts mistakes as, in points. */
const LOSS = { extraSwap: 150, lost: 1000 };

/** Why a board cannot be emptied. */
function whyLost(board: Board): string {
  const fruit = strandedFruit(board);
  if (fruit !== undefined) return `too few ${FRUITS[fruit - 1].plural} are left to make a run`;
  return board.findSwaps().size === 0 ? 'no swap is left' : 'every order of swaps leaves gems behind';
}

export const clearBoard: Goal = {
  // With no swap left it is still being played, since it can be undone.
  status: ({ board }) => (board.gems.isEmpty ? 'won' : 'playing'),
  canRestart: true,
  boards: {
    count: PUZZLES.length,
    at: (number) => boardOf({ board: PUZZLES[number - 1][1].split(' '), specials: {} }),
  },

  parOf(board) {
    const solution = solvePuzzle(board);
    return Array.isArray(solution) ? solution.length : undefined;
  },

  best({ board, legal }) {
    const solution = solvePuzzle(board);
    return Array.isArray(solution) ? solution[0] : legal.at(0);
  },

  hint({ board, legal }) {
    const hint = (swap: Swap, reason: string): HintEvent => ({ type: 'hint', swap: swapNames(swap), reason });
    const solution = solvePuzzle(board);
    if (solution === 'lost') return { type: 'hint', swap: null, reason: whyLost(board) };
    if (solution === 'unknown') return hint(legal.at(0), 'is legal, but the board is too big to solve');
    const [swap, ...rest] = solution;
    return hint(swap, rest.length === 0 ? 'clears the board' : `begins a solution of ${solution.length} swaps`);
  },

  /** Gives nothing where the puzzle was lost already, or is too large to solve. */
  judge({ rules, board }, played) {
    const solution = solvePuzzle(board);
    if (!Array.isArray(solution)) return undefined;
    const after = board.clone();
    new Cascade(rules).play(after, played);
    const rest = solvePuzzle(after);
    if (rest === 'unknown') return undefined;
    const [best] = solution;
    if (rest === 'lost') return { best, loss: LOSS.lost, reason: `can still win; after yours, ${whyLost(after)}` };
    const extra = rest.length + 1 - solution.length;
    if (extra === 0) return { best: played, loss: 0, reason: null };
    return { best, loss: extra * LOSS.extraSwap, reason: 'clears the board sooner' };
  },
};
