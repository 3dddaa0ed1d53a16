import type { Canvas } from '../../../../class/drawing/canvas';

import { pad, type Line } from '../../../../class/drawing/text';

import { swapNamed } from '../../../../class/match3/board/cells';
import type { Deal } from '../../../../class/match3/deal';
import {
  countSwaps,
  reviewSwaps,
  summarize,
  type Review,
  type ReviewedSwap,
} from '../../../../class/match3/solver/review';
import Screen from '../../../../class/screen';
import { meter } from '../../../ui/charts';
import { countOf, formatNumber } from '../../../text/format';
import type { Heading, Host, Page, PageMaker } from '../../../contract/scene';
import type { GameRecord } from '../../../contract/game';
import type { Pointer } from '../draw/board';
import { cardSign } from '../mechanics/poker-panel';
import { fullHeightWidth, layOut, paintMessage, type BoardLayout } from '../draw/layout';
import { figure } from '../draw/panel';
import { Playback } from './playback';
import { retryPage } from './retry';
import { costOf, verdictOn } from './sentences';

/** Keys are heard between slices of the work. */
const SLICE_MS = 15;
const BLOCKS = ' ▁▂▃▄▅▆▇█';
const GRAPH_ROWS = { least: 2, most: 10 };
/** The rows of the panel that are not the graph. */
const OTHER_ROWS = 13;
const HELP = [
  'The solver rates each swap from what you could see at the time, so a lucky or unlucky refill changes nothing. 100% means that you always chose as well as it would.',
  'On the board, arrows mark the better swap and crosses mark yours. The graph is your score, swap by swap: click it to go there.',
  'Space plays the better swap out, with any swaps that it prepares. r lets you try each costly position again.',
];

class ReviewPage implements Page {
  readonly help = HELP;
  private readonly swaps: ReviewedSwap[] = [];
  private readonly pending: Iterator<ReviewedSwap, void>;
  private readonly total: number;
  private review?: Review;
  private shown = 0;
  private playback?: Playback;

  constructor(
    private readonly record: GameRecord<Deal>,
    private readonly host: Host,
  ) {
    this.total = countSwaps(record.deal, record.log);
    this.pending = reviewSwaps(record.deal, record.log);

    Screen.addCommand('up', 'costliest', () => this.onWheel(-1));
    Screen.addCommand('down', 'costliest', () => this.onWheel(1));
    Screen.addCommand('left', 'earlier', () => this.goTo(this.shown - 1));
    Screen.addCommand('right', 'later', () => this.goTo(this.shown + 1));
    const watch = (): void => this.watch();
    for (const key of ['space', 'return']) Screen.addCommand(key, 'watch', watch);
    Screen.addCommand('home', '', () => this.goTo(0));
    Screen.addCommand('end', '', () => this.goTo(this.total));
    host.after('work', 0, () => this.work());
  }

  heading(): Heading {
    const { review, record, total } = this;
    return { subtitle: `review · ${record.mode}${review && total > 0 ? ` · swap ${this.shown + 1} of ${total}` : ''}` };
  }

  fullHeightWidth(body: Canvas, window: Canvas): number | undefined {
    return Screen.initialized ? fullHeightWidth(body, window, Screen.numRows, Screen.numCols) : undefined;
  }

  paint(body: Canvas, sidebar?: Canvas): void {
    const { review, total } = this;
    if (review && total > 0) return this.paintReview(layOut(body, Screen.numRows, Screen.numCols, sidebar), review);
    const middle = body.middle(body.width, 3);
    middle.centered(0, review ? 'This game has no swaps to rate.' : `Rating swap ${this.swaps.length + 1} of ${total}`);
    if (!review) middle.centered(2, meter(this.swaps.length / (total || 1), 30));
  }

  /** Goes round the costliest swaps. */
  onWheel(step: number): void {
    const costliest = this.review?.costliest ?? [];
    const index = costliest.indexOf(this.shown + 1);
    if (costliest.length > 0)
      this.goTo(costliest[index < 0 ? 0 : (index + step + costliest.length) % costliest.length] - 1);
  }

  private goTo(index: number): void {
    this.shown = Math.max(0, Math.min(this.total - 1, index));
    const swap = this.review?.swaps[this.shown];
    if (!swap) return;
    this.playback?.stop();
    this.playback = new Playback(this.record, swap.number, this.host);
    Screen.setColoredMessage(verdictOn(swap), verdictOn(swap).replace(/;.*/, '.'));
  }

  /** Plays the better swap out, or goes back to the position. */
  private watch(): void {
    const { playback, shown } = this;
    if (!playback || playback.hasPlayed) return this.goTo(shown);
    const { best, followUps, reason, points } = this.swaps[shown];
    if (followUps.length > 0) return this.watchPlan(playback, [best, ...followUps], reason);
    const scored = `${best.join(' ')} scores ${countOf(playback.play(best), 'point')}`;
    const against = reason === null ? '.' : `; yours scored ${formatNumber(points)}.`;
    Screen.setColoredMessage(`${scored}${against} Space goes back.`, `${scored}${against}`);
  }

  /** A plan counts only on the gems that could be seen, so it is shown with no new ones falling. */
  private watchPlan(playback: Playback, plan: readonly string[][], reason: string | null): void {
    playback.playPlan(plan, (index) => {
      const step = `${index + 1} of ${plan.length}: ${plan[index].join(' ')}`;
      if (index < plan.length - 1) Screen.setColoredMessage(`${step}. New gems are left out.`, `${step}.`);
      else Screen.setColoredMessage(`${step}. So ${plan[0].join(' ')} ${reason}. Space goes back.`, `${step}.`);
    });
  }

  /** Begins with the swap on show, if that was a mistake. */
  private retry(): void {
    const { swaps, shown } = this;
    const numbers = new Set([...(swaps[shown].loss > 0 ? [shown + 1] : []), ...(this.review?.costliest ?? [])]);
    this.goTo(shown);
    this.host.open(
      retryPage(
        this.record,
        [...numbers].map((number) => swaps[number - 1]),
      ),
    );
  }

  private work(): void {
    for (const began = this.host.now(); this.host.now() - began < SLICE_MS;) {
      const next = this.pending.next();
      if (next.done) {
        this.review = summarize(this.swaps);
        if (this.review.costliest.length > 0) Screen.addCommand('r', 'retry', () => this.retry());
        return this.goTo((this.review.costliest[0] ?? 1) - 1);
      }
      this.swaps.push(next.value);
    }
    this.host.after('work', 0, () => this.work());
  }

  private paintReview(layout: BoardLayout, review: Review): void {
    const swap = review.swaps[this.shown];
    const { panel, message } = layout;
    const pointers: Pointer[] = [{ swap: swapNamed(swap.best), kind: 'good' }];
    if (swap.reason !== null) pointers.unshift({ swap: swapNamed(swap.played), kind: 'bad' });
    this.playback?.paintBoard(layout, pointers);
    paintMessage(message, ...Screen.messageLines);
    if (this.playback?.hasPlayed) return this.playback.paintFigures(layout);

    const graphRows = Math.min(GRAPH_ROWS.most, Math.max(GRAPH_ROWS.least, panel.height - OTHER_ROWS));
    panel.text(0, 0, figure('ACCURACY', review.accuracy === null ? 'no choices' : `${review.accuracy}%`));
    if (swap.cards)
      panel.text(0, 1, figure('CARDS', swap.cards.map((card) => cardSign(card, panel.ascii)).join(' ') || 'none'));
    panel.text(0, 2, figure('SCORE', formatNumber(swap.score)));
    this.paintGraph(panel.region(0, 3, panel.width, graphRows + 1));
    const below = panel.region(0, graphRows + 4);
    below.text(
      0,
      0,
      figure('PLAYED', swap.played.join(' '), [
        swap.reason === null ? ' ✓' : ' ××',
        swap.reason === null ? 'good' : 'bad',
      ]),
    );
    below.text(0, 1, figure('GAINED', formatNumber(swap.points)));
    this.paintCostliest(below.region(0, 3), review);
  }

  /** A column for each swap or group of swaps, with a mark under the one on show. */
  private paintGraph(canvas: Canvas): void {
    const { swaps, shown } = this;
    const rows = canvas.height - 1;
    const highest = swaps.reduce((most, { score }) => Math.max(most, score), 1);
    const indexAt = (x: number): number => Math.ceil(((x + 1) * swaps.length) / canvas.width) - 1;
    const marked = Math.floor((shown * canvas.width) / swaps.length);
    for (let x = 0; x < canvas.width; x++) {
      const eighths = Math.ceil((swaps[indexAt(x)].score / highest) * rows * 8);
      for (let row = 0; row < rows; row++)
        canvas.text(
          x,
          rows - 1 - row,
          BLOCKS[Math.max(0, Math.min(8, eighths - row * 8))],
          x === marked ? 'accent' : 'info',
        );
      canvas.region(x, 0, 1).onClick(() => this.goTo(indexAt(x)));
    }
    canvas.text(marked, rows, '▲', 'accent');
  }

  private paintCostliest(canvas: Canvas, { costliest, swaps }: Review): void {
    canvas.text(
      0,
      0,
      costliest.length > 0 ? 'COSTLIEST SWAPS' : 'No mistakes!',
      costliest.length > 0 ? 'muted' : 'good',
    );
    costliest.forEach((number, index) => {
      const row = canvas.region(0, index + 1, canvas.width, 1);
      const selected = number === this.shown + 1;
      const cost = costOf(swaps[number - 1], this.record.deal);
      const label: Line = `${selected ? '▸' : ' '} ${pad(`swap ${number}`, 8)}`;
      if (selected) row.fill('selected');
      row.text(0, 0, label);
      if (cost) row.rightAligned(0, `-${cost} `, selected ? 'text' : 'bad');
      row.onClick(() => this.goTo(number - 1));
    });
  }
}

export function reviewPage(record: GameRecord<Deal>): PageMaker {
  return (host) => new ReviewPage(record, host);
}
