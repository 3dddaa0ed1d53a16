/** The buzzer on the full screen. */
import type { BuzzerDeal, BuzzerEvent, BuzzerView } from '../../../../class/anagram/buzzer';
import { isRightToLeft, lettersOf, signsOf } from '../../../../class/anagram/letters';
import type { Canvas } from '../../../../class/drawing/canvas';
import type { Line } from '../../../../class/drawing/text';
import Screen from '../../../../class/screen';
import { FANFARE, HINT, REFUSED } from '../../../audio/chimes';
import type { Heading, Scene, Stage } from '../../../contract/scene';
import { formatNumber } from '../../../text/format';
import { meter } from '../../../ui/charts';
import { paintClue } from '../draw/panels';
import { fitTiles, TileTable } from '../draw/tiles';
import { Rack } from '../rack';
import { TypedWord } from '../typed-word';

const ROWS = { above: 3, below: 5 };
const CARD_ROWS = 11;
const HURRY_MS = 5000;
const SOUNDS = { word: HINT, clue: undefined, right: FANFARE, wrong: REFUSED, answer: undefined };

function statusOf({ buzzer, lockedMs, worth, played }: BuzzerView, canPlay: boolean): Line {
  // A watcher may be a teacher at a projector, and the class need not see how one of them did.
  if (!canPlay) return buzzer === 'break' ? '' : [[`Worth ${formatNumber(worth)}`, 'accent']];
  const points = played.at(-1)?.points ?? 0;
  if (buzzer === 'open' && lockedMs > 0) return [[`Wrong! Locked out for ${Math.ceil(lockedMs / 1000)}.`, 'bad']];
  if (buzzer === 'open') return [[`Worth ${formatNumber(worth)}`, 'accent']];
  if (points === 0) return [['No points this time.', 'bad']];
  return [
    [`Right! +${formatNumber(points)}`, 'good'],
    [buzzer === 'solved' ? '  Waiting for the others.' : '', 'muted'],
  ];
}

export class BuzzerScene implements Scene<BuzzerEvent> {
  readonly isNarrow = true;
  private readonly rack: Rack;

  constructor(private readonly stage: Stage<BuzzerView, BuzzerEvent, BuzzerDeal>) {
    this.rack = new Rack(stage, new TypedWord());
    this.deal();
    Screen.addCommand('return', 'answer', () => this.answer());
    Screen.addCommand('backspace', 'erase', () => this.edit((typed) => typed.erase()));
    Screen.addCommand('ctrl+u', '', () => this.edit((typed) => typed.clear()));
  }

  paint(canvas: Canvas): void {
    const view = this.stage.view();
    const { buzzer, timeLeftMs, wordMs, letters, clue, answer } = view;
    const room = canvas.region(0, ROWS.above, canvas.width, canvas.height - ROWS.above - ROWS.below);
    const bar = meter(timeLeftMs / wordMs, canvas.width - 7, timeLeftMs < HURRY_MS ? 'bad' : 'accent');
    if (buzzer !== 'break') canvas.text(canvas.text(2, 1, bar) + 1, 1, `${Math.ceil(timeLeftMs / 1000)}`, 'strong');
    if (letters) this.paintTiles(room, view);
    else this.paintTyped(room, view);
    const foot = canvas.region(0, canvas.height - ROWS.below + 1);
    foot.centered(0, statusOf(view, this.stage.canPlay));
    const written = buzzer === 'break' && answer !== view.played.at(-1)?.word ? `${answer}: ` : '';
    if (letters && clue) paintClue(foot.region(0, 1), written + clue);
  }

  show(events: readonly BuzzerEvent[]): void {
    for (const { type } of events) {
      if (type !== 'clue') this.deal(type === 'word' ? 0 : undefined);
      if (SOUNDS[type]) this.stage.sound(SOUNDS[type]);
    }
  }

  heading(): Heading {
    const { number, wordCount } = this.stage.view();
    return { subtitle: `word ${number} of ${wordCount}` };
  }

  onText(text: string): void {
    this.edit((typed) => typed.type(text));
  }

  /** Whoever has it first must not show it to a neighbour, so the answer waits for the break. */
  private paintTiles(room: Canvas, { buzzer, letters, played }: BuzzerView): void {
    const plan = { signs: signsOf(letters), tray: 0, isMirrored: isRightToLeft(letters) };
    const fit = fitTiles(room, plan);
    const table = new TileTable(room.middle(fit.width, fit.height), plan, fit);
    const last = played.at(-1);
    for (const row of [0, 1]) table.drawSigns(row);
    if (buzzer !== 'break' || !last) this.rack.draw(table, false, buzzer === 'open' && this.stage.canPlay);
    else {
      const color = last.points > 0 || !this.stage.canPlay ? 'right' : 'tile';
      lettersOf(letters).forEach((letter, col) => table.drawGap(letter, col));
      lettersOf(last.word).forEach((letter, col) => table.drawTile({ row: 1, col, letter, color }));
    }
    table.onClick(({ row, col }) => this.edit((typed) => (row === 0 ? typed.toggle(col) : typed.remove(col))));
  }

  private paintTyped(room: Canvas, { buzzer, clue, answer }: BuzzerView): void {
    const card = room.middle(room.width, Math.min(room.height, CARD_ROWS));
    const half = card.height >> 1;
    const field = card.region(0, half).frame(buzzer === 'open' ? 'accent' : 'line');
    paintClue(card.region(0, 0, card.width, half), clue ?? '');
    if (buzzer === 'break') paintClue(field, answer ?? '', 'good');
    else if (this.rack.typed.guess) paintClue(field, `${this.rack.typed.guess}_`, 'strong');
    else if (buzzer === 'open') paintClue(field, 'No tiles: type the answer to the clue.', 'muted');
  }

  private deal(delay?: number): void {
    const { letters } = this.stage.view();
    this.rack.typed.takesAnyText = letters === '';
    this.rack.deal(letters, '', delay);
  }

  private edit(change: (typed: TypedWord) => unknown): void {
    if (this.stage.canPlay && this.stage.view().buzzer === 'open') this.rack.edit(change);
  }

  private answer(): void {
    const { guess } = this.rack.typed;
    if (guess.trim() && this.stage.view().lockedMs === 0) this.stage.play(`guess ${guess}`);
  }
}
