/** Bejeweled on the full screen. The Screen's grid holds the board, and a Film stands in for it while gems move. */
import type { Canvas } from '../../../class/drawing/canvas';
import type { Picture } from '../../../class/drawing/picture';
import { isRefusal } from '../../../class/engine';
import { boardOf } from '../../../class/match3/board/board';
import { cellAt, cellName, swapNamed, type Cell } from '../../../class/match3/board/cells';
import type { Deal } from '../../../class/match3/deal';
import type { BejeweledEvent, BejeweledView } from '../../../class/match3/events';
import Screen from '../../../class/screen';
import { partOf, smooth } from '../../animation/easing';
import type { Animation } from '../../animation/timeline';
import { TICK } from '../../audio/chimes';
import type { Ending, Heading, Scene } from '../../contract/scene';
import { formatNumber } from '../../text/format';
import { Controls } from './controls';
import { workOnPar } from './daily';
import { drawBackdrop, drawPieces, drawSquares, type Pointer } from './draw/board';
import { piecesOnGrid, putOnGrid } from './draw/grid';
import { layOut, paintMessage } from './draw/layout';
import { legend, paintGauges, type Gauge } from './draw/panel';
import { Film } from './film';
import { endingOf, messageFor, type Message } from './messages';
import { boardModeOf } from './modes';
import type { BejeweledStage, BoardMode } from './modes/mode';
import { reviewPage } from './review/page';

const IDLE_MS = 15_000;
const BEAT_MS = 200;
const NEW_BACKDROP_MS = 500;
/** The pause between the solver's swaps as it works out the par, in which keys are heard. */
const PAR_PAUSE_MS = 25;
const LESSON = {
  long: 'Move to a gem, press Space to hold it, then an arrow to swap it with its neighbour.',
  short: 'Space holds a gem, then an arrow swaps it.',
};

export class BejeweledScene implements Scene<BejeweledEvent> {
  private readonly deal: Deal;
  private readonly mode: BoardMode;
  private readonly controls: Controls;
  private film: Film;
  private playback?: Animation;
  private beat?: Animation;
  private pointers: Pointer[] = [];
  private teaching: boolean;
  /** In the daily, the first `h` only says what a hint costs. */
  private mustWarnOfHint: boolean;
  private dailyPar?: number;

  constructor(private readonly stage: BejeweledStage) {
    const { deal, daily, marks, log } = stage.record;
    this.deal = deal;
    this.mode = boardModeOf(deal);
    this.film = new Film(stage.view());
    putOnGrid(this.film.after);
    this.controls = new Controls(Screen.numRows, Screen.numCols, {
      onSwap: (from, to) => this.swap(from, to),
      onTouch: () => this.touched(),
    });
    this.teaching = stage.canPlay && stage.memory.recall('taught') !== true;
    this.mustWarnOfHint = marks.includes('daily') && !log.some(({ move }) => move === 'hint');
    Screen.addCommand('h', 'hint', () => this.hint());
    if (deal.rules.undo) Screen.addCommand('u', 'undo', () => this.play('undo'));
    this.mode.begin?.(stage, (move) => this.play(move));
    if (this.teaching) Screen.setColoredMessage(...this.lesson());
    this.awaitIdle();
    if (daily) this.findPar();
  }

  paint(canvas: Canvas): void {
    const { controls, stage } = this;
    const { picture, panel, message, paintLabels } = layOut(canvas, Screen.numRows, Screen.numCols);
    const { view, gained, combo } = this.film.figuresAt(this.time);
    const live = { ...view, timeLeftMs: view.timeLeftMs === null ? null : stage.view().timeLeftMs };
    this.drawBoard(picture, live);
    paintLabels();
    const score: Gauge = {
      label: 'SCORE',
      value: formatNumber(view.score),
      note: gained > 0 ? [[` +${formatNumber(gained)}`, 'good']] : [],
    };
    const par = this.dailyPar === undefined ? [] : [{ label: 'PAR', value: formatNumber(this.dailyPar), small: true }];
    const beat = this.beat?.running ? 0.75 + 0.25 * this.beat.progress() : 1;
    const below = paintGauges(panel, [score, ...this.mode.gauges(live, this.deal), ...par], beat);
    if (combo > 1) panel.text(0, below, `COMBO ×${combo} ${'★'.repeat(combo - 1)}`, 'magic');
    if (canvas.ascii && this.deal.rules.specials) legend().forEach((line, y) => panel.text(0, below + 2 + y, line));
    paintMessage(message, ...Screen.messageLines);
    if (!stage.canPlay) return;
    canvas.onClick(() => controls.pressElsewhere());
    controls.takeMouse(picture);
  }

  show(events: readonly BejeweledEvent[]): void {
    if (events.length === 0) return;
    const hint = events[0].type === 'hint' ? events[0].swap : null;
    this.roll(new Film(this.film.after, this.stage.view(), events));
    putOnGrid(this.film.after);
    this.pointers = hint ? [{ swap: swapNamed(hint), kind: 'good' }] : [];
    Screen.setColoredMessage(...messageFor(events));
    this.awaitIdle();
  }

  heading(): Heading {
    const { level, puzzle } = this.film.figuresAt(this.time).view;
    return { subtitle: level !== null ? `level ${level}` : puzzle !== null ? `no. ${puzzle}` : '' };
  }

  onSecond(): void {
    if (!this.mode.isUrgent?.(this.stage.view())) return;
    this.beat = this.stage.animate({ ms: BEAT_MS });
    this.stage.sound(TICK);
  }

  ending(): Ending {
    const { stage } = this;
    Screen.setMessage('');
    if (stage.view().swaps > 0) Screen.addCommand('v', 'review', () => stage.open(reviewPage(stage.record)));
    return (this.mode.ending ?? endingOf)(stage);
  }

  private get time(): number {
    return this.playback?.time ?? 0;
  }

  private drawBoard(picture: Picture, view: BejeweledView): void {
    const { film, mode, time } = this;
    const { numRows, numCols } = Screen;
    const { row, col } = this.controls.cursor;
    const color = this.stage.canPlay ? Screen.highlightAt(row, col) : undefined;
    const arrived = time < film.levelUpAt ? 1 : smooth(partOf(time, film.levelUpAt, NEW_BACKDROP_MS));
    if (arrived < 1) drawBackdrop(picture, numRows, numCols, mode.backdrop(film.before));
    drawBackdrop(picture, numRows, numCols, mode.backdrop(view), arrived);
    drawSquares(picture, numRows, numCols);
    mode.drawBehind?.(picture, view);
    drawPieces(picture, film.piecesAt(time) ?? piecesOnGrid(), color && { row, col, color }, this.pointers);
    film.drawEffects(picture, time);
  }

  /** The clock waits for the gems, but not for the points that float on after them. */
  private roll(film: Film): void {
    const { stage } = this;
    this.film = film;
    stage.animate({ ms: film.ms, stopsClock: true });
    this.playback = stage.animate({
      ms: film.fullMs,
      cues: film.sounds.map(([at, cue]) => [at, () => stage.sound(cue)]),
    });
  }

  private lesson(): Message {
    return [`${this.mode.lesson ?? 'Line up three of a fruit.'} ${LESSON.long}`, LESSON.short];
  }

  private hint(): void {
    if (!this.mustWarnOfHint) return void this.play('hint');
    this.mustWarnOfHint = false;
    Screen.setColoredMessage([['A hint marks your daily as assisted. Press h again.', 'accent']]);
  }

  private play(move: string): boolean {
    // A move would cut short the last animation, and the next Space would then dismiss the end screen unseen.
    if (!this.stage.canPlay) return false;
    const outcome = this.stage.play(move);
    if (isRefusal(outcome)) Screen.setColoredMessage([[outcome.refused, 'bad']]);
    return !isRefusal(outcome);
  }

  private swap(from: Cell, to: Cell): boolean {
    const { stage } = this;
    if (!this.play(`swap ${cellName(from)} ${cellName(to)}`)) {
      if (stage.canPlay) this.roll(Film.refusing(this.film.after, from, to));
      return false;
    }
    if (this.teaching) stage.memory.remember('taught', true);
    this.teaching = false;
    return true;
  }

  private touched(): void {
    const { cursor } = this.controls;
    const { holding, row, col } = cursor;
    if (holding && Screen.grid[row][col] === '.') {
      cursor.toggleHold();
      Screen.setColoredMessage([['There is no gem there to hold.', 'muted']]);
    } else if (holding && this.pointers.length === 0)
      Screen.setMessage(`Holding ${cellName(cellAt(row, col))}: an arrow swaps it, Space lets go.`);
    else if (Screen.message.startsWith('Holding')) Screen.setColoredMessage(...(this.teaching ? this.lesson() : []));
    this.awaitIdle();
  }

  /** The swap that shows itself is any legal one, not the solver's, so it is no move and marks nothing as assisted. */
  private awaitIdle(): void {
    const { stage } = this;
    if (this.mode.isRiddle || !stage.nudges) return;
    stage.after('idle', IDLE_MS, () => {
      if (!stage.canPlay || this.pointers.length > 0) return;
      const swaps = boardOf(this.film.after).findSwaps();
      this.pointers = [{ swap: swaps.at(swaps.size >> 1), kind: 'faint' }];
      if (!this.teaching) Screen.setColoredMessage([['The arrows on the board show one swap.', 'muted']]);
    });
  }

  private findPar(): void {
    this.stage.after('par', PAR_PAUSE_MS, () => {
      this.dailyPar = workOnPar(this.deal);
      if (this.dailyPar === undefined) this.findPar();
    });
  }
}
