export const KEY = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  enter: '\r',
  escape: '\x1b',
  tab: '\t',
  backspace: '\x7f',
  ctrlC: '\x03',
  ctrlL: '\x0c',
  ctrlZ: '\x1a',
};

/** Keys for a move such as `swap b2 b3`, from anywhere: to the top left corner, over to its first cell, hold, and one step. */
export function keysForSwap(move) {
  const [from, to] = move
    .split(' ')
    .slice(1)
    .map((cell) => ({ col: cell.charCodeAt(0) - 97, row: Number(cell[1]) - 1 }));
  const step = to.col > from.col ? KEY.right : to.col < from.col ? KEY.left : to.row > from.row ? KEY.down : KEY.up;
  return `${(KEY.up + KEY.left).repeat(7)}${KEY.right.repeat(from.col)}${KEY.down.repeat(from.row)} ${step}`;
}
