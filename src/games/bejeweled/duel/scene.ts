/** The duel on the full screen. */
import type { Canvas } from '../../../../class/drawing/canvas';
import type { Line } from '../../../../class/drawing/text';
import { isRefusal } from '../../../../class/engine';
import { boardOf } from '../../../../class/match3/board/board';
import { cellName, swapNamed, swapOf, type Cell } from '../../../../class/match3/board/cells';
import type { DuelDeal } from '../../../../class/match3/duel/deal';
import type { DuelEvent, DuelView } from '../../../../class/match3/duel/duel';
import Screen from '../../../../class/screen';
import type { Animation } from '../../../animation/timeline';
import type { Ending, Heading, Scene, Stage } from '../../../contract/scene';
import { countOf, formatNumber } from '../../../text/format';
import { Controls } from '../controls';
import type { Pointer } from '../draw/board';
import { putOnGrid } from '../draw/grid';
import { fullHeightWidth, layOut, paintMessage } from '../draw/layout';
import { paintBoard } from '../draw/play';
import { MoveAnimation } from '../move-animation';
import { CARD, paintCard, SEAT_COLORS } from './card';
import { shotsOf, type Shot } from './exchange';
import { describePlayed, nameOf, verdictOf, whoseTurn } from './narrator';
import { rehearse } from './rehearsal';

const review = (): typeof import('../review/page') => require('../review/page');

const OPENING = 'Make a special to earn another swap, and mind what you leave.';

function paintSeat(space: Canvas, view: DuelView, seat: number, score: number): void {
  const level = seat === 1 && view.duel.level ? ` (${view.duel.level})` : '';
  const inside = paintCard(space, nameOf(view, seat) + level, seat, view.ended === null && view.turn === seat);
  const lead = score - view.scores[1 - seat];
  inside.text(1, 0, formatNumber(score), 'strong');
  if (lead > 0) inside.rightAligned(0, `+${formatNumber(lead)} `, 'good');
  inside.text(1, 1, `${countOf(view.turnsLeft[seat], 'turn')} left`, 'muted');
}

export class DuelScene implements Scene<DuelEvent> {
  private readonly controls: Controls;
  /** As it stands once all the shots have been seen. */
  private view: DuelView;
  private shots: Shot[] = [];
  private rest: MoveAnimation;
  private playback?: Animation;
  private refusal?: string;

  constructor(private readonly stage: Stage<DuelView, DuelEvent, DuelDeal>) {
    this.view = stage.view();
    this.rest = new MoveAnimation(this.view);
    putOnGrid(this.view);
    this.controls = new Controls(Screen.numRows, Screen.numCols, {
      onSwap: (from, to) => this.swap(from, to),
      onTouch: () => undefined,
    });
    rehearse(stage, stage.record.deal, stage.record.deal.duel.computer);
  }

  fullHeightWidth(body: Canvas, window: Canvas): number | undefined {
    return fullHeightWidth(body, window, Screen.numRows, Screen.numCols);
  }

  paint(canvas: Canvas, sidebar?: Canvas): void {
    const { stage, controls, shot, time, shown } = this;
    const layout = layOut(canvas, Screen.numRows, Screen.numCols, sidebar);
    const isPointing = shot !== undefined && time < shot.at;
    const motion = isPointing ? new MoveAnimation(shot.before) : (shot?.motion ?? this.rest);
    const moment = Math.max(0, time - (shot?.at ?? 0));
    const pointers: Pointer[] =
      isPointing && shot.played.swap ? [{ swap: swapNamed(shot.played.swap), kind: 'good' }] : [];
    // Gems at rest are drawn from the grid.
    putOnGrid(motion.after);
    const cursor = stage.canPlay && this.isOwnTurn ? controls.highlight : undefined;
    paintBoard(layout, stage.record.deal, { motion, time: moment, view: shown, cursor, pointers });
    for (const seat of [0, 1]) {
      const isScoring = !isPointing && shot?.played.seat === seat;
      const score = isScoring ? motion.figuresAt(moment).view.score : shown.scores[seat];
      paintSeat(layout.panel.region(0, 1 + seat * CARD.height), shown, seat, score);
    }
    if (shown.ended === null) layout.panel.text(1, 2 + 2 * CARD.height, whoseTurn(shown), SEAT_COLORS[shown.turn]);
    paintMessage(layout.message, ...this.message());
    if (!stage.canPlay) return;
    canvas.onClick(() => controls.pressElsewhere());
    controls.takeMouse(layout.picture);
  }

  show(events: readonly DuelEvent[]): void {
    if (events.length === 0) return;
    const { stage } = this;
    const shots = (this.shots = shotsOf(this.view, events));
    this.view = stage.view();
    this.rest = new MoveAnimation(this.view);
    this.refusal = undefined;
    const last = shots.at(-1);
    if (!last) return;
    stage.animate({ ms: last.at + last.motion.ms, stopsClock: true });
    this.playback = stage.animate({
      ms: last.at + last.motion.fullMs,
      cues: shots.flatMap(({ at, motion }) => motion.cues(stage, at)),
    });
  }

  heading(): Heading {
    const [first, second] = this.shown.scores.map(formatNumber);
    return { figures: [[first, SEAT_COLORS[0]], ' : ', [second, SEAT_COLORS[1]]] };
  }

  ending(): Ending {
    const { stage, view } = this;
    if (view.swaps > 0) Screen.addCommand('v', 'review', () => stage.open(review().reviewPage(stage.record)));
    return {
      headline: verdictOf(view),
      facts: view.scores.map((score, seat) => [nameOf(view, seat), formatNumber(score)]),
    };
  }

  private get time(): number {
    return this.playback?.time ?? 0;
  }

  private get shot(): Shot | undefined {
    return this.shots.findLast(({ from }) => from <= this.time);
  }

  /** The standing as far as the player has seen it. */
  private get shown(): DuelView {
    const { shot } = this;
    return shot && this.time < shot.at + shot.motion.ms ? shot.before : this.view;
  }

  private get isOwnTurn(): boolean {
    const { you } = this.view.duel;
    return you === null || (this.view.turn === you && this.shown.turn === you && this.shot === this.shots.at(-1));
  }

  /** All that the last player did in their turn, and the end of it for a narrow window. */
  private message(): Line[] {
    const { shot, view, refusal } = this;
    if (refusal) return [[[refusal, 'bad']]];
    if (!shot) return view.swaps === 0 ? [OPENING, 'A special earns another swap.'] : [];
    const { seat } = shot.played;
    const told = this.shots
      .filter(({ from, played }) => from <= this.time && played.seat === seat)
      .map(({ played }) => describePlayed(played, view));
    return [told.join(' '), told[told.length - 1]].map((text) => [[text, SEAT_COLORS[seat]]]);
  }

  private swap(from: Cell, to: Cell): boolean {
    const { stage, view } = this;
    if (!stage.canPlay || !this.isOwnTurn) return false;
    const swap = swapOf(from, to);
    // In a room the host answers later, and a swap that makes nothing should bounce at once.
    if (swap === undefined || !boardOf(view).findSwaps().has(swap)) {
      this.shots = [];
      this.rest = MoveAnimation.refusing(view, from, to);
      this.playback = stage.animate({ ms: this.rest.fullMs, cues: this.rest.cues(stage) });
      this.refusal = 'That swap makes no run of three.';
      return false;
    }
    const outcome = stage.play(`swap ${cellName(from)} ${cellName(to)}`);
    if (isRefusal(outcome)) this.refusal = outcome.refused;
    return !isRefusal(outcome);
  }
}
