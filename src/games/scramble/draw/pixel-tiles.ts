/** The tiles in the `blocks` look, drawn for each size so that every edge falls on half a cell. All are grey, to tint. */
import { type BlockArt, type PixelArt } from '../../../../class/drawing/pixel-art';

const GREYS = { '#': '#808080', '-': '#585858' } as const;
/** A lower tile needs its last row for the letter. */
const ROWS_FOR_LIP = 4;

interface Place {
  /** In half cells, from the tile's nearer side and from its nearer end. */
  readonly fromSide: number;
  readonly fromEnd: number;
  readonly isLip: boolean;
}

/** Half a column is left free on each side, and the corners are cut. */
function tileArt(charOf: (place: Place) => string, colors: PixelArt['colors'] = GREYS): BlockArt {
  return (columns, rows) => {
    const [width, height] = [2 * columns, (rows < ROWS_FOR_LIP ? 3 : 2) * rows];
    const charAt = (x: number, y: number): string => {
      const [fromSide, fromEnd] = [Math.min(x, width - 1 - x) - 1, Math.min(y, height - 1 - y)];
      const isOutside = fromSide < 0 || fromSide + fromEnd === 0;
      return isOutside ? '.' : charOf({ fromSide, fromEnd, isLip: rows >= ROWS_FOR_LIP && y === height - 1 });
    };
    const rowAt = (y: number): string => Array.from({ length: width }, (_, x) => charAt(x, y)).join('');
    return { rows: Array.from({ length: height }, (_, y) => rowAt(y)), colors };
  };
}

export const PIXEL_TILE = tileArt(({ isLip }) => (isLip ? '-' : '#'));
export const PIXEL_SHADOW = tileArt(() => '-', { '-': '#5c5c64' });
export const PIXEL_SLOT = tileArt(({ fromSide, fromEnd }) => (fromSide === 0 || fromEnd === 0 ? '#' : '.'));
/** A ring would run through the letter, so a ringed tile has coloured sides instead. */
export const PIXEL_RINGED_RIM = tileArt(({ fromSide }) => (fromSide === 0 ? '#' : '.'));

/** An outline like a slot's, with its corners cut far back. */
export const PIXEL_RING = tileArt(({ fromSide, fromEnd }) => {
  const depth = Math.min(fromSide, fromEnd - 1, fromSide + fromEnd - 3);
  return depth === 0 ? '#' : '.';
});
