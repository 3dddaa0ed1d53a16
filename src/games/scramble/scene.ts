/** Scramble on the full screen. */
import type { Deal } from '../../../class/anagram/deal';
import { lettersOf } from '../../../class/anagram/letters';
import { rulesOf } from '../../../class/anagram/rules';
import type { ScrambleEvent, ScrambleView } from '../../../class/anagram/view';
import Cursor from '../../../class/cursor';
import type { Canvas } from '../../../class/drawing/canvas';
import type { Line } from '../../../class/drawing/text';
import { isRefusal } from '../../../class/engine';
import Screen from '../../../class/screen';
import { formatNumber, listOf } from '../../text/format';
import type { Ending, Scene, Stage } from '../../contract/scene';
import { arrange } from './draw/layout';
import { TypedWord, slotsFor } from './typed-word';
import { finalStill, stillsFor, type Still } from './effects';
import { endingOf, messageFor, tallyOf } from './messages';
import { figuresOf, paintBlanks, paintButtons, paintNotes, paintProgress, type Button } from './draw/panels';
import { paintRack, paintSlots } from './draw/tiles';

export const HOW_TO_TYPE = 'Type a word, or click its tiles, and press Enter.';

export class ScrambleScene implements Scene<ScrambleEvent> {
  private readonly typed = new TypedWord();
  private readonly cursor = new Cursor(1, 1);
  /** The Cursor shows only once an arrow has been pressed, so that it does not distract a typist. */
  private steering = false;
  /** The view after the last move. */
  private view: ScrambleView;
  private message: Line[] = [];
  private newestWord?: string;
  private still?: Still;

  constructor(private readonly stage: Stage<ScrambleView, ScrambleEvent, Deal>) {
    this.view = stage.view();
    this.typed.setRack(this.view.letters, this.placed);
    Object.assign(this.cursor, { cursorColor: 'cursor', gridColor: 'tile' });
    if (this.takesInput && stage.record.log.every(({ move }) => move === 'wait'))
      this.message = [HOW_TO_TYPE, [[rulesOf(stage.record.deal)[0], 'muted']]];

    Screen.addCommand('return', 'guess', this.guess);
    Screen.addCommand('space', 'shuffle', this.shuffle);
    Screen.addCommand('tab', this.view.round ? 'next' : 'pass', this.pass);
    Screen.addCommand('!', 'hint', this.hint);
    Screen.addCommand('backspace', 'erase', this.erase);
    Screen.addCommand('left', 'choose a tile', () => this.steer(this.cursor.left));
    Screen.addCommand('right', 'choose a tile', () => this.steer(this.cursor.right));
    Screen.addCommand('up', 'take the tile', () => this.steer(() => this.typed.toggle(this.cursor.col)));
    for (const key of ['down', 'delete']) Screen.addCommand(key, '', this.erase);
    for (const key of ['ctrl+u', 'ctrl+w']) Screen.addCommand(key, '', () => this.edit(() => this.typed.clear()));
  }

  subtitle(): string {
    return this.view.round && this.stage.status === 'playing' ? tallyOf(this.view.round) : '';
  }

  figures(): Line {
    return figuresOf(this.view);
  }

  onText(text: string): void {
    this.steering = false;
    this.edit(() => this.typed.type(text));
  }

  show(events: readonly ScrambleEvent[]): void {
    const before = this.view;
    const view = (this.view = this.stage.view());
    const has = (...types: ScrambleEvent['type'][]): boolean => events.some(({ type }) => types.includes(type));
    if (has('word', 'correct', 'wrong', 'letter')) this.typed.clear();
    this.typed.setRack(view.letters, this.placed);
    // The opening of the game, or time passing.
    if (events.every(({ type }) => type === 'word')) return;
    this.newestWord = events[0].type === 'correct' ? events[0].word : undefined;
    this.message = messageFor(events, view, before);
    const frames = stillsFor(events, before, view).map((still) => ({
      ms: still.ms,
      show: () => void (this.still = still),
    }));
    this.stage.animate([...frames, { ms: 0, show: () => void (this.still = undefined) }]);
  }

  ending(): Ending {
    this.message = [];
    return endingOf(this.stage.view(), this.stage.status);
  }

  paint(canvas: Canvas): void {
    const live = this.stage.view();
    const still = this.still ?? (this.stage.status === 'playing' ? undefined : finalStill(live));
    const view = still?.view ?? live;
    const { letters, round } = view;
    const count = lettersOf(letters).length;
    const { size, ...parts } = arrange(canvas, view);
    const slots = still ? slotsFor(still.word, letters) : this.typed.slots;

    paintProgress(parts.progress, live, this.stage.record.deal.timeMs);
    if (round) paintBlanks(parts.blanks, { ...(still?.revealed ?? round), newest: this.newestWord });
    this.fitGrid(count);
    const rack = {
      letters,
      isSpent: (tile: number) => slots.some((slot) => slot.tile === tile),
      cursor: this.steering && !still ? this.cursor : undefined,
      // A click on the last word's tiles only hurries them away.
      onClick: (tile: number) => this.edit(() => letters === live.letters && this.typed.toggle(tile)),
    };
    paintRack(parts.rack, rack, size);
    const lit = still && { count: still.lit, color: still.color };
    const onClick = (index: number): void => this.edit(() => this.typed.remove(index));
    paintSlots(parts.slots.region(still?.shift ?? 0, 0, canvas.width), { count, slots, lit, onClick }, size);
    if (this.takesInput) paintButtons(parts.buttons, this.buttons());
    paintNotes(parts.notes, this.notes());
  }

  private get takesInput(): boolean {
    return this.stage.status === 'playing' && this.stage.origin !== 'replay';
  }

  /** In twist a placed letter shows in the blanks instead, since most words begin otherwise. */
  private get placed(): string {
    return this.view.round ? '' : this.view.placed;
  }

  private readonly guess = (): void => {
    const { guess } = this.typed;
    // Twist refuses a guess that would be wrong, and the next one starts afresh.
    this.typed.clear();
    this.play(`guess ${guess}`);
  };
  private readonly shuffle = (): void => this.play('shuffle');
  private readonly pass = (): void => this.play('pass');
  private readonly hint = (): void => this.play('hint');
  private readonly erase = (): void => this.edit(() => this.typed.erase());

  private play(move: string): void {
    const outcome = this.stage.play(move);
    if (isRefusal(outcome)) this.message = [[[outcome.refused, 'accent']]];
  }

  /** The player never waits for an animation: touching the guess ends it. */
  private edit(change: () => unknown): void {
    if (!this.takesInput) return;
    if (this.still) this.stage.cancelAnimation();
    this.still = undefined;
    this.fitGrid(lettersOf(this.view.letters).length);
    change();
  }

  private steer(action: () => void): void {
    this.steering = true;
    this.edit(action);
  }

  private fitGrid(count: number): void {
    if (Screen.numRows !== 1 || Screen.numCols !== count) Screen.initialize(1, count);
    this.cursor.numCols = count;
    this.cursor.col = Math.min(this.cursor.col, count - 1);
  }

  private buttons(): Button[] {
    const { round, passes, maxPasses, hints, maxHints } = this.view;
    const limited = (label: string, left: number, action: () => void): Button => ({
      label: left === Infinity ? label : `${label} (${formatNumber(left)})`,
      color: left > 0 ? 'text' : 'muted',
      action,
    });
    return [
      { label: 'Guess', color: 'text', action: this.guess },
      { label: 'Erase', color: 'text', action: this.erase },
      { label: 'Shuffle', color: 'text', action: this.shuffle },
      round
        ? { label: 'Next round', color: round.open ? 'good' : 'muted', action: this.pass }
        : limited('Pass', (maxPasses ?? Infinity) - passes, this.pass),
      limited('Hint', maxHints - hints, this.hint),
    ];
  }

  private notes(): Line[] {
    const { clue, round } = this.view;
    if (this.stage.status !== 'playing') return this.message;
    const strays = new Set(this.typed.slots.flatMap(({ letter, tile }) => (tile === undefined ? letter : [])));
    const warning: Line = [[`✗ No tile is left for ${listOf([...strays], 'or')}.`, 'bad']];
    const opened: Line | undefined = round?.open
      ? [['The next round is open: press Tab when you are ready.', 'good']]
      : undefined;
    const standing: Line | undefined = opened ?? (clue ? [['clue  ', 'info'], clue] : undefined);
    return [...(strays.size > 0 ? [warning] : this.message), ...(standing ? [standing] : [])];
  }
}
