import type { Canvas } from '../../class/drawing/canvas';
import { display } from '../../class/display/display';
import type { Color } from '../../class/drawing/themes';

const PIXELS: Record<string, string> = {
  A: '.####. ##..## ##..## ###### ##..## ##..##',
  R: '#####. ##..## ##..## #####. ##.##. ##..##',
  C: '.##### ##.... ##.... ##.... ##.... .#####',
  D: '#####. ##..## ##..## ##..## ##..## #####.',
  E: '###### ##.... #####. ##.... ##.... ######',
};
const WORD = [...'ARCADE'];
const COLORS: readonly Color[] = ['bad', 'fire', 'accent', 'good', 'info', 'magic'];
const LETTER_PIXELS = 6;
/** By which of a cell's two pixels are set: none, the lower, the upper, both. */
const HALVES = { blocks: ' ▄▀█', ascii: ' ,"#' };

/** The name in big letters. Three rows hold two pixels to a cell; six rows are the same, twice the size. */
export function paintBanner(canvas: Canvas): void {
  const scale = canvas.height >= LETTER_PIXELS ? 2 : 1;
  const pitch = (LETTER_PIXELS + 2) * scale;
  const area = canvas.middle(WORD.length * pitch - 2 * scale, canvas.height);
  const halves = display.appearance.ascii ? HALVES.ascii : HALVES.blocks;
  WORD.forEach((letter, index) => {
    const pixels = PIXELS[letter].split(' ');
    const lit = (x: number, y: number): number => Number(pixels[Math.floor(y / scale)][Math.floor(x / scale)] === '#');
    for (let row = 0; row < (LETTER_PIXELS * scale) / 2; row++) {
      const cells = Array.from(
        { length: LETTER_PIXELS * scale },
        (_, x) => halves[2 * lit(x, 2 * row) + lit(x, 2 * row + 1)],
      );
      area.text(index * pitch, row, cells.join(''), COLORS[index]);
    }
  });
}
