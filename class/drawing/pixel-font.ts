/** Letters for the `blocks` look, where a smooth font would smear. Each pixel is whole parts of a cell. */
import type { PixelArt } from './pixel-art';

type Glyph = readonly string[];

type Font = (char: string) => Glyph | undefined;

/** A sheet is its characters, and then their rows of pixels with a space between glyphs. Few are wanted at start-up. */
function readSheets(...sheets: string[]): Font {
  const known = new Map<string, Glyph>();
  return (char) => {
    const sheet = known.has(char) ? undefined : sheets.find((each) => each.slice(0, each.indexOf('\n')).includes(char));
    if (sheet) {
      const [names, ...rows] = sheet.split('\n');
      known.set(
        char,
        rows.map((row) => row.trim().split(' ')[names.indexOf(char)]),
      );
    }
    return known.get(char);
  };
}

const TALL = readSheets(
  `ABCDEFGHIJKLM
   .###. ####. .###. ####. ##### ##### .###. #...# ### ..### #...# #.... #...#
   #...# #...# #...# #...# #.... #.... #...# #...# .#. ....# #..#. #.... ##.##
   #...# #...# #.... #...# #.... #.... #.... #...# .#. ....# #.#.. #.... #.#.#
   ##### ####. #.... #...# ####. ####. #..## ##### .#. ....# ##... #.... #.#.#
   #...# #...# #.... #...# #.... #.... #...# #...# .#. ....# #.#.. #.... #...#
   #...# #...# #...# #...# #.... #.... #...# #...# .#. #...# #..#. #.... #...#
   #...# ####. .###. ####. ##### #.... .###. #...# ### .###. #...# ##### #...#`,
  `NOPQRSTUVWXYZ
   #...# .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####
   ##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# #...# #...# ....#
   ##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.
   #.#.# #...# ####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..
   #..## #...# #.... #.#.# #.#.. ....# ..#.. #...# .#.#. #.#.# .#.#. ..#.. .#...
   #..## #...# #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## #...# ..#.. #....
   #...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####`,
  `0123456789
   .##. ..#. .##. ###. #..# #### .##. #### .##. .##.
   #..# .##. #..# ...# #..# #... #... ...# #..# #..#
   #..# ..#. ...# ...# #..# ###. #... ...# #..# #..#
   #..# ..#. ..#. .##. #### ...# ###. ..#. .##. .###
   #..# ..#. .#.. ...# ...# ...# #..# .#.. #..# ...#
   #..# ..#. #... ...# ...# #..# #..# .#.. #..# ...#
   .##. .### #### ###. ...# .##. .##. .#.. .##. .##.`,
  `+-×!?,.:%'/
   ... ... ... # .##. .. . . ##..# # ..#
   ... ... ... # #..# .. . . ##..# # ..#
   .#. ... #.# # ...# .. . # ...#. . .#.
   ### ### .#. # ..#. .. . . ..#.. . .#.
   .#. ... #.# # .#.. .# . . .#... . .#.
   ... ... ... . .... .# . # #..## . #..
   ... ... ... # .#.. #. # . #..## . #..`,
  `БГДЖЗИЛПУФЦЧШ
   ##### ##### ..##. #.#.# ####. #...# ..### ##### #...# ..#.. #..#. #...# #.#.#
   #.... #.... .#.#. #.#.# ....# #..## .#..# #...# #...# .###. #..#. #...# #.#.#
   #.... #.... .#.#. .###. ....# #..## .#..# #...# #...# #.#.# #..#. #...# #.#.#
   ####. #.... .#.#. ..#.. .###. #.#.# .#..# #...# .#### #.#.# #..#. .#### #.#.#
   #...# #.... .#.#. .###. ....# ##..# .#..# #...# ....# #.#.# #..#. ....# #.#.#
   #...# #.... ##### #.#.# ....# ##..# .#..# #...# ....# .###. ##### ....# #.#.#
   ####. #.... #...# #.#.# ####. #...# #...# #...# ####. ..#.. ....# ....# #####`,
  `ЩЪЫЬЭЮЯЄЙ
   #.#.#. ##... #...# #.... ####. #..#. .#### .#### .###.
   #.#.#. .#... #...# #.... ....# #.#.# #...# #.... .....
   #.#.#. .#... #...# #.... ....# #.#.# #...# #.... #...#
   #.#.#. .###. ##..# ####. .#### ###.# .#### ####. #..##
   #.#.#. .#..# #.#.# #...# ....# #.#.# ..#.# #.... #.#.#
   ###### .#..# #.#.# #...# ....# #.#.# .#..# #.... ##..#
   .....# .###. ##..# ####. ####. #..#. #...# .#### #...#`,
);

const SHORT = readSheets(
  `ABCDEFGHIJKLM
   .###. ####. .#### ####. ##### ##### .#### #...# ### ....# #...# #.... #...#
   #...# #...# #.... #...# #.... #.... #.... #...# .#. ....# #..#. #.... ##.##
   ##### ####. #.... #...# ####. ####. #..## ##### .#. ....# ###.. #.... #.#.#
   #...# #...# #.... #...# #.... #.... #...# #...# .#. #...# #..#. #.... #...#
   #...# ####. .#### ####. ##### #.... .###. #...# ### .###. #...# ##### #...#`,
  `NOPQRSTUVWXYZ
   #...# .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####
   ##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.
   #.#.# #...# ####. #.#.# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..
   #..## #...# #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## .#.#. ..#.. .#...
   #...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####`,
  `0123456789+-×!?,.:%'/
   ### .#. ### ### #.# ### ### ### ### ### ... ... ... # ### . . . #.# # ..#
   #.# ##. ..# ..# #.# #.. #.. ..# #.# #.# .#. ... #.# # ..# . . # ..# # ..#
   #.# .#. ### .## ### ### ### ..# ### ### ### ### .#. # .## . . . .#. . .#.
   #.# .#. #.. ..# ..# ..# #.# ..# #.# ..# .#. ... #.# . ... . . # #.. . #..
   ### ### ### ### ..# ### ### ..# ### ### ... ... ... # .#. # # . #.# . #..`,
);

/** Acute, grave, circumflex, tilde, diaeresis, caron, ring and cedilla. The cedilla goes below. */
const ACCENTS = readSheets(
  `\u0301\u0300\u0302\u0303\u0308\u030c\u030a\u0327
   ..##. .##.. .###. ##.## .#.#. .#.#. ..#.. ..#..
   ..... ..... ..... ..... ..... ..#.. ..... .##..`,
);
const CEDILLA = '\u0327';
const SAME_AS_LATIN = ['АВЕКМНОРСТХІ', 'ABEKMHOPCTXI'];

/** An accented letter is a short one with its accent, which makes it as high as a tall one. */
function glyphOf(char: string, font: Font): Glyph | undefined {
  if (char === ' ') return font('.')?.map(() => '..');
  const own = font(SAME_AS_LATIN[1][SAME_AS_LATIN[0].indexOf(char)] ?? char);
  if (own || font !== TALL) return own;
  const [base, mark, ...more] = char.normalize('NFD');
  if (!mark || more.length > 0) return undefined;
  const accent = ACCENTS(mark);
  const letter = accent && glyphOf(base, SHORT)?.map((row) => (row.length < accent[0].length ? `.${row}.` : row));
  return accent && letter && (mark === CEDILLA ? [...letter, ...accent] : [...accent, ...letter]);
}

/** Words in pixels, on a grid of two to a column and `parts` to a row. A pixel is its letter's place in the words. */
export interface Lettering {
  readonly grid: readonly string[];
  readonly parts: 2 | 3;
  /** In cells, where either may be a fraction. */
  readonly width: number;
  readonly height: number;
}

const inkOf = (index: number): string => String.fromCharCode(0x41 + index);

/** The largest lettering that fits so many cells, if any does and the font has every character. */
export function fitLettering(words: string, columns: number, rows: number, sextants = false): Lettering | undefined {
  let best: { glyphs: Glyph[]; parts: 2 | 3; across: number; down: number; size: number } | undefined;
  for (const font of [TALL, SHORT]) {
    const glyphs = [...words].map((char) => glyphOf(char, font));
    if (glyphs.length === 0 || !glyphs.every((glyph) => glyph !== undefined)) continue;
    const pixels = glyphs.reduce((sum, [row]) => sum + row.length + 1, -1);
    for (const parts of sextants ? ([2, 3] as const) : ([2] as const)) {
      for (let down = Math.floor((rows * parts + 0.01) / glyphs[0].length); down > 0; down--) {
        // Pixels are square where there is room, and never under half as wide as that.
        const square = Math.round((4.6 * down) / parts);
        const across = Math.min(square, Math.floor((2 * columns) / pixels));
        const size = ((glyphs[0].length * down) / parts) * (font === TALL ? 1.25 : 1) * Math.sqrt(across / square);
        if (2 * across >= square && size > (best?.size ?? 0)) best = { glyphs, parts, across, down, size };
      }
    }
  }
  if (!best) return undefined;
  const { glyphs, parts, across, down } = best;
  const grid = glyphs[0].flatMap((_, y) => {
    const row = glyphs.map((glyph, index) => glyph[y].replaceAll('#', inkOf(index))).join('.');
    return Array<string>(down).fill([...row].map((pixel) => pixel.repeat(across)).join(''));
  });
  return { grid, parts, width: grid[0].length / 2, height: grid.length / parts };
}

/** The lettering as art that covers whole cells, about the point `middle` rows down. The inks take turns. */
export function letteringArt(
  { grid, parts }: Lettering,
  { columns, rows, middle = rows / 2 }: { columns: number; rows: number; middle?: number },
  inks: readonly PixelArt['colors'][string][],
  paper?: PixelArt['colors'][string],
): PixelArt {
  const left = '.'.repeat(Math.max(0, columns - Math.ceil(grid[0].length / 2)));
  const top = Math.max(0, Math.round(middle * parts - grid.length / 2));
  const letters = new Set(grid.join('').replaceAll('.', ''));
  return {
    rows: Array.from({ length: rows * parts }, (_, y) => (left + (grid[y - top] ?? '')).padEnd(2 * columns, '.')),
    colors: Object.fromEntries([
      ...[...letters].map((letter) => [letter, inks[(letter.charCodeAt(0) - 0x41) % inks.length]]),
      ...(paper ? [['.', paper]] : []),
    ]),
  };
}
