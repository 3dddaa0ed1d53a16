/** The figures beside the board. */
import type { Canvas } from '../../../../class/drawing/canvas';
import { pad, widthOf, type Line, type Span } from '../../../../class/drawing/text';
import type { Deal } from '../../../../class/match3/deal';
import type { Special } from '../../../../class/match3/board/gems';
import { meter } from '../../../ui/charts';
import { formatClock, formatNumber } from '../../../text/format';
import { SPECIAL_MARKS } from './gems';
import type { Show } from '../show';

const LABEL_WIDTH = 7;
const WIDEST_METER = 26;
const LOW = { ms: 10_000, swaps: 5 };
const LEGEND: readonly (readonly [Special, wide: string, narrow: string])[] = [
  ['flame', 'flame      3×3 blast', 'flame: 3×3'],
  ['star', 'star       row and column', 'star: a cross'],
  ['cube', 'cube       all of one kind', 'cube: all alike'],
  ['supernova', 'supernova  a wide cross', 'supernova: wide'],
];

interface PanelFacts {
  readonly deal: Deal;
  readonly show: Show;
  readonly timeLeftMs: number | null;
  /** The solver's score on this deal, in the daily, once it is known. */
  readonly dailyPar?: number;
}

export function figure(label: string, value: string, ...more: Span[]): Span[] {
  return [[pad(`${label} `, LABEL_WIDTH), 'muted'], [value, 'strong'], ...more];
}

function progress({ deal, show, timeLeftMs }: PanelFacts, width: number): Line[] {
  const { level, levelGems, levelGoal, swapsLeft, swaps, par } = show.view;
  const { clock, swapLimit } = deal.rules;
  if (clock && timeLeftMs !== null) {
    const bonus: Span = [show.bonusMs > 0 ? `  +${show.bonusMs / 1000}s` : '', 'good'];
    // The bar moves with the seconds, so that a key between them has nothing more to redraw.
    const share = (Math.ceil(timeLeftMs / 1000) * 1000) / clock.ms;
    return [figure('TIME', formatClock(timeLeftMs), bonus), meter(share, width, timeLeftMs <= LOW.ms ? 'bad' : 'info')];
  }
  if (swapLimit !== null && swapsLeft !== null)
    return [
      figure('SWAPS', `${swapsLeft} left`),
      meter(swapsLeft / swapLimit, width, swapsLeft <= LOW.swaps ? 'bad' : 'info'),
    ];
  if (levelGoal !== null && levelGems !== null) {
    const gems: Span = [`  ${Math.min(levelGems, levelGoal)}/${levelGoal}`, 'muted'];
    return [figure('LEVEL', `${level}`, gems), meter(levelGems / levelGoal, width)];
  }
  return [figure('SWAPS', formatNumber(swaps)), ...(par === null ? [] : [figure('PAR', `${par}`)])];
}

function spareShuffles({ deal, show }: PanelFacts): Line[] {
  const { shuffles } = deal.rules;
  const left = show.view.shufflesLeft ?? 0;
  return shuffles
    ? [figure('SHUFFLES', `${left} `, ['●'.repeat(left), 'info'], ['○'.repeat(shuffles - left), 'line'])]
    : [];
}

function legend(width: number): Line[] {
  const wide = LEGEND.every(([, text]) => text.length + 5 <= width);
  return LEGEND.map(([special, ...texts]): Line => {
    const { left, right, color } = SPECIAL_MARKS[special];
    return [
      [`${left}${wide ? '  ' : ''}${right} `, color],
      [texts[wide ? 0 : 1], 'muted'],
    ];
  });
}

function paintSections(canvas: Canvas, sections: readonly (readonly Line[])[]): number {
  const lines = sections.filter(({ length }) => length > 0).flatMap((section) => [...section, '']);
  lines.forEach((line, y) => canvas.text(0, y, line));
  return lines.length;
}

/** Returns the row after its last. */
export function paintPanel(canvas: Canvas, facts: PanelFacts): number {
  const { deal, show, dailyPar } = facts;
  const score = figure('SCORE', formatNumber(show.view.score));
  const gained: Span = [show.gained > 0 ? `  +${formatNumber(show.gained)}` : '', 'good'];
  const combo: Line = show.combo > 1 ? [[`COMBO ×${show.combo} ${'★'.repeat(show.combo - 1)}`, 'magic']] : '';
  return paintSections(canvas, [
    [
      '',
      widthOf([...score, gained]) <= canvas.width ? [...score, gained] : score,
      ...(dailyPar === undefined ? [] : [figure('PAR', formatNumber(dailyPar))]),
    ],
    progress(facts, Math.min(WIDEST_METER, canvas.width)),
    spareShuffles(facts),
    [combo],
    deal.rules.specials ? legend(canvas.width) : [],
  ]);
}
