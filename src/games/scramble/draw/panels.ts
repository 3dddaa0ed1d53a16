/** The parts of the scene around the tiles: figures, progress, twist's blanks, buttons and notes. */
import type { ScrambleView, WordResult } from '../../../../class/anagram/view';
import type { Canvas } from '../../../../class/drawing/canvas';
import { textOf, truncate, widthOf, wrap, type Line, type Span } from '../../../../class/drawing/text';
import type { Color } from '../../../../class/drawing/themes';
import { meter } from '../../../ui/charts';
import { formatClock, formatNumber } from '../../../text/format';

export const OUTCOME_MARKS: Record<WordResult['outcome'], readonly [string, Color]> = {
  solved: ['✓', 'good'],
  passed: ['→', 'accent'],
  missed: ['✗', 'bad'],
};

export const BLANK_ROWS = 5;
const MOST_STRIKE_MARKS = 5;
const MOST_PROGRESS_MARKS = 10;
export const HURRY_MS = 10_000;
const WIDEST_NOTE = 68;
const WAVE: readonly Color[] = ['right', 'blue-on', 'held', 'blast', 'yellow-on'];

export function figuresOf({ points, strikes, maxStrikes }: ScrambleView): Line {
  const score: Span[] = [
    ['points ', 'muted'],
    [formatNumber(points), 'strong'],
  ];
  if (maxStrikes === null) return score;
  const marks: Span[] =
    maxStrikes > MOST_STRIKE_MARKS
      ? [[`${strikes}/${maxStrikes}`, strikes > 0 ? 'bad' : 'strong']]
      : [
          ['×'.repeat(strikes), 'bad'],
          ['·'.repeat(maxStrikes - strikes), 'muted'],
        ];
  return [...score, ['   strikes ', 'muted'], ...marks];
}

/** One row: which word this is, then the clock or how the words so far went. */
export function paintProgress(canvas: Canvas, view: ScrambleView, timeMs: number | null): void {
  const { wordCount, wordsLeft, played, timeLeft, round } = view;
  const number = Math.min(wordCount, wordCount - wordsLeft + 1);
  const endless = timeMs !== null && !round;
  const plainWords = view.rings ? wordCount - 1 : wordCount;
  const label: Span = view.finale
    ? ['the finale  ', 'magic']
    : [
        `${round ? 'round' : 'word'} ${formatNumber(number)}${endless ? '' : ` of ${formatNumber(plainWords)}`}  `,
        'muted',
      ];
  const width = Math.floor(canvas.width * 0.4);
  if (timeLeft !== null && timeMs !== null) {
    const color = timeLeft <= HURRY_MS ? 'bad' : 'accent';
    canvas.centered(0, [label, ...meter(timeLeft / timeMs, width, color), [`  ${formatClock(timeLeft)}`, color]]);
  } else if (wordCount > MOST_PROGRESS_MARKS) canvas.centered(0, [label, ...meter(1 - wordsLeft / wordCount, width)]);
  else {
    const markOf = (index: number): Span =>
      index < played.length
        ? OUTCOME_MARKS[played[index].outcome]
        : index === plainWords
          ? ['★', view.finale ? 'magic' : 'line']
          : index + 1 === number
            ? ['●', 'strong']
            : ['○', 'line'];
    canvas.centered(0, [label, ...Array.from({ length: wordCount }, (_, index) => [' ', markOf(index)]).flat()]);
  }
}

export interface BlanksPicture {
  /** With `_` for each letter not yet known. */
  readonly blanks: readonly string[];
  /** Those that are shown only because the round has ended. */
  readonly missed?: readonly string[];
  readonly newest?: string;
  /** How far a wave of colour has gone over a full grid, from 0 to 1. */
  readonly wave?: number;
}

function blankSpan(word: string, { missed, newest }: BlanksPicture): readonly [string, Color] {
  if (missed?.includes(word)) return [word.toLowerCase(), 'accent'];
  if (word.includes('_')) return [word, 'steel'];
  return [word, word === newest ? 'good' : 'strong'];
}

/** A band of colours crosses the grid once, and leaves it gold. `place` goes from 0 to 1. */
function waveColor(wave: number, place: number): Color | undefined {
  const behind = Math.floor((wave * 2 - place) * 8);
  return behind < 0 ? undefined : (WAVE[behind] ?? 'tile');
}

/** In columns, shortest first. The letters are spaced out where there is room, which makes them easier to count. */
export function paintBlanks(canvas: Canvas, picture: BlanksPicture): void {
  const { blanks } = picture;
  const columns = Array.from({ length: Math.ceil(blanks.length / BLANK_ROWS) }, (_, index) =>
    blanks.slice(index * BLANK_ROWS, (index + 1) * BLANK_ROWS),
  );
  const lengths = columns.map((column) => Math.max(...column.map((word) => word.length)));
  const widthAt = (pitch: number, gap: number): number =>
    lengths.reduce((sum, length) => sum + (length - 1) * pitch + 1 + gap, -gap);
  const [pitch, gap] = widthAt(2, 4) <= canvas.width ? [2, 4] : [1, 3];
  const rowPitch = canvas.height >= 2 * BLANK_ROWS - 1 ? 2 : 1;
  let x = (canvas.width - widthAt(pitch, gap)) >> 1;
  columns.forEach((column, index) => {
    column.forEach((word, row) => {
      const [text, color] = blankSpan(word, picture);
      [...text].forEach((letter, index) => {
        const left = x + index * pitch;
        const lit = picture.wave === undefined ? undefined : waveColor(picture.wave, (left + 2 * row) / canvas.width);
        const shown = letter === '_' && !canvas.ascii ? '■' : letter;
        canvas.text(left, row * rowPitch, shown.padEnd(lit && index < text.length - 1 ? pitch : 1), lit ?? color);
      });
    });
    x += (lengths[index] - 1) * pitch + 1 + gap;
  });
}

export interface Button {
  readonly label: string;
  readonly color: Color;
  readonly action: () => void;
}

export function paintButtons(canvas: Canvas, buttons: readonly Button[]): void {
  const bare = buttons.reduce((sum, { label }) => sum + label.length + 2, 0);
  const gap = Math.max(1, Math.min(3, Math.floor((canvas.width - bare) / buttons.length)));
  let x = (canvas.width - bare - gap * (buttons.length - 1)) >> 1;
  for (const { label, color, action } of buttons) {
    const end = canvas.text(x, 0, [
      ['[', 'line'],
      [label, color],
      [']', 'line'],
    ]);
    canvas.region(x, 0, end - x, 1).onClick(action);
    x = end + gap;
  }
}

/** Centres each note, wrapped. If they do not all fit, the last row that does says so with an ellipsis. */
export function paintNotes(canvas: Canvas, notes: readonly Line[]): void {
  const width = Math.min(canvas.width, WIDEST_NOTE);
  const rows = notes.flatMap((note) => wrap(note, width));
  rows.slice(0, canvas.height).forEach((row, y) => {
    const text = textOf(row).trimEnd();
    const isCut = y === canvas.height - 1 && rows.length > canvas.height;
    const shown = isCut ? truncate(`${text} ${textOf(rows[y + 1])}…`, width) : text;
    canvas.text((canvas.width - widthOf(shown)) >> 1, y, isCut ? [[shown, 'muted']] : row);
  });
}

/** A clue that leads the play, in the middle of its rows. */
export function paintClue(canvas: Canvas, clue: string, color: Color = 'info'): void {
  const line: Line = [[clue, color]];
  const spare = canvas.height - wrap(line, Math.min(canvas.width, WIDEST_NOTE)).length;
  paintNotes(canvas.region(0, Math.max(0, spare >> 1)), [line]);
}
