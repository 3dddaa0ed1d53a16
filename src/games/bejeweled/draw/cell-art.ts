/** What mechanics share in marking the cells of a board. */
import type { Canvas } from '../../../../class/drawing/canvas';
import type { Picture, Spot, Sprite } from '../../../../class/drawing/picture';
import type { Color, HexColor } from '../../../../class/drawing/themes';
import { cellNamed, colOf, rowOf } from '../../../../class/match3/board/cells';
import { flat, pixelSheet } from './pixel-gems';

export function spotOf(name: string): Spot {
  const cell = cellNamed(name);
  return { x: colOf(cell), y: rowOf(cell) };
}

/** Covers a cell where the picture is text. The lines take turns. */
export function drawPattern(picture: Picture, spot: Spot, lines: readonly string[], color: Color): void {
  const text = (cells: Canvas): void => {
    for (let y = 0; y < cells.height; y++) cells.text(0, y, lines[y % lines.length].repeat(cells.width), color);
  };
  // As text, a cell may end in half a row, which this takes in.
  picture.draw({ text }, { ...spot, height: 1.13 });
}

/** Writes in a cell's last row, under its gem, where the picture is text. */
export function drawUnderGem(picture: Picture, spot: Spot, words: string, color: Color): void {
  picture.draw({ text: (cells) => cells.centered(cells.height - 1, words, color) }, { ...spot, height: 1.13 });
}

/** A mechanic's sign on the map. `pixels` are nine rows of twelve, in `color` and black on a pale plaque. */
export function mapSign(name: string, color: HexColor, pixels: string): Sprite {
  const [blocks] = pixelSheet(pixels, { '.': '#fff8e4', '#': color, o: '#282030' });
  return { art: `sign/${name}`, blocks };
}

/** The cells that are cut out of a shaped board. */
export function drawHoles(picture: Picture, holes: readonly string[]): void {
  for (const spot of holes.map(spotOf)) {
    picture.draw({ art: picture.isBlocks ? flat('#000000') : 'quest/hole' }, spot);
    drawPattern(picture, spot, ['·'], 'line');
  }
}
