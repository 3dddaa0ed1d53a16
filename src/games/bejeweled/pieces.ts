/** A board's gems as pieces, which can stand between cells. */
import type { Board } from '../../../class/match3/board/board';
import { colOf, rowOf, type Cell } from '../../../class/match3/board/cells';
import { between } from '../../animation/easing';
import type { Piece } from './draw/gems';

export const pieceAt = (board: Board, cell: Cell): Piece => ({
  gem: board.get(cell),
  cell,
  row: rowOf(cell),
  col: colOf(cell),
});

export function towards(piece: Piece, cell: Cell, part: number): Piece {
  return { ...piece, row: between(piece.row, rowOf(cell), part), col: between(piece.col, colOf(cell), part) };
}

export function resting(board: Board, except: readonly Cell[] = []): Piece[] {
  return board.gems
    .list()
    .filter((cell) => !except.includes(cell))
    .map((cell) => pieceAt(board, cell));
}
