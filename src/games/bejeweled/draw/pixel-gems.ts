/**
 * The board in its smallest picture, where a gem is 6×3 cells. A cell holds 2×3 of these pixels but only two colours,
 * and the gap around a fruit is one of them. Fruit leave the four corner cells free, for the marks that go around them.
 */
import type { BlockArt, PixelArt } from '../../../../class/drawing/pixel-art';

const SIZE = { columns: 6, rows: 3 };

/** Pieces that are drawn side by side, with spaces between them. */
export function pixelSheet(sheet: string, ...palettes: PixelArt['colors'][]): BlockArt[] {
  return palettes.map((colors, index) => (columns, rows) => {
    const fits = columns === SIZE.columns && rows === SIZE.rows;
    return fits ? { rows: sheet.split('\n').map((line) => line.trim().split(/ +/)[index]), colors } : undefined;
  });
}

const LEAF = '#3fc23f';

/** In the order of FRUITS. */
export const PIXEL_FRUITS = [
  ...pixelSheet(
    `....LLLL....  ......LL....  ......LL....  ............  .....LLL....
     ..###LL###..  ...######...  ....####....  ...######...  .....L......
     ..########..  ..########..  ..########..  ..########..  ..##.L..##..
     .##+####+##.  .##++######.  .##+++#####.  ..#o#++#o#..  .###++##++#.
     .####+#####.  .##+#######.  ############  ..##++++##..  .###++##++#.
     ..#####+##..  .##########.  .##########.  ..#o#++#o#..  ..++##++##..
     ...######...  ..########..  ..########..  ..########..  ..++##++##..
     ....####....  ...######...  ....####....  ...######...  ....##++....
     .....##.....  ............  ............  ............  .....#+.....`,
    { '#': '#ff3045', '+': '#ffd9a0', L: LEAF },
    { '#': '#ff8a14', '+': '#ffd9a0', L: LEAF },
    { '#': '#ffe92e', '+': '#ffffff', L: LEAF },
    { '#': '#5fd432', '+': '#f0ffc0', o: '#143c0a' },
    { '#': '#a64dff', '+': '#c88cff', L: LEAF },
  ),
  ...pixelSheet(
    `............  ............  .....LLL....  ........LL..  ....LLLL....
     ...######...  .....##.....  ..##.L..##..  ........LL..  ...L....L...
     ..########..  ....####....  ..##.L..##..  ........LL..  ..L......L..
     .###oooo###.  ...######...  .##++######.  ........###.  .####..####.
     .###oooo###.  ..####o###..  .##+#######.  ##.....####.  ##+##..##+##
     .##########.  .###o##o###.  .##########.  .#########..  #####..#####
     ..LLLLLLLL..  ..++++++++..  ..########..  ..########..  ..##....##..
     ...LLLLLL...  ...++++++...  ..###..###..  ...#####....  ............
     ............  ............  ............  ............  ............`,
    { '#': '#f6f3ee', o: '#b9a898', L: '#96603a' },
    { '#': '#35a5ff', o: '#06204a', '+': '#7cf0d8' },
    { '#': '#1fdcb4', '+': '#d0fff2', L: LEAF },
    { '#': '#f2dc9c', L: '#96603a' },
    { '#': '#ff66c4', '+': '#ffe0f2', L: LEAF },
  ),
];

/** The marks of each special go behind its fruit. */
const [flame, star, supernova, cube] = pixelSheet(
  `.+--------.+  +.--------.+  +.--------.+  ............
   ++--------++  .+--------+.  ++--------++  ..aabbccdd..
   ++--------++  ..--------..  .+--------+.  ..aabbccdd..
   oooooooooooo  ------------  ------------  .aaabbccddd.
   oooooooooooo  ------------  ------------  .aaa++++ddd.
   oooooooooooo  ------------  ------------  ..aa++++dd..
   +!oooooooo!+  ..--------..  .+--------+.  ...ebbcce...
   ++oooooooo++  .+--------+.  ++--------++  ....bbcc....
   ++oooooooo++  +.--------.+  +.--------.+  .....bc.....`,
  { '+': '#ffc428', '!': '#ff5a14', '.': '#701400', '-': '#701400', o: '#8c2000' },
  { '+': '#ffffff', '.': '#1658c8', '-': '#0a2c70' },
  { '+': '#ffffff', '.': '#e020c0', '-': '#640a58' },
  { a: '#ff6b8a', b: '#ffe45c', c: '#5cf0a0', d: '#5cc0ff', e: '#c890ff', '+': '#ffffff' },
);
export const PIXEL_SPECIALS = { flame, star, supernova, cube };

/** These are grey, to be tinted. The brackets take the corners, and the shade lies behind the whole gem. */
export const [PIXEL_BRACKETS, PIXEL_WINGS, PIXEL_SHADE] = pixelSheet(
  `##........##  +----------+  ------------
   #..........#  ++--------++  ------------
   #..........#  ++--------++  ------------
   ............  ------------  ------------
   ............  ------------  ------------
   ............  ------------  ------------
   #..........#  ++--------++  ------------
   #..........#  ++--------++  ------------
   ##........##  -+--------+-  ------------`,
  { '#': '#808080' },
  { '-': '#484848', '+': '#e0e0e0' },
  { '-': '#808080' },
);

/** One colour, for a sprite of any size in the smallest picture. */
export function flat(color: PixelArt['colors'][string]): PixelArt {
  return { rows: ['#'], colors: { '#': color } };
}
