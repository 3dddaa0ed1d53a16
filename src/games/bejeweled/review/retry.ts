/** The costly positions of a game, one after another, each to be tried until a better swap is found. */
import type { Canvas } from '../../../../class/drawing/canvas';
import { isRefusal } from '../../../../class/engine';
import { cellName, swapNamed, type Cell } from '../../../../class/match3/board/cells';
import type { Deal } from '../../../../class/match3/deal';
import type { ReviewedSwap } from '../../../../class/match3/solver/review';
import Screen from '../../../../class/screen';
import type { GameRecord } from '../../../contract/game';
import type { Heading, Host, Page, PageMaker } from '../../../contract/scene';
import { Controls } from '../controls';
import { fullHeightWidth, layOut, paintMessage } from '../draw/layout';
import { Playback } from './playback';

type Result = 'found' | 'shown' | 'skipped';
const MARKS = { found: ['✓ ', 'good'], shown: ['× ', 'bad'], skipped: ['- ', 'muted'] } as const;

class RetryPage implements Page {
  readonly help = [
    'These are the positions where you gave up most. Crosses mark the swap that you played. Any swap that the solver rates about as well as its own will do, and you may try as often as you like.',
  ];
  private readonly results: Result[] = [];
  private readonly controls: Controls;
  private index = 0;
  private playback: Playback;

  constructor(
    private readonly record: GameRecord<Deal>,
    private readonly swaps: readonly ReviewedSwap[],
    private readonly host: Host,
    private readonly close: () => void,
  ) {
    this.playback = this.pose();
    this.controls = new Controls(Screen.numRows, Screen.numCols, {
      onSwap: (from, to) => this.attempt(from, to),
      onTouch: () => undefined,
    });
    Screen.addCommand('h', 'answer', () => this.reveal());
    Screen.addCommand('n', 'next', () => this.next());
  }

  heading(): Heading {
    const { swaps, index, results } = this;
    return {
      subtitle: `try again · swap ${swaps[index].number} · ${index + 1} of ${swaps.length}`,
      figures: swaps.map((_, place) => (place in results ? MARKS[results[place]] : (['○ ', 'line'] as const))),
    };
  }

  fullHeightWidth(body: Canvas, window: Canvas): number | undefined {
    return Screen.initialized ? fullHeightWidth(body, window, Screen.numRows, Screen.numCols) : undefined;
  }

  paint(canvas: Canvas, sidebar?: Canvas): void {
    const { playback, controls } = this;
    const layout = layOut(canvas, Screen.numRows, Screen.numCols, sidebar);
    playback.paintBoard(layout, [{ swap: swapNamed(this.swaps[this.index].played), kind: 'bad' }], controls.highlight);
    playback.paintFigures(layout);
    paintMessage(layout.message, ...Screen.messageLines);
    canvas.onClick(() => controls.pressElsewhere());
    if (!playback.hasPlayed) controls.takeMouse(layout.picture);
  }

  private pose(): Playback {
    const { number, played } = this.swaps[this.index];
    const playback = new Playback(this.record, number, this.host);
    Screen.setMessage(`You played ${played.join(' ')}. Find a better swap.`);
    return playback;
  }

  private attempt(from: Cell, to: Cell): boolean {
    const { playback } = this;
    if (playback.hasPlayed) return false;
    const names = [cellName(from), cellName(to)];
    const { position } = playback.game;
    const outcome = playback.game.clone().swap(names[0], names[1]);
    if (isRefusal(outcome) || position.goal.judge(position, swapNamed(names))?.loss) {
      playback.refuse(from, to);
      Screen.setColoredMessage([[isRefusal(outcome) ? outcome.refused : 'There is a better one. Try again.', 'bad']]);
      return false;
    }
    const { best, reason } = this.swaps[this.index];
    const why = swapNamed(best) === swapNamed(names) ? `It ${reason}.` : `That is as good as ${best.join(' ')}.`;
    this.settle('found', names, 'Found!', why);
    return true;
  }

  private reveal(): void {
    const { best, reason } = this.swaps[this.index];
    if (!this.playback.hasPlayed) this.settle('shown', best, `${best.join(' ')}:`, `it ${reason}.`);
  }

  private settle(result: Result, swap: readonly string[], verdict: string, why: string): void {
    const { results, swaps } = this;
    results[this.index] = result;
    this.playback.play(swap);
    const found = results.filter((each) => each === 'found').length;
    const onward = results.length < swaps.length ? 'Press n for the next.' : `You found ${found} of ${swaps.length}.`;
    const lead = [`${verdict} `, result === 'found' ? 'good' : 'accent'] as const;
    Screen.setColoredMessage([lead, `${why} ${onward}`], [lead, onward]);
  }

  private next(): void {
    this.results[this.index] ??= 'skipped';
    this.playback.stop();
    if (this.index === this.swaps.length - 1) return this.close();
    this.index++;
    this.playback = this.pose();
  }
}

/** There must be at least one swap, and each must have been a mistake. */
export function retryPage(record: GameRecord<Deal>, swaps: readonly ReviewedSwap[]): PageMaker {
  return (host, close) => new RetryPage(record, swaps, host, () => close());
}
