/** Shares the body of the page among the parts of the scene. */
import { lettersOf } from '../../../../class/anagram/letters';
import type { ScrambleView } from '../../../../class/anagram/view';
import type { Canvas } from '../../../../class/drawing/canvas';
import { BLANK_ROWS } from './panels';
import { tileSize, type TileSize } from './tiles';

/** Tiles are sized for the longest built-in word, so that they stay the same from one word to the next. */
const USUAL_LETTERS = 8;
const NOTE_ROWS = { word: 6, round: 3 };
/** The progress row, the Cursor's mark and the buttons, and a gap around each. */
const OTHER_ROWS = 7;
/** From this height, twist's blanks have a row between each two. */
const TALL = 40;
const LOW = 21;
const WIDEST_GAP = 2;
/** The notes seldom fill their rows, so most of the margin goes on top. */
const TOP_SHARE = 0.7;

export type Arrangement = Record<'progress' | 'blanks' | 'rack' | 'slots' | 'buttons' | 'notes', Canvas> & {
  readonly size: TileSize;
};

/** Stacks parts of these heights, with what room is left as gaps between them and a margin. */
function stack(canvas: Canvas, heights: readonly number[]): Canvas[] {
  const spare = Math.max(0, canvas.height - heights.reduce((sum, height) => sum + height));
  const gaps = heights.filter((height) => height > 0).length - 1;
  const gap = spare < gaps ? 0 : Math.min(WIDEST_GAP, Math.max(1, Math.floor(spare / (gaps + 2))));
  let y = Math.ceil((spare - gap * gaps) * TOP_SHARE);
  return heights.map((height) => {
    const part = canvas.region(0, y, canvas.width, height);
    if (height > 0) y += height + gap;
    return part;
  });
}

export function arrange(canvas: Canvas, { letters, round }: ScrambleView): Arrangement {
  const count = lettersOf(letters).length;
  const noteRows = round ? NOTE_ROWS.round : NOTE_ROWS.word;
  // In a low window there are no gaps, so the blanks bring one of their own.
  const blankRows = canvas.height >= TALL ? 2 * BLANK_ROWS - 1 : BLANK_ROWS + (canvas.height < LOW ? 1 : 0);
  const above = round ? blankRows : 0;
  const tileRows = Math.max(3, (canvas.height - above - noteRows - OTHER_ROWS) >> 1);
  const size = tileSize(letters, round ? count : Math.max(count, USUAL_LETTERS), canvas.width, tileRows);
  const [progress, blanks, tiles, buttons, notes] = stack(canvas, [1, above, 2 * size.cellHeight + 1, 1, noteRows]);
  const rack = tiles.region(0, 0, tiles.width, size.cellHeight + 1);
  return { size, progress, blanks, rack, slots: tiles.region(0, rack.height), buttons, notes };
}
