/** Turns events into frames. */
import type { Line } from '../../../class/drawing/text';
import type { Color } from '../../../class/drawing/themes';
import { boardOf } from '../../../class/match3/board/board';
import { cellAt, cellNamed, colOf, rowOf, swapNamed, type Cell } from '../../../class/match3/board/cells';
import type { BejeweledEvent, BejeweledView, ClearEvent, HintEvent } from '../../../class/match3/events';
import { Bits, specialGem, type Gem } from '../../../class/match3/board/gems';
import { formatNumber } from '../../text/format';
import type { Frame } from '../../animation/timeline';
import type { Picture } from './picture';
import { hintSentence } from './words';

/** A plain move takes 2 slides, a flash, a gap and up to 3 falls. With a sweep, a step lasts over a third of a second. */
const MS = { slide: 35, bounce: 110, flash: 120, sweep: 55, gap: 45, fall: 45, banner: 700, shuffle: 45, end: 450 };
const SWEEP_FRAMES = 4;
const CHEERS = ['', '', 'Combo', 'Good! Combo', 'Excellent! Combo', 'Awesome! Combo', 'Spectacular! Combo'];

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;
const distance = (a: Cell, b: Cell): number => Math.max(Math.abs(rowOf(a) - rowOf(b)), Math.abs(colOf(a) - colOf(b)));

/** All that the scene shows. Frames change it, and the last frame of a move brings it level with the game. */
export class Show {
  picture: Picture;
  message: Line = '';
  /** Stands in for a message too long for the window. */
  shortMessage?: Line;
  /** The points and steps of the latest move, so far. */
  gained = 0;
  combo = 0;
  bonusMs = 0;

  constructor(public view: BejeweledView) {
    this.picture = { board: boardOf(view) };
  }

  say(message: Line, short?: Line): void {
    this.message = message;
    this.shortMessage = short;
  }

  /** `view` is as it stands after these events. */
  framesFor(events: readonly BejeweledEvent[], view: BejeweledView): Frame[] {
    const settle = (): void => {
      this.view = view;
      Object.assign(this.picture, { board: boardOf(view), lit: undefined, floating: undefined, banner: undefined });
    };
    return [...events.flatMap((event) => this.framesOf(event, view)), { ms: 0, show: settle }];
  }

  /** A refused swap: the gems change places, think better of it, and return. */
  bounce(from: Cell, to: Cell): Frame[] {
    const { board } = this.picture;
    const light = (): void => {
      this.picture.lit = new Map([from, to].map((cell) => [cell, 'wrong']));
    };
    return [
      ...this.slide(from, to),
      { ms: MS.bounce, show: light },
      ...this.slide(from, to),
      { ms: 0, show: () => void (this.picture.board = board) },
    ];
  }

  private framesOf(event: BejeweledEvent, view: BejeweledView): Frame[] {
    const atOnce = (show: () => void): Frame[] => [{ ms: 0, show }];
    switch (event.type) {
      case 'swap':
        return [...atOnce(() => this.beginMove('')), ...this.slide(cellNamed(event.from), cellNamed(event.to))];
      case 'clear':
        return this.clear(event);
      case 'time':
        return atOnce(() => (this.bonusMs = event.addedMs));
      case 'level':
        return this.announce(
          `LEVEL ${event.level}`,
          `Level ${event.level}: points are now multiplied by ${event.level}.`,
          view,
        );
      case 'shuffle':
        return [...this.announce('SHUFFLE', 'No swap was left, so the gems are shuffled.', view), ...this.redeal(view)];
      case 'hint':
        return atOnce(() => this.point(event));
      case 'undo':
        return atOnce(() => this.beginMove('Swap taken back.'));
      case 'restart':
        return atOnce(() => this.beginMove('Back at the start.'));
      case 'stuck':
        return atOnce(() => this.say([['No swap is left. Press u to undo, or r to restart.', 'bad']]));
      case 'end':
        return event.reason === 'resigned' ? [] : [{ ms: MS.end, show: () => (this.picture.pointers = []) }];
    }
  }

  private beginMove(message: string): void {
    this.gained = this.combo = this.bonusMs = 0;
    this.picture = { board: this.picture.board };
    this.say(message);
  }

  private point(hint: HintEvent): void {
    if (!hint.swap)
      return this.say([[hintSentence(hint), 'bad']], [['This can no longer be won. Undo or restart.', 'bad']]);
    this.picture.pointers = [{ swap: swapNamed(hint.swap), fill: 'hint' }];
    this.say(hintSentence(hint));
  }

  /** Two gems pass each other. Going up and down they step aside, since there is only one row between them. */
  private slide(from: Cell, to: Cell): Frame[] {
    const { slide: ms } = MS;
    const aside = colOf(from) === colOf(to) ? 0.25 : 0;
    let gems: Gem[] = [];
    const place = (first: Gem, second: Gem, floating?: Picture['floating']): void => {
      const board = this.picture.board.clone();
      board.set(from, first);
      board.set(to, second);
      Object.assign(this.picture, { board, floating, lit: undefined });
    };
    const pass = (part: number): void => {
      const along = (share: number, gem: Gem, side: number): NonNullable<Picture['floating']>[number] => ({
        gem,
        row: rowOf(from) + (rowOf(to) - rowOf(from)) * share,
        col: colOf(from) + (colOf(to) - colOf(from)) * share + side,
      });
      place(Bits.Empty, Bits.Empty, [along(1 - part, gems[1], aside), along(part, gems[0], -aside)]);
    };
    return [
      { ms: 0, show: () => (gems = [this.picture.board.get(from), this.picture.board.get(to)]) },
      { ms, show: () => pass(0.3) },
      { ms, show: () => pass(0.7) },
      { ms: 0, show: () => place(gems[1], gems[0]) },
    ];
  }

  private clear(event: ClearEvent): Frame[] {
    const inRuns = event.runs.flatMap(({ cells }) => cells.map(cellNamed));
    const light = (reach: number): void => {
      const lit = new Map<Cell, Color>();
      for (const { cell, cells } of event.blasts) {
        const hit = [cell, ...cells].map(cellNamed);
        const farthest = Math.max(...hit.map((other) => distance(hit[0], other)));
        for (const other of hit) if (distance(hit[0], other) <= farthest * reach) lit.set(other, 'blast');
      }
      for (const cell of inRuns) lit.set(cell, 'flash');
      this.picture.lit = lit;
    };
    const sweeps = event.blasts.length > 0 ? SWEEP_FRAMES : 0;
    return [
      { ms: MS.flash, show: () => light(0) },
      ...Array.from({ length: sweeps }, (_, index) => ({ ms: MS.sweep, show: () => light((index + 1) / sweeps) })),
      { ms: MS.gap, show: () => this.vanish(event) },
      ...this.fall(event),
    ];
  }

  private vanish({ cells, made, blasts, points, step }: ClearEvent): void {
    const cleared = cells.map(cellNamed);
    const before = this.picture.board;
    const board = before.clone();
    for (const cell of cleared) board.set(cell, Bits.Empty);
    for (const { special, cell } of made) board.set(cellNamed(cell), specialGem(before.get(cellNamed(cell)), special));
    const text = ` +${formatNumber(points)} `;
    this.picture = { board, popup: { text, row: mean(cleared.map(rowOf)), col: mean(cleared.map(colOf)) } };

    const { score, levelGems } = this.view;
    this.view = {
      ...this.view,
      score: score + points,
      levelGems: levelGems === null ? null : levelGems + cells.length,
    };
    this.gained += points;
    this.combo = step;
    if (made.length > 0) this.say([[`You made a ${made[0].special}!`, 'good']]);
    else if (step > 1) this.say([[`${CHEERS[Math.min(step, CHEERS.length - 1)]} ×${step}!`, 'magic']]);
    else if (blasts.length > 1) this.say([[`A chain of ${blasts.length} blasts!`, 'fire']]);
  }

  /** In each frame the lowest hole of every column closes, and a new gem comes in at the top. */
  private fall(event: ClearEvent): Frame[] {
    const after = boardOf(event);
    const removed = event.cells.filter((name) => !event.made.some(({ cell }) => cell === name)).map(cellNamed);
    const holesByColumn = Array.from({ length: after.cols }, (_, col) =>
      removed
        .filter((cell) => colOf(cell) === col)
        .map(rowOf)
        .reverse(),
    );
    const drop = (fallen: number): void => {
      const board = this.picture.board.clone();
      holesByColumn.forEach((holes, col) => {
        if (fallen >= holes.length) return;
        for (let row = holes[fallen] + fallen; row > 0; row--)
          board.set(cellAt(row, col), board.get(cellAt(row - 1, col)));
        board.set(cellAt(0, col), after.get(cellAt(holes.length - 1 - fallen, col)));
      });
      this.picture.board = board;
    };
    const deepest = Math.max(...holesByColumn.map(({ length }) => length));
    return Array.from({ length: deepest }, (_, fallen) => ({ ms: MS.fall, show: () => drop(fallen) }));
  }

  private announce(banner: string, message: string, view: BejeweledView): Frame[] {
    const show = (): void => {
      this.view = view;
      this.picture = { board: this.picture.board, banner };
      this.say([[message, 'accent']]);
    };
    return [{ ms: MS.banner, show }];
  }

  /** The new board comes in a row at a time. */
  private redeal(view: BejeweledView): Frame[] {
    return view.board.map((_, last) => {
      const board = view.board.map((line, row) => (row <= last ? line : '.'.repeat(line.length)));
      return { ms: MS.shuffle, show: () => (this.picture = { board: boardOf({ board, specials: view.specials }) }) };
    });
  }
}
