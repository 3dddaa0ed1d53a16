import type { Canvas } from '../../../class/drawing/canvas';
import type { Line } from '../../../class/drawing/text';
import { isRefusal } from '../../../class/engine';
import { cellAt, cellName, type Cell } from '../../../class/match3/board/cells';
import type { Deal } from '../../../class/match3/deal';
import type { BejeweledEvent } from '../../../class/match3/events';
import Screen from '../../../class/screen';
import { formatNumber } from '../../text/format';
import type { Ending, Scene } from '../../contract/scene';
import { Controls } from './controls';
import { workOnPar } from './daily';
import { endingOf, type BejeweledStage } from './ending';
import { layOut } from './draw/layout';
import { BoardPainter, paintMessage } from './draw/board';
import { paintPanel } from './draw/panel';
import { openPicker } from './puzzles/picker';
import { firstUnsolved } from './puzzles/progress';
import { Show } from './show';

const IDLE_MS = 15_000;
const POPUP_MS = 450;
/** The pause between the solver's swaps as it works out the par, in which keys are heard. */
const PAR_PAUSE_MS = 25;
const LESSON = {
  long: 'Move to a gem, press Space to hold it, then an arrow to swap it with its neighbour.',
  short: 'Space holds a gem, then an arrow swaps it.',
};

export class BejeweledScene implements Scene<BejeweledEvent> {
  private readonly deal: Deal;
  private readonly shown: Show;
  private readonly controls: Controls;
  private teaching: boolean;
  private dailyPar?: number;

  constructor(private readonly stage: BejeweledStage) {
    this.deal = stage.record.deal;
    this.shown = new Show(stage.view());
    const { rows, cols } = this.shown.picture.board;
    Screen.initialize(rows, cols);
    this.controls = new Controls(rows, cols, {
      onSwap: (from, to) => this.swap(from, to),
      onTouch: () => this.touched(),
    });
    this.teaching = stage.origin !== 'replay' && stage.memory.recall('taught') !== true;
    this.bindKeys();
    this.awaitIdle();
    if (stage.daily) this.findPar();
    if (!this.deal.rules.refills) this.introducePuzzle();
  }

  paint(canvas: Canvas): void {
    const { deal, shown, controls, stage, dailyPar } = this;
    const layout = layOut(canvas, shown.picture.board.rows, shown.picture.board.cols);
    const painter = new BoardPainter(layout, shown.picture);
    const inPlay = stage.status === 'playing' && stage.origin !== 'replay';
    painter.paint(inPlay ? controls.cursor : undefined);
    paintMessage(layout, ...this.message());
    const timeLeftMs = deal.rules.clock && stage.view().timeLeftMs;
    const below = paintPanel(layout.panel, { deal, show: shown, timeLeftMs, dailyPar });
    if (!inPlay) return;
    canvas.onClick(() => controls.pressElsewhere());
    controls.takeMouse(painter);
    this.paintPanelKeys(layout.panel.region(0, below));
  }

  show(events: readonly BejeweledEvent[]): void {
    if (events.length === 0) return;
    const { shown, stage } = this;
    const view = stage.view();
    stage.animate([...shown.framesFor(events, view), { ms: 0, show: () => this.fadePopup() }]);
    this.awaitIdle();
  }

  subtitle(): string {
    const { level, puzzle } = this.shown.view;
    return level !== null ? `level ${level}` : puzzle !== null ? `no. ${puzzle}` : '';
  }

  figures(): Line {
    const { best } = this.stage;
    return best === undefined
      ? ''
      : [
          ['best ', 'muted'],
          [formatNumber(best), 'strong'],
        ];
  }

  ending(): Ending {
    this.shown.say('');
    this.teaching = false;
    return endingOf(this.stage);
  }

  private bindKeys(): void {
    const { rules, puzzle } = this.deal;
    Screen.addCommand('h', 'hint', () => this.play('hint'));
    if (rules.undo) Screen.addCommand('u', 'undo', () => this.play('undo'));
    if (rules.refills) return;
    Screen.addCommand('r', 'restart', () => this.play('restart'));
    if (puzzle !== undefined) Screen.addCommand('l', 'list', () => openPicker(this.stage, puzzle));
  }

  private paintPanelKeys(canvas: Canvas): void {
    const { rules, puzzle } = this.deal;
    const keys = rules.refills ? [] : [['u', 'undo'], ['r', 'restart'], ...(puzzle ? [['l', 'list of puzzles']] : [])];
    keys.forEach(([key, words], y) => {
      const end = canvas.text(0, y, [
        [`${key} `, 'strong'],
        [words, 'muted'],
      ]);
      canvas.region(0, y, end, 1).onClick(() => Screen.commands[key].execute());
    });
  }

  private message(): [Line, Line?] {
    const { shown } = this;
    const { holding, row, col } = this.controls.cursor;
    if (holding && !shown.picture.pointers?.length && this.stage.status === 'playing')
      return [`Holding ${cellName(cellAt(row, col))}: an arrow swaps it, Space lets go.`];
    if (!this.teaching || shown.message !== '') return [shown.message, shown.shortMessage];
    const goal = this.deal.rules.refills ? 'Line up three of a fruit.' : 'Clear the board with lines of three.';
    return [`${goal} ${LESSON.long}`, LESSON.short];
  }

  private play(move: string): boolean {
    // A move would cut short the last animation, and the next Space would then dismiss the end screen unseen.
    if (this.stage.status !== 'playing') return false;
    const outcome = this.stage.play(move);
    if (isRefusal(outcome)) this.shown.say([[outcome.refused, 'bad']]);
    return !isRefusal(outcome);
  }

  private swap(from: Cell, to: Cell): boolean {
    const { shown, stage } = this;
    if (!this.play(`swap ${cellName(from)} ${cellName(to)}`)) {
      if (stage.status === 'playing') stage.animate(shown.bounce(from, to));
      return false;
    }
    if (this.teaching) stage.memory.remember('taught', true);
    this.teaching = false;
    return true;
  }

  private touched(): void {
    const { cursor } = this.controls;
    // The picture will not do: it has gaps while gems fall.
    if (cursor.holding && this.stage.view().board[cursor.row][cursor.col] === '.') {
      cursor.toggleHold();
      this.shown.say([['There is no gem there to hold.', 'muted']]);
    }
    this.awaitIdle();
  }

  /** With animation off the points are in the panel, and the board is left still. */
  private fadePopup(): void {
    const { picture } = this.shown;
    if (!this.stage.settings.animation) delete picture.popup;
    else if (picture.popup) this.stage.after('popup', POPUP_MS, () => delete picture.popup);
  }

  /** The swap that shows itself is any legal one, not the solver's, so it is no move and marks nothing as assisted. */
  private awaitIdle(): void {
    const { shown, stage } = this;
    if (stage.origin === 'replay' || !this.deal.rules.refills) return;
    stage.after('idle', IDLE_MS, () => {
      const swaps = shown.picture.board.findSwaps();
      if (stage.status !== 'playing' || stage.animating || shown.picture.pointers?.length) return;
      shown.picture.pointers = [{ swap: swaps.at(swaps.size >> 1) }];
      if (!this.teaching) shown.say([['The arrows on the board show one swap.', 'muted']]);
    });
  }

  private findPar(): void {
    this.stage.after('par', PAR_PAUSE_MS, () => {
      this.dailyPar = workOnPar(this.deal);
      if (this.dailyPar === undefined) this.findPar();
    });
  }

  /** A player who named no puzzle, and is past the first, is offered the list. */
  private introducePuzzle(): void {
    const { stage, shown } = this;
    if (stage.status !== 'playing') return;
    if (shown.picture.board.findSwaps().size === 0) this.show([{ type: 'stuck' }]);
    else if (!this.teaching) shown.say([['Clear the whole board. Nothing new falls in.', 'muted']]);
    if (!this.deal.unchosen || stage.origin === 'replay' || shown.view.swaps > 0) return;
    const next = firstUnsolved(stage.memory);
    if (next !== 1) stage.after('list', 0, () => openPicker(stage, 1, next));
  }
}
