/** A mode's board at one moment of a MoveAnimation: for the game and for its review alike. */
import type { Canvas } from '../../../../class/drawing/canvas';
import type { Deal } from '../../../../class/match3/deal';
import type { BejeweledView } from '../../../../class/match3/events';
import { partOf, smooth } from '../../../animation/easing';
import { formatNumber } from '../../../text/format';
import type { MoveAnimation } from '../move-animation';
import { askMechanics, mechanicsOf } from '../mechanics';
import { MODE_VIEWS } from '../modes';
import { gaugesOf, isShortOfTime } from './gauges';
import { drawAlarm, drawBackdrop, drawPieces, drawSquares, type Highlight, type Pointer } from './board';
import { drawHoles } from './cell-art';
import { piecesOnGrid } from './grid';
import type { BoardLayout } from './layout';
import { legend, paintGauges, type Gauge } from './panel';

const ROWS_FOR_BIG_SCORE_AND_PANEL = 19;
const GAUGE_ROWS = { first: 7, other: 2 };
const NEW_BACKDROP_MS = 500;

export interface Moment {
  readonly motion: MoveAnimation;
  readonly time: number;
  readonly view: BejeweledView;
  readonly cursor?: Highlight;
  readonly pointers: readonly Pointer[];
}

export function paintBoard({ picture, paintLabels }: BoardLayout, deal: Deal, moment: Moment): void {
  if (picture.isWithheld) return;
  const { motion, time, view, cursor, pointers } = moment;
  const [mode, mechanics] = [MODE_VIEWS[deal.mode], mechanicsOf(view)];
  const [rows, cols] = [view.board.length, view.board[0].length];
  const arrived = time < motion.levelUpAt ? 1 : smooth(partOf(time, motion.levelUpAt, NEW_BACKDROP_MS));
  if (arrived < 1) drawBackdrop(picture, rows, cols, mode.backdrop(motion.before));
  drawBackdrop(picture, rows, cols, mode.backdrop(view), arrived);
  drawSquares(picture, rows, cols);
  const pieces = motion.piecesAt(time) ?? piecesOnGrid();
  drawPieces(picture, pieces, cursor, pointers, () => {
    drawHoles(picture, deal.rules.quest?.holes ?? []);
    for (const mechanic of mechanics) mechanic.drawBehind?.(picture, view, pieces);
    if (isShortOfTime(view)) drawAlarm(picture, rows, cols);
  });
  for (const mechanic of mechanics) mechanic.drawOver?.(picture, view, pieces);
  motion.drawEffects(picture, time);
  paintLabels((col) => askMechanics(view, (mechanic) => mechanic.columnMark?.(view, col, picture)));
}

/** `beat` swells a figure that is running out. Gives the rows that are left under the figures, if any are. */
export function paintFigures(
  panel: Canvas,
  deal: Deal,
  { view, gained, combo }: ReturnType<MoveAnimation['figuresAt']>,
  beat = 1,
): Canvas | undefined {
  const paintPanel = askMechanics(view, (mechanic) => mechanic.paintPanel);
  const score: Gauge = {
    label: 'SCORE',
    value: formatNumber(view.score),
    small: paintPanel && panel.height < ROWS_FOR_BIG_SCORE_AND_PANEL,
    note: gained > 0 ? [[` +${formatNumber(gained)}`, 'good']] : [],
  };
  const gauges = MODE_VIEWS[deal.mode].gauges?.(view, deal.rules);
  const rows = GAUGE_ROWS.first + GAUGE_ROWS.other * ((gauges?.length ?? 1) - 1);
  const tight = panel.height < rows + (askMechanics(view, ({ panelRows }) => panelRows) ?? 0);
  const own = gauges?.map((gauge) => ({ ...gauge, tight }));
  const below = paintGauges(panel, own ?? [score, ...gaugesOf(view, deal.rules)], beat);
  if (paintPanel) return void paintPanel(panel.region(0, below - 1), view, deal.rules);
  if (combo > 1) panel.text(0, below, `COMBO ×${combo} ${'★'.repeat(combo - 1)}`, 'magic');
  const lines = panel.ascii && deal.rules.specials ? legend() : [];
  lines.forEach((line, y) => panel.text(0, below + 2 + y, line));
  return panel.region(0, below + 2 + lines.length);
}
