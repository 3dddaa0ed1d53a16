/** The board as the Screen's grid holds it: each gem written as in a board file, such as `K` or `K+`. `K~` is a butterfly. */
import type { BoardView } from '../../../../class/match3/board/board';
import { cellAt, cellName } from '../../../../class/match3/board/cells';
import { Bits, gemOf, SPECIAL_SIGNS } from '../../../../class/match3/board/gems';
import Screen from '../../../../class/screen';
import type { Piece } from './gems';

const BUTTERFLY = '~';
const SIGNS = Object.fromEntries(Object.entries(SPECIAL_SIGNS).map(([sign, special]) => [special, sign]));

export function putOnGrid({ board, specials, butterflies }: BoardView): void {
  const signOf = (name: string): string => (butterflies?.includes(name) ? BUTTERFLY : (SIGNS[specials[name]] ?? ''));
  if (!Screen.initialized) Screen.initialize(board.length, board[0].length);
  board.forEach((line, row) =>
    [...line].forEach((letter, col) => Screen.setGrid(row, col, letter + signOf(cellName(cellAt(row, col))))),
  );
}

export function piecesOnGrid(grid: readonly (readonly string[])[] = Screen.grid): Piece[] {
  const pieces = grid.flatMap((line, row) =>
    line.map((text, col) => ({
      gem: gemOf(text[0], SPECIAL_SIGNS[text[1]]) | (text[1] === BUTTERFLY ? Bits.Butterfly : 0),
      row,
      col,
    })),
  );
  return pieces.filter(({ gem }) => gem !== Bits.Empty);
}
