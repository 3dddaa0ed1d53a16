/** Takes frames to the terminal: the text through blessed, and the pictures in the best look that it has. */
import type { Clock } from '../clock';
import { BLOCK_CELL, Frame, type Graphics } from '../drawing/frame';
import { isLight, type Appearance } from '../drawing/themes';
import type { PictureOutput } from '../pictures/output';
import { outputFor } from '../pictures/outputs';
import { Abilities, ASK_SIZES } from '../terminal/abilities';
import { RECEIPT } from '../terminal/output-throttle';
import type { FullScreen } from '../terminal/full-screen';
import { TextOutput } from '../terminal/text-output';

const rightToLeft = (): typeof import('../drawing/right-to-left') => require('../drawing/right-to-left');

/** How long pictures wait for the terminal's answers. Text never waits, and a later answer still counts. */
const ANSWER_MS = 120;
const USUAL_CELL = { width: 10, height: 20 };
/** Terminals decode sixels slowly, so they get every other frame. */
const SIXEL_FRAME_MS = 26;
/** A longer frame may reach the terminal in pieces, so it is marked to be shown all at once. */
const SURELY_WHOLE = 500;
const [BEGIN_UPDATE, END_UPDATE] = ['\x1b[?2026h', '\x1b[?2026l'];

export class Renderer {
  private readonly text = new TextOutput();
  private readonly abilities: Abilities;
  private pictures?: { output: PictureOutput; madeFor: string };
  private asked = false;
  private waiting = false;
  private lastFrameAt = 0;

  /** `repaint` is called when there is more to show than the last frame could. */
  constructor(
    private readonly fullScreen: FullScreen,
    private readonly clock: Clock,
    private readonly repaint: () => void,
  ) {
    this.abilities = new Abilities(fullScreen.terminal.env);
  }

  /** Whether a frame that only shows motion should be dropped. */
  get busy(): boolean {
    const isSixel = this.pictures?.madeFor.startsWith('sixel');
    return this.fullScreen.throttle.busy || (isSixel === true && this.clock.now() - this.lastFrameAt < SIXEL_FRAME_MS);
  }

  /** Whether a slow link has left some of the pictures unsent. */
  get behind(): boolean {
    return this.pictures?.output.behind ?? false;
  }

  /** Call before the first frame, which paints over anything that a terminal prints in place of an answer. */
  askAbilities(): void {
    this.asked = true;
    this.waiting = true;
    this.fullScreen.throttle.ask(this.abilities.questions);
    // After a busy start timers run before input is read, so look once more before giving up.
    const giveUp = (): void => this.clock.soon(() => this.stopWaiting());
    // The wait counts from the first frame.
    this.clock.soon(() => this.clock.schedule(ANSWER_MS, giveUp));
  }

  takeAnswer(answer: string): void {
    const { abilities, fullScreen } = this;
    const before = abilities.known;
    abilities.learn(answer, fullScreen.terminal.size);
    if (answer.match(RECEIPT)) fullScreen.throttle.takeReceipt();
    if (this.waiting && abilities.answered) this.stopWaiting();
    else if (!this.waiting && before !== abilities.known) this.repaint();
  }

  newFrame(appearance: Appearance): Frame {
    const { width, height } = this.fullScreen.terminal.size;
    return new Frame(width, height, appearance, this.graphics(appearance));
  }

  show(frame: Frame): void {
    const { throttle } = this.fullScreen;
    const { look, cell } = frame.graphics;
    const { background, terminal } = this.abilities;
    const madeFor = [look, cell.width, cell.height, frame.width, frame.height, background, terminal?.name].join();
    const cleared = this.pictures && this.pictures.madeFor !== madeFor ? this.clear() : '';
    if (!this.pictures && !this.waiting && frame.pictures.length > 0)
      this.pictures = { output: outputFor(look, this.abilities), madeFor };
    this.lastFrameAt = this.clock.now();
    if (frame.hasRightToLeft) rightToLeft().arrangeRightToLeft(frame, terminal?.reverses ?? 'lines');
    const text = cleared + this.text.update(frame);
    const pictures = this.pictures?.output.update(frame, throttle.budget) ?? '';
    throttle.send(pictures || text.length > SURELY_WHOLE ? BEGIN_UPDATE + text + pictures + END_UPDATE : text);
  }

  /** Forgets what the terminal shows, and gives the bytes that free its pictures. */
  clear(): string {
    const bytes = this.pictures?.output.dispose() ?? '';
    this.pictures = undefined;
    this.text.forget();
    return bytes;
  }

  /** After a resize, which may be a change of font. */
  redraw(): void {
    this.fullScreen.write(this.clear());
    if (this.asked && this.abilities.cell && this.abilities.answered) this.fullScreen.throttle.ask(ASK_SIZES);
  }

  private stopWaiting(): void {
    if (!this.waiting) return;
    this.waiting = false;
    this.repaint();
  }

  private graphics(appearance: Appearance): Graphics {
    const { value } = this.abilities.look(appearance);
    const { cell = USUAL_CELL, expectedLook, terminal, background } = this.abilities;
    // Leaving the place of a picture empty for a moment looks better than showing it as text first.
    const look = this.waiting && value === 'blocks' && appearance.graphics === 'auto' ? expectedLook : value;
    return {
      look,
      cell: look === 'blocks' ? BLOCK_CELL : cell,
      cellShape: cell.height / cell.width,
      sextants: terminal?.sextants,
      isLight: background && isLight(background),
      withheld: this.waiting,
    };
  }
}
