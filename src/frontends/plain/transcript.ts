import { cleanText, widthOf } from '../../../class/drawing/text';
import type { Terminal } from '../../../class/terminal/terminal';

/** Pushes old lines off a screen that cannot erase them. */
const BLANK_PAGE_ROWS = 50;

/** Plain mode's output. It counts the rows of a secret and all that follows, so that they can be taken back. */
export class Transcript {
  private rowsToErase?: number;
  private lastAnswer: string[] = [];
  private isNewAnswer = false;

  constructor(private readonly terminal: Terminal) {}

  /** Only someone at a terminal could read a secret off the screen. */
  get canHide(): boolean {
    return this.terminal.hasKeyboard && this.terminal.hasScreen;
  }

  /** What is said from here on takes the place of what `repeat` would say. */
  beginAnswer(): void {
    this.isNewAnswer = true;
  }

  /** Adds to what `repeat` will say, without saying it now. */
  keep(text: string | undefined): void {
    if (text === undefined) return;
    if (this.isNewAnswer) this.lastAnswer = [];
    this.isNewAnswer = false;
    this.lastAnswer.push(text);
  }

  repeat(): void {
    for (const text of this.lastAnswer) this.say(text, true);
  }

  /** What is said `once` is left out of `repeat`. */
  say(text: string | undefined, once = false): void {
    if (text === undefined) return;
    if (!once) this.keep(text);
    const clean = cleanText(text);
    this.terminal.output.write(`${clean}\n`);
    this.count(clean);
  }

  /** Counts a line that the terminal echoed as it was typed. */
  count(text: string): void {
    if (this.rowsToErase === undefined) return;
    for (const line of text.split('\n'))
      this.rowsToErase += Math.max(1, Math.ceil(widthOf(line) / this.terminal.size.width));
  }

  beginSecret(): void {
    this.rowsToErase ??= 0;
  }

  /** Counting goes on afterwards, because the answer to one secret gives away most of the next. */
  erase(): void {
    this.terminal.output.write(
      this.terminal.env.TERM === 'dumb' || !this.terminal.hasScreen
        ? '\n'.repeat(Math.max(this.terminal.size.height, BLANK_PAGE_ROWS))
        : `\x1b[${this.rowsToErase}A\r\x1b[J`,
    );
    this.rowsToErase = 0;
  }

  endSecrets(): void {
    this.rowsToErase = undefined;
  }
}
