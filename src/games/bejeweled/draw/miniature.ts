import { gemOf } from '../../../../class/match3/board/gems';
import type { BoardView } from '../../../../class/match3/board/board';
import { signOf, SPECIAL_LOOKS } from './gems';

/** A board as text, at two cells for each gem. */
export function miniatureOf({ board }: BoardView, ascii: boolean): string[] {
  const { marks, emoji } = SPECIAL_LOOKS.cube;
  const sign = (letter: string): string =>
    letter === '*' ? (ascii ? marks : emoji) : /[A-Z]/.test(letter) ? signOf(gemOf(letter), ascii) : '  ';
  return board.map((row) => [...row].map(sign).join(''));
}
