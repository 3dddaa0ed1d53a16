/** Sprites that a game spells out in its own source, and so need no build step. */
import type { Canvas } from './canvas';
import { BLOCK_CELL } from './frame';
import type { HexColor } from './themes';

/** One character for each pixel. A character with no colour is see-through. */
export interface PixelArt {
  readonly rows: readonly string[];
  readonly colors: Readonly<Record<string, HexColor>>;
}

/** Pixel art for a sprite that covers so many cells. Where it gives none, the sprite's usual art is drawn. */
export type BlockArt = (columns: number, rows: number) => PixelArt | undefined;

/** Art with a pixel for each of the 4×8 in a cell. `charOf` is given each one's middle, from 0 to 1 on both sides. */
export function sampleArt(colors: PixelArt['colors'], charOf: (x: number, y: number) => string): BlockArt {
  return (columns, rows) => {
    const [width, height] = [columns * BLOCK_CELL.width, rows * BLOCK_CELL.height];
    const rowAt = (y: number): string =>
      Array.from({ length: width }, (_, x) => charOf((x + 0.5) / width, (y + 0.5) / height)).join('');
    return { rows: Array.from({ length: height }, (_, y) => rowAt(y)), colors };
  };
}

function checkRows(rows: PixelArt['rows']): void {
  if (!rows[0] || rows.some(({ length }) => length !== rows[0].length))
    throw new Error('The rows of pixel art must all have the same length, of at least one.');
}

/** The character at a point, where the art is stretched over `width` by `height`. */
export function charAt({ rows }: PixelArt, x: number, y: number, width: number, height: number): string {
  const row = rows[Math.floor(((y + 0.5) * rows.length) / height)];
  return row[Math.floor(((x + 0.5) * rows[0].length) / width)];
}

/** Art goes by its content, so a scene may spell it out afresh in every frame, and nothing is kept for it. */
export function nameOfArt({ rows, colors }: PixelArt): string {
  checkRows(rows);
  return JSON.stringify({ rows, colors });
}

/** Art that is drawn to a size comes again in every frame, so it gets a short name: `#` and its place here. */
const drawnToSize: string[] = [];

function shortName(name: string): string {
  if (!drawnToSize.includes(name)) drawnToSize.push(name);
  return `#${drawnToSize.indexOf(name)}`;
}

/** The pixels that a name stands for, unless it is that of built-in art. */
export function pixelArtNamed(name: string): PixelArt | undefined {
  const content = name.startsWith('#') ? drawnToSize[Number(name.slice(1))] : name;
  return content.startsWith('{') ? (JSON.parse(content) as PixelArt) : undefined;
}

const namesBySize = new WeakMap<BlockArt, Map<string, string | undefined>>();

export function nameOfBlockArt(draw: BlockArt, columns: number, rows: number): string | undefined {
  const size = `${columns} ${rows}`;
  const known = namesBySize.get(draw) ?? new Map<string, string | undefined>();
  if (!known.has(size)) {
    const art = columns > 0 && rows > 0 ? draw(columns, rows) : undefined;
    namesBySize.set(draw, known.set(size, art && shortName(nameOfArt(art))));
  }
  return known.get(size);
}

/**
 * Paints two pixels to a cell, from the row `top` down to `bottom`, either of which may end in a half. Where
 * there are no blocks or colours, it writes the art's own characters.
 */
export function paintPixels(art: PixelArt, columns: Canvas, top: number, bottom: number): void {
  const { width } = columns;
  const height = 2 * (bottom - top);
  const hasBlocks = columns.hasColor && !columns.ascii;
  checkRows(art.rows);
  // Upwards, so that where two characters share a cell the upper one shows.
  for (let y = height - 1; y >= 0; y--) {
    const half = 2 * top + y;
    for (let x = 0; x < width; x++) {
      const char = charAt(art, x, y, width, height);
      const color = art.colors[char];
      if (color && hasBlocks) columns.region(x, half >> 1, 1, 1).fillHalf(half % 2 === 0 ? 'upper' : 'lower', color);
      else if (color) columns.text(x, half >> 1, char, color);
    }
  }
}
