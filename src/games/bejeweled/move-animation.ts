/** One move as it is shown: a function from the time to what is on the board, made from the last view and the events. */
import type { Picture } from '../../../class/drawing/picture';
import { boardOf, type Board } from '../../../class/match3/board/board';
import type { Cell } from '../../../class/match3/board/cells';
import type { BejeweledEvent, BejeweledView } from '../../../class/match3/events';
import { partOf, smooth } from '../../animation/easing';
import type { Cue } from '../../audio/synth';
import { animateEvent, animateRefusal } from './animate-events';
import type { Effect } from './draw/effects';
import type { Piece } from './draw/gems';
import { mechanicsOf } from './mechanics';
import { pieceAt, resting, towards } from './pieces';
import type { Host } from '../../contract/scene';

const COUNT_UP_MS = 450;

/** What becomes of a view, `part` of the way through a change. */
type Change = (view: BejeweledView, part: number) => Partial<BejeweledView>;

export class MoveAnimation {
  /** How long the gems move for. Effects may go on after that, until `fullMs`. */
  ms = 0;
  fullMs = 0;
  readonly sounds: [at: number, cue: Cue][] = [];
  /** When a new level begins, if one does. */
  levelUpAt = Infinity;
  /** Until then someone else is playing, and the player must wait to see what they leave. */
  playersTurnAt = 0;
  private readonly segments: { at: number; pieces(time: number): Piece[] }[] = [];
  private readonly effects: (Effect & { at: number })[] = [];
  readonly gains: { at: number; points: number; gems: number }[] = [];
  /** As it stands at the end of the segments so far. */
  board: Board;
  /** When the last step's gems began to go, and the board then. */
  step: { at: number; board: Board };
  private readonly times = new Map<BejeweledEvent, number>();
  private readonly hasMechanics: boolean;
  private readonly changes: { at: number; ms: number; change: Change }[] = [];

  constructor(
    readonly before: BejeweledView,
    readonly after = before,
    events: readonly BejeweledEvent[] = [],
  ) {
    this.board = boardOf(before);
    const mechanics = mechanicsOf(before);
    this.hasMechanics = mechanics.length > 0;
    this.step = { at: 0, board: this.board };
    for (const event of events) {
      const begins = this.ms;
      for (const mechanic of mechanics) mechanic.animate?.(event, this);
      animateEvent(this, event);
      // A special can be seen only once the gems that made it have gone.
      this.times.set(event, event.type === 'clear' ? this.ms : begins);
    }
  }

  static refusing(view: BejeweledView, from: Cell, to: Cell): MoveAnimation {
    const motion = new MoveAnimation(view);
    animateRefusal(motion, from, to);
    return motion;
  }

  /** When the player has seen an event. */
  timeOf(event: BejeweledEvent): number | undefined {
    return this.times.get(event);
  }

  /** Gives nothing once the gems have come to rest. */
  piecesAt(time: number): Piece[] | undefined {
    const segment = time < this.ms ? this.segments.findLast(({ at }) => at <= time) : undefined;
    return segment?.pieces(time - segment.at);
  }

  /** The figures, which count up as their points are won, and the steps of the cascade so far. */
  figuresAt(time: number): { view: BejeweledView; gained: number; combo: number } {
    const { before, after } = this;
    const won = this.gains.filter(({ at }) => at <= time);
    const counted = (amountOf: (gain: (typeof won)[number]) => number): number =>
      Math.round(won.reduce((sum, gain) => sum + amountOf(gain) * partOf(time, gain.at, COUNT_UP_MS), 0));
    const shown =
      time >= Math.min(this.fullMs, this.levelUpAt)
        ? after
        : {
            ...after,
            level: before.level,
            levelGoal: before.levelGoal,
            levelGems: before.levelGems === null ? null : before.levelGems + counted(({ gems }) => gems),
          };
    const score = time >= this.fullMs ? after.score : before.score + counted(({ points }) => points);
    return {
      view: { ...(this.changedAt(time) ?? shown), score },
      gained: won.reduce((sum, { points }) => sum + points, 0),
      combo: won.filter(({ gems }) => gems > 0).length,
    };
  }

  /** A mode's own part of the view changes at `at`, over `ms`. */
  change(at: number, change: Change, ms = 1): void {
    this.changes.push({ at, ms, change });
    this.fullMs = Math.max(this.fullMs, at + ms);
  }

  /** From now on the pieces are known by new cells, so whatever rides on them must follow. */
  moved(to: (cell: Cell) => Cell | undefined): void {
    for (const { follow } of mechanicsOf(this.before)) if (follow) this.change(this.ms, (view) => follow(view, to));
  }

  /** Points that a mode gives on top of the gems' own. */
  gain(points: number, at: number): void {
    this.gains.push({ at, points, gems: 0 });
  }

  /** Its sounds, for an animation in which it begins at `from`. */
  cues(host: Pick<Host, 'sound'>, from = 0): (readonly [number, () => void])[] {
    return this.sounds.map(([at, cue]) => [from + at, () => host.sound(cue)]);
  }

  /** The gems wait. */
  hold(ms: number): void {
    const pieces = resting(this.board);
    this.addSegment(ms, () => pieces);
  }

  /** Pairs of cells trade gems, one pair after another, and all of them slide at once. */
  exchange(pairs: readonly (readonly [Cell, Cell])[], ms: number): void {
    const [board, origins] = [this.board.clone(), new Map<Cell, Cell>()];
    for (const [a, b] of pairs) {
      const [gem, origin] = [board.get(a), origins.get(a) ?? a];
      board.set(a, board.get(b));
      board.set(b, gem);
      origins.set(a, origins.get(b) ?? b).set(b, origin);
    }
    const still = resting(board, [...origins.keys()]);
    const old = this.board;
    this.addSegment(ms, (time) => [
      ...still,
      ...[...origins].map(([to, from]) => towards(pieceAt(old, from), to, smooth(time / ms))),
    ]);
    this.board = board;
    this.moved((cell) => [...origins].find(([, from]) => from === cell)?.[0] ?? cell);
  }

  /** All the gems move up, and leave the board as `after`. */
  lift(rows: number, ms: number, after: Board): void {
    const pieces = resting(this.board);
    this.addSegment(ms, (time) => pieces.map((piece) => ({ ...piece, row: piece.row - rows * smooth(time / ms) })));
    this.board = after;
  }

  /** Gives nothing in a mode with no state of its own, or once all is done. */
  private changedAt(time: number): BejeweledView | undefined {
    const { before, changes } = this;
    if (!this.hasMechanics || time >= Math.max(this.ms, ...changes.map(({ at, ms }) => at + ms))) return undefined;
    return changes
      .filter(({ at }) => at <= time)
      .reduce((view, { at, ms, change }) => ({ ...view, ...change(view, partOf(time, at, ms)) }), before);
  }

  drawEffects(picture: Picture, time: number): void {
    for (const { at, ms, draw } of this.effects) if (time >= at && time < at + ms) draw(picture, (time - at) / ms);
  }

  /** Adds a segment after the last. Its `time` counts from its own start. */
  addSegment(ms: number, pieces: (time: number) => Piece[]): void {
    this.segments.push({ at: this.ms, pieces });
    this.fullMs = Math.max(this.fullMs, (this.ms += ms));
  }

  effect(effect: Effect, at = this.ms): void {
    this.effects.push({ ...effect, at });
    this.fullMs = Math.max(this.fullMs, at + effect.ms);
  }

  /** Drawn under all the other effects. */
  effectBehind(effect: Effect): void {
    this.effects.unshift({ ...effect, at: this.ms });
    this.fullMs = Math.max(this.fullMs, this.ms + effect.ms);
  }
}
