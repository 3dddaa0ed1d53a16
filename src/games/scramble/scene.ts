/** Scramble on the full screen. */
import type { Deal } from '../../../class/anagram/deal';
import { lettersOf } from '../../../class/anagram/letters';
import { rulesOf } from '../../../class/anagram/rules';
import type { ScrambleEvent, ScrambleView } from '../../../class/anagram/view';
import Cursor from '../../../class/cursor';
import type { Canvas } from '../../../class/display/canvas';
import type { Line } from '../../../class/display/text';
import { isRefusal } from '../../../class/engine';
import Screen from '../../../class/screen';
import { formatNumber, listOf } from '../../ui/format';
import type { Ending, Scene, Stage } from '../scene';
import { Draft, slotsFor } from './draft';
import { stillsFor, type Still } from './effects';
import { endingOf, messageFor } from './messages';
import { BLANK_ROWS, figuresOf, paintBlanks, paintButtons, paintNotes, paintProgress } from './panels';
import type { Blank, Button } from './panels';
import { paintRack, paintSlots, tileSize } from './tiles';

/** Tiles are sized for the longest built-in word, so that they stay the same from one word to the next. */
const USUAL_LETTERS = 8;
const NOTE_ROWS = { scramble: 6, twist: 4 };
/** The progress row, the Cursor's mark and the buttons. */
const SINGLE_ROWS = 3;

/** Stacks parts of these heights in the middle of `canvas`, with what room is left as gaps between them. */
function stack(canvas: Canvas, heights: readonly number[]): Canvas[] {
  const spare = Math.max(0, canvas.height - heights.reduce((sum, height) => sum + height));
  const gap = Math.min(2, Math.max(Math.floor(spare / (heights.length + 1)), spare >= heights.length - 1 ? 1 : 0));
  // The notes at the bottom seldom fill their rows, so most of the margin goes on top.
  let y = Math.ceil((spare - gap * (heights.length - 1)) * 0.7) - gap;
  return heights.map((height) => {
    y += gap + height;
    return canvas.region(0, y - height, canvas.width, height);
  });
}

export class ScrambleScene implements Scene<ScrambleEvent> {
  private readonly draft = new Draft();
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
    this.draft.setRack(this.view.letters, this.placed);
    Object.assign(this.cursor, { cursorColor: 'cursor', heldColor: 'held', gridColor: 'tile' });
    if (stage.origin !== 'replay' && stage.record.log.every(({ move }) => move === 'wait')) this.introduce();

    Screen.addCommand('return', 'guess', this.guess);
    Screen.addCommand('space', 'shuffle', this.shuffle);
    Screen.addCommand('tab', this.view.round ? 'next' : 'pass', this.pass);
    Screen.addCommand('!', 'hint', this.hint);
    Screen.addCommand('backspace', 'erase', this.erase);
    Screen.addCommand('left', 'choose a tile', () => this.steer(this.cursor.left));
    Screen.addCommand('right', 'choose a tile', () => this.steer(this.cursor.right));
    Screen.addCommand('up', 'take the tile', () => this.steer(() => this.draft.toggle(this.cursor.col)));
    for (const key of ['down', 'delete']) Screen.addCommand(key, '', this.erase);
    for (const key of ['ctrl+u', 'ctrl+w']) Screen.addCommand(key, '', () => this.edit(() => this.draft.clear()));
  }

  figures(): Line {
    return figuresOf(this.view);
  }

  onText(text: string): void {
    this.steering = false;
    this.edit(() => this.draft.type(text));
  }

  show(events: readonly ScrambleEvent[]): void {
    const [before, view] = [this.view, (this.view = this.stage.view())];
    const has = (...types: ScrambleEvent['type'][]): boolean => events.some(({ type }) => types.includes(type));
    if (has('word', 'correct', 'wrong', 'letter')) this.draft.clear();
    this.draft.setRack(view.letters, this.placed);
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
    const still = this.still ?? this.finalStill();
    const view = still?.view ?? this.stage.view();
    const { round, letters } = view;
    const count = lettersOf(letters).length;
    const { kind, timeMs } = this.stage.record.deal;
    const blankRows = !round ? 0 : canvas.height >= 40 ? 2 * BLANK_ROWS - 1 : BLANK_ROWS;
    const tileRows = (canvas.height - blankRows - NOTE_ROWS[kind] - SINGLE_ROWS - 4) >> 1;
    const size = tileSize(letters, round ? count : Math.max(count, USUAL_LETTERS), canvas.width, Math.max(3, tileRows));
    const heights = [1, ...(round ? [blankRows] : []), 2 * size.cellHeight + 1, 1, NOTE_ROWS[kind]];
    const parts = stack(canvas, heights);
    const [tiles, buttons, notes] = parts.slice(-3);

    paintProgress(parts[0], still && !round ? this.stage.view() : view, timeMs);
    if (round) paintBlanks(parts[1], this.blanks(round.blanks, still?.missed));
    this.fitGrid(count);
    const slots = still ? slotsFor(still.word, letters) : this.draft.slots;
    const isSpent = (tile: number): boolean => slots.some((slot) => slot.tile === tile);
    const cursor = this.steering && !still ? this.cursor : undefined;
    paintRack(
      tiles,
      { letters, isSpent, cursor, onClick: (tile) => this.edit(() => still || this.draft.toggle(tile)) },
      size,
    );
    paintSlots(
      tiles.region(still?.shift ?? 0, size.cellHeight + 1, tiles.width, size.cellHeight),
      {
        count,
        slots,
        lit: still && { count: still.lit, color: still.color },
        onClick: (index) => this.edit(() => this.draft.remove(index)),
      },
      size,
    );
    if (this.stage.status === 'playing' && this.stage.origin !== 'replay') paintButtons(buttons, this.buttons());
    paintNotes(notes, this.notes());
  }

  /** In twist a placed letter shows in the blanks instead, since most words begin otherwise. */
  private get placed(): string {
    return this.view.round ? '' : this.view.placed;
  }

  private readonly guess = (): void => {
    const { guess } = this.draft;
    // Twist refuses a guess that would be wrong, and the next one starts afresh.
    this.draft.clear();
    this.play(`guess ${guess}`);
  };
  private readonly shuffle = (): void => this.play('shuffle');
  private readonly pass = (): void => this.play('pass');
  private readonly hint = (): void => this.play('hint');
  private readonly erase = (): void => this.edit(() => this.draft.erase());

  private play(move: string): void {
    const outcome = this.stage.play(move);
    if (isRefusal(outcome)) this.message = [[[outcome.refused, 'accent']]];
  }

  /** The player never waits for an animation: touching the guess ends it. */
  private edit(change: () => unknown): void {
    if (this.stage.status !== 'playing' || this.stage.origin === 'replay') return;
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

  private introduce(): void {
    const [goal, limits] = rulesOf(this.stage.record.deal);
    this.message = ['Type a word, or click the tiles, and press Enter.', [[`${goal} ${limits}`, 'muted']]];
  }

  /** An ended game keeps its last word in the slots. */
  private finalStill(): Still | undefined {
    if (this.stage.status === 'playing') return undefined;
    const { word, answer, others } = this.view.played[this.view.played.length - 1];
    return {
      ms: 0,
      view: this.view,
      word: answer ?? word,
      lit: Infinity,
      color: answer ? 'right' : 'held',
      missed: others,
    };
  }

  private blanks(words: readonly string[], missed?: readonly string[]): Blank[] {
    // The move that ends a round may also have filled its last blank.
    const all = missed && [...words.filter((word) => !word.includes('_')), ...missed];
    if (all && all.length < words.length && this.newestWord) all.push(this.newestWord);
    return (all?.sort((a, b) => a.length - b.length || (a < b ? -1 : 1)) ?? words).map((text) => {
      if (missed?.includes(text)) return { text: text.toLowerCase(), color: 'bad' };
      return { text, color: text.includes('_') ? 'line' : text === this.newestWord ? 'good' : 'strong' };
    });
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
    const strays = new Set(this.draft.slots.flatMap(({ letter, tile }) => (tile === undefined ? letter : [])));
    const warning: Line = [[`✗ No tile is left for ${listOf([...strays], 'or')}.`, 'bad']];
    const standing: Line[] = round?.open
      ? [[['The next round is open: press Tab when you are ready.', 'good']]]
      : clue
        ? [[['clue  ', 'info'], clue]]
        : [];
    return [...(strays.size > 0 ? [warning] : this.message), ...standing];
  }
}
