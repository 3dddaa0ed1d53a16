/** The table and the rivals as lines of a given width, for the page and for printing. */
import { pad, truncate, wrap, type Line, type Span } from '../../../class/drawing/text';
import { formatNumber } from '../../text/format';
import type { Rivalry } from '../races/rivalry';
import { YOU, type League } from './league';
import { HOW_TO_BEGIN, lastWinnerSentences, leadSentence, NO_RIVALS, TIE_BREAK, waitingSentence } from './sentences';
import { starsIn, type Row, type Table } from './table';

const WEEKDAYS = 'Mon Tue Wed Thu Fri Sat Sun'.split(' ');
const WIDTHS = { rank: 3, total: 6, won: 4, roomy: 70, rival: 26, widest: 84 };
const MOST_MARKS = 10;
const MARKS = { win: ['W', 'good'], loss: ['L', 'bad'], draw: ['D', 'muted'] } as const;

function columnsIn(width: number): { name: number; day: number } {
  const day = width >= WIDTHS.roomy ? 6 : 4;
  return { day, name: width - WIDTHS.rank - WIDTHS.total - WIDTHS.won - 7 * day };
}

/** A column's text, in brackets where it is the one chosen. A narrow column has room for those or for a mark. */
function cell(text: string, width: number, isChosen: boolean, mark = ' '): string {
  const inside = width > 4 ? pad(mark.trim() + text, 3, 'left') : pad(text, 2, 'left');
  return pad(isChosen ? `[${inside}]` : `${width > 4 ? ' ' : mark}${inside} `, width, 'left');
}

export function headingLine({ days }: Table, width: number, today: string, chosen?: string): Line {
  const { name, day } = columnsIn(width);
  return [
    pad('', WIDTHS.rank + name),
    ...days.map((date, index): Span => [
      cell(WEEKDAYS[index].slice(0, day > 4 ? 3 : 2), day, date === chosen),
      date === today ? 'accent' : 'muted',
    ]),
    [pad('stars', WIDTHS.total, 'left') + pad('won', WIDTHS.won, 'left'), 'muted'],
  ];
}

export function rowLine({ days }: Table, row: Row, width: number, today: string, chosen?: string): Line {
  const { name, day } = columnsIn(width);
  const dayCell = (date: string): Span => {
    const plays = row.days.get(date);
    const hasWon = row.daysWon.includes(date);
    const text = plays ? String(starsIn(plays)) : date > today ? '' : '·';
    return [cell(text, day, date === chosen, hasWon ? '★' : ' '), hasWon ? 'accent' : plays ? 'text' : 'muted'];
  };
  return [
    [pad(String(row.rank), WIDTHS.rank), 'muted'],
    [pad(truncate(row.name, name), name), row.id === YOU ? 'info' : 'strong'],
    ...days.map(dayCell),
    [pad(String(row.stars), WIDTHS.total, 'left'), row.rank === 1 ? 'accent' : 'strong'],
    [pad(row.daysWon.length > 0 ? String(row.daysWon.length) : '', WIDTHS.won, 'left'), 'muted'],
  ];
}

export function rivalLines(rivals: readonly Rivalry[], width: number): Line[] {
  if (rivals.length === 0) return wrap(NO_RIVALS, width);
  const figures = (...texts: string[]): string => texts.map((text) => pad(text, 6, 'left')).join('');
  return [
    [[`${pad('rival', WIDTHS.rival)}${figures('won', 'lost', 'drawn')}  latest`, 'muted']],
    ...rivals.map(({ name, wins, losses, draws, bouts }): Line => [
      [pad(truncate(name, WIDTHS.rival), WIDTHS.rival), 'strong'],
      `${figures(...[wins, losses, draws].map(formatNumber))}  `,
      ...bouts.slice(-MOST_MARKS).map(({ outcome }) => MARKS[outcome]),
    ]),
  ];
}

/** All that `arcade league` prints. */
export function leagueLines(league: League, table: Table, room: number): Line[] {
  const { today } = league;
  const width = Math.min(room, WIDTHS.widest);
  const rivals = league.rivals();
  const notes =
    table.rows.length > 1 ? [leadSentence(table, today), waitingSentence(league, table), TIE_BREAK] : [HOW_TO_BEGIN];
  return [
    [
      ['League', 'accent'],
      [`  the week of ${table.days[0]}`, 'muted'],
    ],
    headingLine(table, width, today),
    ...table.rows.map((row) => rowLine(table, row, width, today)),
    '',
    ...[...notes, ...lastWinnerSentences(league, table)].flatMap((note) => (note ? wrap(note, width) : [])),
    ...(rivals.length > 0 ? ['', ...rivalLines(rivals, width)] : []),
  ];
}
