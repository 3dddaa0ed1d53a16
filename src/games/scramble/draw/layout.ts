/** Shares the body of the page among the parts of the scene. */
import type { ScrambleView } from '../../../../class/anagram/view';
import type { Canvas } from '../../../../class/drawing/canvas';
import { BLANK_ROWS } from './panels';
import { fitTiles, TileTable, type TablePlan } from './tiles';

const NOTE_ROWS = { word: 4, round: 3 };
/** The progress row and the buttons, and a gap around each. */
const OTHER_ROWS = 5;
/** From this height, twist's blanks have a row between each two. */
const TALL = 40;
/** Learn's clue stands where twist's blanks do. */
const CLUE_ROWS = 3;
const LOW = 21;
const WIDEST_GAP = 2;
/** The notes seldom fill their rows, so most of the margin goes on top. */
const TOP_SHARE = 0.7;

export type SceneParts = Record<'progress' | 'blanks' | 'buttons' | 'notes', Canvas> & { readonly table: TileTable };

/** Stacks parts of these heights, with what room is left as gaps between them and a margin. The last takes the rest. */
function stack(canvas: Canvas, heights: readonly number[]): Canvas[] {
  const spare = Math.max(0, canvas.height - heights.reduce((sum, height) => sum + height));
  const gaps = heights.filter((height) => height > 0).length - 1;
  const gap = spare < gaps ? 0 : Math.min(WIDEST_GAP, Math.max(1, Math.floor(spare / (gaps + 2))));
  let y = Math.floor((spare - gap * gaps) * TOP_SHARE);
  return heights.map((height, index) => {
    const part = canvas.region(0, y, canvas.width, index === heights.length - 1 ? undefined : height);
    if (height > 0) y += height + gap;
    return part;
  });
}

export function layOut(canvas: Canvas, { round, rings, lesson }: ScrambleView, plan: TablePlan): SceneParts {
  const noteRows = round || lesson || (rings && canvas.height < LOW) ? NOTE_ROWS.round : NOTE_ROWS.word;
  // In a low window there are no gaps, so the blanks bring one of their own.
  const blankRows = canvas.height >= TALL ? 2 * BLANK_ROWS - 1 : BLANK_ROWS + (canvas.height < LOW ? 1 : 0);
  const above = round ? blankRows : lesson ? CLUE_ROWS : 0;
  const room = canvas.height - above - noteRows - OTHER_ROWS + (round ? 1 : 0);
  const fit = fitTiles(canvas.region(0, 0, canvas.width, Math.max(rings ? 11 : 7, room)), plan);
  const [progress, blanks, tiles, buttons, notes] = stack(canvas, [1, above, fit.height, 1, noteRows]);
  return { progress, blanks, table: new TileTable(tiles, plan, fit, rings), buttons, notes };
}
