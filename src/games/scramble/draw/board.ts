/** Paints the scene down to its tiles: the progress, the clue or the blanks, and the rack or what stands in for it. */
import type { Deal } from '../../../../class/anagram/deal';
import { isRightToLeft, lettersOf, signsOf } from '../../../../class/anagram/letters';
import type { ScrambleView } from '../../../../class/anagram/view';
import type { Canvas } from '../../../../class/drawing/canvas';
import type { Moment } from '../feedback';
import type { Rack } from '../rack';
import { layOut, type SceneParts } from './layout';
import { paintBlanks, paintClue, paintProgress } from './panels';
import { drawReaction } from './reaction';
import { TRAY_ROW, type TablePlan } from './tiles';

export interface Board {
  readonly deal: Deal;
  /** The view at this instant. A reaction brings the one that it was made in. */
  readonly live: ScrambleView;
  readonly moment?: Moment;
  readonly newestWord?: string;
  readonly rack: Rack;
  readonly showsCursor: boolean;
  readonly canPlay: boolean;
}

function planFor({ letters, isTyped }: ScrambleView, { deal, rack: { typed } }: Board): TablePlan {
  // Without tiles, the row grows as the word is typed, and so does not give its length away.
  const signs = letters ? signsOf(letters) : Array<string>((isTyped ? 0 : typed.slots.length) + 2).fill('');
  return {
    signs,
    isMirrored: isRightToLeft(letters || typed.guess),
    tray: deal.kind === 'jumble' ? deal.rings.flat().length : 0,
  };
}

/** Gives the parts of the scene, of which the buttons and the notes are left to paint. */
export function paintBoard(canvas: Canvas, board: Board): SceneParts {
  const { deal, live, moment, newestWord: newest, rack } = board;
  const shown = moment?.shown;
  const view = shown?.view ?? live;
  const parts = layOut(canvas, view, planFor(view, board));
  const { progress, blanks, table } = parts;
  paintProgress(progress, shown?.revealed || view.rings || view.lesson ? view : live, deal.timeMs);
  if (view.round)
    paintBlanks(blanks, { ...(shown?.revealed ?? view.round), newest, wave: moment?.shown.waveAt?.(moment.time) });
  if (view.lesson && view.clue) paintClue(blanks, view.clue);
  if (table.picture.isWithheld) return parts;
  // On the finale, the tray's letters are the rack, and the clue takes their place.
  if (view.ringed !== undefined && !view.finale) {
    table.drawTray(lettersOf(view.ringed));
    table.labelTray('Ringed letters gather here, and spell the finale');
  }
  if (view.finale && view.clue && !shown?.isBare) paintClue(table.rowCells(TRAY_ROW), view.clue);
  for (const row of shown?.standsAlone ? [1] : [0, 1]) table.drawSigns(row);
  if (moment) drawReaction(table, moment.shown, moment.time);
  else rack.draw(table, board.showsCursor, board.canPlay);
  return parts;
}
