/** Bejeweled on the full screen. The Screen's grid holds the board, and a MoveAnimation stands in for it while gems move. */
import type { Canvas } from '../../../class/drawing/canvas';
import { isRefusal } from '../../../class/engine';
import { boardOf } from '../../../class/match3/board/board';
import { cellAt, cellName, swapNamed, type Cell } from '../../../class/match3/board/cells';
import type { Deal } from '../../../class/match3/deal';
import type { BejeweledEvent } from '../../../class/match3/events';
import Screen from '../../../class/screen';
import type { Animation } from '../../animation/timeline';
import { TICK } from '../../audio/chimes';
import type { Ending, Heading, Scene } from '../../contract/scene';
import { formatNumber } from '../../text/format';
import { Controls } from './controls';
import type { Pointer } from './draw/board';
import { isShortOfTime } from './draw/gauges';
import { putOnGrid } from './draw/grid';
import { fullHeightWidth, layOut, paintMessage } from './draw/layout';
import { paintBoard, paintFigures } from './draw/play';
import { mechanicsUnder } from './mechanics';
import { endingOf, messageFor, type Message } from './messages';
import { MODE_VIEWS, type BejeweledStage, type ModeView } from './modes';
import { MoveAnimation } from './move-animation';

const review = (): typeof import('./review/page') => require('./review/page');

const IDLE_MS = 15_000;
const BEAT_MS = 200;
const MOVES = ['swap', 'hint', 'undo', 'restart'];
const LESSON = {
  long: 'Move to a gem, press Space to hold it, then an arrow to swap it with its neighbour.',
  short: 'Space holds a gem, then an arrow swaps it.',
};

export class BejeweledScene implements Scene<BejeweledEvent> {
  spare?: Canvas;
  private readonly deal: Deal;
  private readonly mode: ModeView;
  /** What its mechanics ask of the player, in a line. */
  private readonly aim: string;
  private readonly controls: Controls;
  private motion: MoveAnimation;
  private playback?: Animation;
  private beat?: Animation;
  private pointers: Pointer[] = [];
  private teaching: boolean;
  /** The first press of a key that brings help only says what that costs. */
  private mustWarnOfHelp: boolean;
  private saysHolding = false;
  /** The time in the motion at which what the message tells of happens. */
  private messageAt = 0;
  private painted: { motion?: MoveAnimation; time: number } = { time: 0 };
  private lingering?: { motion: MoveAnimation; from: number; animation: Animation };

  constructor(private readonly stage: BejeweledStage) {
    const { deal, log } = stage.record;
    this.deal = deal;
    this.mode = MODE_VIEWS[deal.mode];
    this.aim = mechanicsUnder(deal.rules)
      .map(({ lesson }) => lesson)
      .join(' ');
    this.motion = new MoveAnimation(stage.view());
    putOnGrid(this.motion.after);
    this.controls = new Controls(Screen.numRows, Screen.numCols, {
      onSwap: (from, to) => this.swap(from, to),
      onTouch: () => this.touched(),
    });
    this.teaching = stage.canPlay && stage.memory.recall('taught').length === 0;
    this.mustWarnOfHelp = !log.some(({ move }) => move === 'hint' || move === 'undo');
    Screen.addCommand('h', 'hint', () => this.askForHelp('hint'));
    if (deal.rules.undo) Screen.addCommand('u', 'undo', () => this.askForHelp('undo'));
    this.mode.begin?.(stage, (move) => this.play(move));
    for (const mechanic of mechanicsUnder(deal.rules)) mechanic.begin?.(stage, deal);
    if (this.teaching || (this.mode.opening && stage.canPlay)) Screen.setColoredMessage(...this.lesson());
    else if (this.aim && stage.canPlay) Screen.setMessage(this.aim);
    this.awaitIdle();
  }

  fullHeightWidth(body: Canvas, window: Canvas): number | undefined {
    return fullHeightWidth(body, window, Screen.numRows, Screen.numCols);
  }

  paint(canvas: Canvas, sidebar?: Canvas): void {
    const { controls, stage } = this;
    const { motion, time, deal, lingering } = this;
    const layout = layOut(canvas, Screen.numRows, Screen.numCols, sidebar);
    const { picture, panel, message } = layout;
    const { view, gained, combo } = motion.figuresAt(time);
    const live = { ...view, timeLeftMs: view.timeLeftMs === null ? null : stage.view().timeLeftMs };
    const cursor = stage.canPlay && !this.isWaiting ? controls.highlight : undefined;
    paintBoard(layout, deal, { motion, time, view: live, cursor, pointers: this.pointers });
    if (lingering?.animation.running) lingering.motion.drawEffects(picture, lingering.from + lingering.animation.time);
    this.painted = { motion, time };
    const beat = this.beat?.running ? 0.75 + 0.25 * this.beat.progress() : 1;
    this.spare = paintFigures(panel, deal, { view: live, gained, combo }, beat);
    if (time >= this.messageAt) paintMessage(message, ...Screen.messageLines);
    if (!stage.canPlay) return;
    canvas.onClick(() => controls.pressElsewhere());
    controls.takeMouse(picture);
  }

  show(events: readonly BejeweledEvent[]): void {
    if (events.length === 0) return;
    const view = this.stage.view();
    const { message, about } = messageFor(events, view);
    const isMove = view.ended !== null || events.some(({ type }) => MOVES.includes(type));
    if (!isMove) this.linger();
    this.roll(new MoveAnimation(this.motion.after, view, events));
    putOnGrid(view);
    if (isMove || message.length > 0) this.say(message, about && this.motion.timeOf(about));
    if (!isMove && this.aim) return;
    const hint = events.find((event) => event.type === 'hint')?.swap;
    this.pointers = hint ? [{ swap: swapNamed(hint), kind: 'good' }] : [];
    this.awaitIdle();
  }

  heading(): Heading {
    const { view } = this.motion.figuresAt(this.time);
    const { level, score } = view;
    return {
      subtitle: this.mode.subtitle?.(view) ?? (level === null ? '' : `level ${level}`),
      figures: [
        ['score ', 'muted'],
        [formatNumber(score), 'strong'],
      ],
    };
  }

  onSecond(): void {
    if (!isShortOfTime(this.stage.view())) return;
    this.beat = this.stage.animate({ ms: BEAT_MS });
    this.stage.sound(TICK);
  }

  ending(): Ending {
    const { stage } = this;
    Screen.setMessage('');
    if (stage.view().swaps > 0) Screen.addCommand('v', 'review', () => stage.open(review().reviewPage(stage.record)));
    return (this.mode.ending ?? endingOf)(stage);
  }

  private get time(): number {
    return this.playback?.time ?? 0;
  }

  private get isWaiting(): boolean {
    return this.time < this.motion.playersTurnAt;
  }

  /** Time has passed with no move. That cuts short what still floats from the last one, so it is taken up again. */
  private linger(): void {
    const { motion, time } = this.painted;
    if (motion === this.motion && time < motion.fullMs)
      this.lingering = { motion, from: time, animation: this.stage.animate({ ms: motion.fullMs - time }) };
  }

  /** The clock waits for the gems, but not for the points that float on after them. */
  private roll(motion: MoveAnimation): void {
    const { stage } = this;
    this.motion = motion;
    this.messageAt = 0;
    stage.animate({ ms: motion.ms, stopsClock: true });
    this.playback = stage.animate({ ms: motion.fullMs, cues: motion.cues(stage) });
  }

  private lesson(): Message {
    const { aim, mode } = this;
    if (mode.opening) return mode.opening(this.deal.rules);
    // The key bar shows how to swap, but nothing else tells a mode's aim.
    return [`${aim || (mode.lesson ?? 'Line up three of a fruit.')} ${LESSON.long}`, aim || LESSON.short];
  }

  private say(message: Message, at = 0): void {
    Screen.setColoredMessage(...message);
    this.messageAt = at;
    this.saysHolding = false;
  }

  /** In a puzzle, undoing is part of solving it. */
  private askForHelp(move: 'hint' | 'undo'): void {
    const isFree = move === 'undo' && (this.mode.isRiddle || this.motion.after.swaps === 0);
    if (!this.mustWarnOfHelp || isFree) return void this.play(move);
    this.mustWarnOfHelp = false;
    const [help, again] = [move === 'hint' ? 'A hint' : 'An undo', `Press ${this.stage.keyName(move[0])} again.`];
    this.say([
      [[`${help} ranks this game apart, as assisted, and it earns no badges. ${again}`, 'accent']],
      [[`${help} marks this game as assisted. ${again}`, 'accent']],
    ]);
  }

  private play(move: string): boolean {
    // A move would cut short the last animation, and the next Space would then dismiss the end screen unseen.
    if (!this.stage.canPlay || this.isWaiting) return false;
    const outcome = this.stage.play(move);
    if (isRefusal(outcome)) this.say([[[outcome.refused, 'bad']]]);
    return !isRefusal(outcome);
  }

  private swap(from: Cell, to: Cell): boolean {
    const { stage } = this;
    if (!this.play(`swap ${cellName(from)} ${cellName(to)}`)) {
      if (stage.canPlay && !this.isWaiting) this.roll(MoveAnimation.refusing(this.motion.after, from, to));
      return false;
    }
    if (this.teaching) stage.memory.remember('taught', true);
    this.teaching = false;
    return true;
  }

  private touched(): void {
    const { cursor } = this.controls;
    const { holding, row, col } = cursor;
    if (holding && '.#'.includes(Screen.grid[row][col])) {
      cursor.toggleHold();
      this.say([[['There is no gem there to hold.', 'muted']]]);
    } else if (holding && this.pointers.length === 0) {
      this.say([`Holding ${cellName(cellAt(row, col))}: an arrow swaps it, Space lets go.`]);
      this.saysHolding = true;
    } else if (this.saysHolding) this.say(this.teaching ? this.lesson() : []);
    this.awaitIdle();
  }

  /** The swap that shows itself is any legal one, not the solver's, so it is no move and marks nothing as assisted. */
  private awaitIdle(): void {
    const { stage } = this;
    if (this.mode.isRiddle || !stage.nudges) return;
    stage.after('idle', IDLE_MS, () => {
      if (!stage.canPlay || this.pointers.length > 0) return;
      const swaps = boardOf(this.motion.after).findSwaps();
      this.pointers = [{ swap: swaps.at(swaps.size >> 1), kind: 'faint' }];
      if (!this.teaching) this.say([[['The arrows on the board show one swap.', 'muted']]]);
    });
  }
}
