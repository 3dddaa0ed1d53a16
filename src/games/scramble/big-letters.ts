/** A to Z in five pixels by five, for tiles in a large window. */

const PIXELS = 5;
const LETTERS_A_BAND = 13;
const FONT = `
.###. ####. .#### ####. ##### ##### .#### #...# .###. ..### #...# #.... #...#
#...# #...# #.... #...# #.... #.... #.... #...# ..#.. ....# #..#. #.... ##.##
##### ####. #.... #...# ####. ####. #..## ##### ..#.. ....# ###.. #.... #.#.#
#...# #...# #.... #...# #.... #.... #...# #...# ..#.. #...# #..#. #.... #...#
#...# ####. .#### ####. ##### #.... .###. #...# .###. .###. #...# ##### #...#
#...# .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####
##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.
#.#.# #...# ####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..
#..## #...# #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## .#.#. ..#.. .#...
#...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####`;

export function hasBigForm(text: string): boolean {
  return /^[A-Z]+$/.test(text);
}

/** At scale 1 a pixel is half a cell, which gives 3 rows of 5. At scale 2 it is two cells: 5 rows of 10. */
export function bigLetter(letter: string, scale: 1 | 2): string[] {
  const index = letter.charCodeAt(0) - 'A'.charCodeAt(0);
  const top = Math.floor(index / LETTERS_A_BAND) * PIXELS;
  const lines = FONT.trim()
    .split('\n')
    .slice(top, top + PIXELS);
  const rows = lines.map((line) => [...line.split(' ')[index % LETTERS_A_BAND]].map((pixel) => pixel === '#'));
  if (scale === 2) return rows.map((row) => row.map((on) => (on ? '██' : '  ')).join(''));
  return [0, 2, 4].map((y) => rows[y].map((upper, x) => ' ▄▀█'[(upper ? 2 : 0) + (rows[y + 1]?.[x] ? 1 : 0)]).join(''));
}
