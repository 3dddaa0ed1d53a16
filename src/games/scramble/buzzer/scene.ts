/** The buzzer on the full screen. */
import type { BuzzerDeal, BuzzerEvent, BuzzerView } from '../../../../class/anagram/buzzer';
import { fold, lettersOf, signsOf, toCapitals } from '../../../../class/anagram/letters';
import type { Canvas } from '../../../../class/drawing/canvas';
import type { Line } from '../../../../class/drawing/text';
import Screen from '../../../../class/screen';
import { FANFARE, HINT, REFUSED } from '../../../audio/chimes';
import type { Heading, Scene, Stage } from '../../../contract/scene';
import { formatNumber } from '../../../text/format';
import { meter } from '../../../ui/charts';
import { paintClue } from '../draw/panels';
import { fitTiles, TileTable } from '../draw/tiles';

const ROWS = { above: 3, below: 5 };
const SOUNDS = { word: HINT, clue: undefined, right: FANFARE, wrong: REFUSED, answer: undefined };

function statusOf({ buzzer, lockedMs, worth, played }: BuzzerView): Line {
  const points = played.at(-1)?.points ?? 0;
  if (buzzer === 'open' && lockedMs > 0) return [[`Wrong! Locked out for ${Math.ceil(lockedMs / 1000)}.`, 'bad']];
  if (buzzer === 'open') return [[`Worth ${formatNumber(worth)}`, 'accent']];
  if (points === 0) return [['Time is up.', 'bad']];
  return [
    [`Right! +${formatNumber(points)}`, 'good'],
    [buzzer === 'solved' ? '  Waiting for the others.' : '', 'muted'],
  ];
}

export class BuzzerScene implements Scene<BuzzerEvent> {
  private typed: string[] = [];

  constructor(private readonly stage: Stage<BuzzerView, BuzzerEvent, BuzzerDeal>) {
    Screen.addCommand('return', 'answer', () => this.answer());
    Screen.addCommand('backspace', 'erase', () => this.typed.pop());
  }

  paint(canvas: Canvas): void {
    const view = this.stage.view();
    const { buzzer, timeLeftMs, clue } = view;
    // Whoever has it first must not show it to a neighbour.
    const answer = buzzer === 'break' ? view.answer : null;
    const letters = lettersOf(view.letters);
    const plan = { signs: signsOf(view.letters), tray: 0 };
    const room = canvas.region(0, ROWS.above, canvas.width, canvas.height - ROWS.above - ROWS.below);
    const fit = fitTiles(room, plan);
    const table = new TileTable(room.middle(fit.width, fit.height), plan, fit);
    const unused = this.typed.map(fold);
    letters.forEach((letter, col) => {
      const used = unused.indexOf(fold(letter));
      if (used >= 0) unused.splice(used, 1);
      if (used >= 0 || answer) table.drawGap(letter, col);
      else table.drawTile({ row: 0, col, letter, color: 'tile' });
      const placed = (answer ? lettersOf(answer) : this.typed).at(col);
      if (placed) table.drawTile({ row: 1, col, letter: placed, color: answer ? 'right' : 'tile' });
      else table.drawSlot(col, buzzer === 'open' && col === this.typed.length);
    });
    for (const row of [0, 1]) table.drawSigns(row);
    const { wordMs, clueMs } = this.stage.record.deal.buzzer;
    const bar = meter(timeLeftMs / wordMs, canvas.width - 10, timeLeftMs < wordMs - clueMs ? 'bad' : 'accent');
    if (buzzer !== 'break') canvas.text(canvas.text(2, 1, bar) + 1, 1, `${Math.ceil(timeLeftMs / 1000)}`, 'strong');
    canvas.centered(canvas.height - ROWS.below + 1, statusOf(view));
    if (clue) paintClue(canvas.region(0, canvas.height - ROWS.below + 2), clue);
  }

  show(events: readonly BuzzerEvent[]): void {
    for (const { type } of events) {
      if (type !== 'clue') this.typed = [];
      if (SOUNDS[type]) this.stage.sound(SOUNDS[type]);
    }
  }

  heading(): Heading {
    const { number, wordCount } = this.stage.view();
    return { subtitle: `word ${number} of ${wordCount}` };
  }

  onText(text: string): void {
    const { buzzer, letters } = this.stage.view();
    if (buzzer === 'open')
      this.typed = [...this.typed, ...lettersOf(toCapitals(text))].slice(0, lettersOf(letters).length);
  }

  private answer(): void {
    if (this.typed.length > 0 && this.stage.view().lockedMs === 0) this.stage.play(`guess ${this.typed.join('')}`);
  }
}
