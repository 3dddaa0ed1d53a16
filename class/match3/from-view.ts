/** Goes on from what a player can see, with refills of its own. */
import { DealError, SMALLEST_SIDE } from './board/board-text';
import { LARGEST_SIDE } from './board/cells';
import { fruitOf, gemOf } from './board/gems';
import { checkSize, openingOf, rulesOf, type BejeweledOptions, type Deal } from './deal';
import type { BejeweledView } from './events';
import { mechanicsIn } from './mechanics';
import type { Position } from './rules/position';
import { FRUIT_COUNTS } from './rules/rules';

export type ViewOptions = Pick<BejeweledOptions, 'mode' | 'seed' | 'fruits'>;

function checkView(view: BejeweledView): void {
  const fits = ({ length }: ArrayLike<unknown>): boolean => length >= SMALLEST_SIDE && length <= LARGEST_SIDE;
  const isRow = (row: string): boolean =>
    /^[SOLKGCWABH*.#]+$/.test(row) && fits(row) && row.length === view.board[0].length;
  const isSound = Array.isArray(view?.board) && fits(view.board) && view.board.every(isRow) && view.specials;
  if (!isSound || !Number.isInteger(view.score) || !Number.isInteger(view.swaps))
    throw new DealError('That is not a view of Bejeweled: it needs board, specials, score and swaps.');
}

export function resume(view: BejeweledView, options: ViewOptions): { deal: Deal; position: Position } {
  checkView(view);
  const { board, specials, score, swaps, swapsLeft, shufflesLeft, timeLeftMs, puzzle, par } = view;
  const seen = Math.max(...Array.from(board.join(''), (letter) => fruitOf(gemOf(letter))));
  const implied = puzzle ? 'puzzle' : view.quest ? 'quest' : 'classic';
  const { mode = implied, seed = '', fruits = Math.max(FRUIT_COUNTS.usual, seen) } = options;
  const usual = rulesOf(mode, fruits, view.quest?.number);
  checkSize(usual, board.length, board[0].length);
  // The daily gives a limit of swaps to modes that usually end only by their mechanic.
  const isLimited = usual.swapLimit !== null || mechanicsIn(usual).length > 0;
  // What is left of each allowance becomes the whole of it.
  const rules = {
    ...usual,
    swapLimit: isLimited && typeof swapsLeft === 'number' ? swaps + swapsLeft : usual.swapLimit,
    shuffles: usual.shuffles && (shufflesLeft ?? usual.shuffles),
    clock: usual.clock && { ...usual.clock, ms: timeLeftMs ?? usual.clock.ms },
  };
  if (swaps > (rules.swapLimit ?? Infinity)) throw new DealError(`That view is not of a game of ${mode}.`);
  const deal = { mode, seed, rules, refill: '', board, specials, puzzle: puzzle ?? undefined, par: par ?? undefined };
  const position = openingOf(deal, view);
  const { longestCombo = 0, bestMove = 0 } = view;
  Object.assign(position.tally, { score, swaps, longestCombo, bestMove });
  if (rules.levels) Object.assign(position.tally, { level: view.level ?? 1, levelGems: view.levelGems ?? 0 });
  return { deal, position };
}
