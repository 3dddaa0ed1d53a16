/** One move as it is shown: a function from the time to what is on the board, made from the last view and the events. */
import type { Picture } from '../../../class/drawing/picture';
import { boardOf, type Board } from '../../../class/match3/board/board';
import { cellAt, cellNamed, colOf, rowOf, type Cell } from '../../../class/match3/board/cells';
import { Bits, specialGem } from '../../../class/match3/board/gems';
import type { BejeweledEvent, BejeweledView, ClearEvent } from '../../../class/match3/events';
import { between, partOf, smooth, springing, thereAndBack } from '../../animation/easing';
import { FANFARE, FAREWELL, HINT, REFUSED } from '../../audio/chimes';
import type { Cue } from '../../audio/synth';
import { formatNumber } from '../../text/format';
import { drawConfetti } from '../../ui/confetti';
import { banner, blast, burst, floating, twinkle, type Effect } from './draw/effects';
import { juiceOf, type Piece } from './draw/gems';
import type { TwistLooks } from './modes/mode';
import { BLAST_SOUNDS, LANDING, matchSound, SHUFFLE, SPECIAL_MADE, SWISH } from './sounds';

/** With its sweep a blast lasts over a third of a second, so that no more than three can flash in one. */
const MS = {
  slide: 130,
  pop: 150,
  sweep: 220,
  firstRow: 125,
  settle: 80,
  count: 450,
  level: 1100,
  shuffle: 800,
  end: 600,
};
const CHEERS = ['Good!', 'Excellent!', 'Awesome!', 'Spectacular!', 'Unreal!'];
const FIRST_CHEERED_STEP = 3;
const DROPS_IN_ALL = 20;

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;
const distance = (a: Cell, b: Cell): number => Math.hypot(rowOf(a) - rowOf(b), colOf(a) - colOf(b));
const pieceAt = (board: Board, cell: Cell): Piece => ({ gem: board.get(cell), row: rowOf(cell), col: colOf(cell) });

function towards(piece: Piece, cell: Cell, part: number): Piece {
  return { ...piece, row: between(piece.row, rowOf(cell), part), col: between(piece.col, colOf(cell), part) };
}

/** What becomes of a view, `part` of the way through a change. */
type Change = (view: BejeweledView, part: number) => Partial<BejeweledView>;

export class Film {
  /** How long the gems move for. Effects may go on after that, until `fullMs`. */
  ms = 0;
  fullMs = 0;
  readonly sounds: [at: number, cue: Cue][] = [];
  /** When a new level begins, if one does. */
  levelUpAt = Infinity;
  private readonly shots: { at: number; pieces(time: number): Piece[] }[] = [];
  private readonly effects: (Effect & { at: number })[] = [];
  private readonly gains: { at: number; points: number; gems: number }[] = [];
  /** As it stands at the end of the shots so far. */
  board: Board;
  /** When the last step's gems began to go, and the board then. */
  step: { at: number; board: Board };
  private readonly isTwisted: boolean;
  private readonly changes: { at: number; ms: number; change: Change }[] = [];

  constructor(
    readonly before: BejeweledView,
    readonly after = before,
    events: readonly BejeweledEvent[] = [],
    twist?: Pick<TwistLooks, 'film'>,
  ) {
    this.board = boardOf(before);
    this.isTwisted = twist !== undefined;
    this.step = { at: 0, board: this.board };
    for (const event of events) {
      twist?.film(event, this);
      this.add(event);
    }
  }

  /** A refused swap: the gems set out, think better of it, and return. */
  static refusing(view: BejeweledView, from: Cell, to: Cell): Film {
    const film = new Film(view);
    film.sounds.push([MS.slide, REFUSED]);
    film.shoot(2.4 * MS.slide, (time) =>
      film.crossing(boardOf(view), from, to, 0.8 * thereAndBack(time / (2.4 * MS.slide)), 'wrong'),
    );
    return film;
  }

  /** Gives nothing once the gems have come to rest. */
  piecesAt(time: number): Piece[] | undefined {
    const shot = time < this.ms ? this.shots.findLast(({ at }) => at <= time) : undefined;
    return shot?.pieces(time - shot.at);
  }

  /** The figures, which count up as their points are won, and the steps of the cascade so far. */
  figuresAt(time: number): { view: BejeweledView; gained: number; combo: number } {
    const { before, after } = this;
    const won = this.gains.filter(({ at }) => at <= time);
    const counted = (amountOf: (gain: (typeof won)[number]) => number): number =>
      Math.round(won.reduce((sum, gain) => sum + amountOf(gain) * partOf(time, gain.at, MS.count), 0));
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

  /** Points that a mode gives on top of the gems' own. */
  gain(points: number, at: number): void {
    this.gains.push({ at, points, gems: 0 });
  }

  /** The gems wait. */
  hold(ms: number): void {
    const pieces = this.resting();
    this.shoot(ms, () => pieces);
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
    const still = this.resting(board, [...origins.keys()]);
    const old = this.board;
    this.shoot(ms, (time) => [
      ...still,
      ...[...origins].map(([to, from]) => towards(pieceAt(old, from), to, smooth(time / ms))),
    ]);
    this.board = board;
  }

  /** All the gems move up, and leave the board as `after`. */
  lift(rows: number, ms: number, after: Board): void {
    const pieces = this.resting();
    this.shoot(ms, (time) => pieces.map((piece) => ({ ...piece, row: piece.row - rows * smooth(time / ms) })));
    this.board = after;
  }

  /** Gives nothing in a mode with no state of its own, or once all is done. */
  private changedAt(time: number): BejeweledView | undefined {
    const { before, changes } = this;
    if (!this.isTwisted || time >= Math.max(this.ms, ...changes.map(({ at, ms }) => at + ms))) return undefined;
    return changes
      .filter(({ at }) => at <= time)
      .reduce((view, { at, ms, change }) => ({ ...view, ...change(view, partOf(time, at, ms)) }), before);
  }

  drawEffects(picture: Picture, time: number): void {
    for (const { at, ms, draw } of this.effects) if (time >= at && time < at + ms) draw(picture, (time - at) / ms);
  }

  private add(event: BejeweledEvent): void {
    const [x, y] = [this.board.cols / 2, this.board.rows / 2];
    if (event.type === 'swap') this.swap(cellNamed(event.from), cellNamed(event.to));
    else if (event.type === 'clear') this.clear(event);
    else if (event.type === 'shuffle') this.shuffle();
    else if (event.type === 'hint') this.sounds.push([0, HINT]);
    else if (event.type === 'undo' || event.type === 'restart') this.sounds.push([0, SWISH]);
    else if (event.type === 'time')
      this.effect(floating(`+${event.addedMs / 1000} sec`, x, 1.5, 'blue-on', 1), MS.slide);
    else if (event.type === 'level') {
      this.levelUpAt = Math.min(this.levelUpAt, this.ms);
      this.effect(banner(`LEVEL ${event.level}`, x, y, 'title', MS.level));
      this.celebrate();
    } else if (event.type === 'end' && event.reason === 'cleared') this.celebrate();
    else if (event.type === 'end' && event.reason !== 'resigned') {
      this.sounds.push([this.ms, FAREWELL]);
      this.hold(MS.end);
    }
  }

  private shoot(ms: number, pieces: (time: number) => Piece[]): void {
    this.shots.push({ at: this.ms, pieces });
    this.fullMs = Math.max(this.fullMs, (this.ms += ms));
  }

  effect(effect: Effect, at = this.ms): void {
    this.effects.push({ ...effect, at });
    this.fullMs = Math.max(this.fullMs, at + effect.ms);
  }

  private resting(board = this.board, except: readonly Cell[] = []): Piece[] {
    return board.gems
      .list()
      .filter((cell) => !except.includes(cell))
      .map((cell) => pieceAt(board, cell));
  }

  /** The gem that the player moved passes in front. */
  private crossing(board: Board, from: Cell, to: Cell, part: number, lit?: Piece['lit']): Piece[] {
    const moving = [
      { ...towards(pieceAt(board, to), from, part), lit },
      { ...towards(pieceAt(board, from), to, part), lit },
    ];
    return [...this.resting(board, [from, to]), ...moving.filter(({ gem }) => gem !== Bits.Empty)];
  }

  private swap(from: Cell, to: Cell): void {
    const { board } = this;
    this.sounds.push([this.ms, SWISH]);
    this.shoot(MS.slide, (time) => this.crossing(board, from, to, smooth(time / MS.slide)));
    this.board = board.clone();
    this.board.set(from, board.get(to));
    this.board.set(to, board.get(from));
  }

  private clear(event: ClearEvent): void {
    const { board, ms: at } = this;
    this.step = { at, board };
    const cleared = event.cells.map(cellNamed);
    const inRuns = event.runs.map(({ cells }) => cells.map(cellNamed));
    const made = new Map(event.made.map(({ cell, special }) => [cellNamed(cell), special]));
    const blasts = event.blasts.map(({ special, cell, cells }) => ({
      special,
      from: cellNamed(cell),
      hit: cells.map(cellNamed),
    }));
    const delayOf = (cell: Cell): number => {
      const source = inRuns.flat().includes(cell) ? undefined : blasts.find(({ hit }) => hit.includes(cell));
      return source
        ? (MS.sweep * distance(source.from, cell)) /
            Math.max(...source.hit.map((other) => distance(source.from, other)))
        : 0;
    };
    const still = this.resting(board, cleared);
    const going = cleared.map((cell) => {
      const joins = inRuns
        .filter((run) => run.includes(cell))
        .flat()
        .find((other) => made.has(other));
      return {
        cell,
        delay: delayOf(cell),
        joins,
        lit: inRuns.flat().includes(cell) ? ('flash' as const) : ('blast' as const),
      };
    });

    for (const { special, from, hit } of blasts) this.effect(blast(special, from, hit));
    const drops = Math.min(4, Math.floor(DROPS_IN_ALL / cleared.length));
    for (const { cell, delay, joins } of going)
      if (joins === undefined) this.effect(burst(cell, juiceOf(board.get(cell)), drops), at + delay + MS.pop / 3);
    for (const cell of made.keys()) this.effect(twinkle(cell), at + MS.pop / 2);
    this.announce(event, mean(cleared.map(colOf)) + 0.5, mean(cleared.map(rowOf)) + 0.5);

    this.shoot(MS.pop + (blasts.length > 0 ? MS.sweep : 0), (time) => [
      ...still,
      ...going.flatMap(({ cell, delay, joins, lit }): Piece | [] => {
        const part = partOf(time, delay, MS.pop);
        const piece = pieceAt(board, cell);
        if (time < delay) return piece;
        if (joins !== undefined) return { ...towards(piece, joins, smooth(part)), lit };
        return part < 1 ? { ...piece, lit, scale: part < 0.35 ? 1.125 : Math.ceil((1 - part) * 4.6) / 4 } : [];
      }),
    ]);
    const gapped = board.clone();
    for (const cell of cleared)
      gapped.set(cell, made.has(cell) ? specialGem(board.get(cell), made.get(cell) ?? 'cube') : Bits.Empty);
    this.fall(gapped, boardOf(event));
  }

  /** The points, the cheer and the sounds of one step. */
  private announce({ points, step, cells, blasts, made }: ClearEvent, x: number, y: number): void {
    const { ms: at, board } = this;
    const cheer = CHEERS[Math.min(step - FIRST_CHEERED_STEP, CHEERS.length - 1)];
    this.gains.push({ at: at + MS.pop / 3, points, gems: cells.length });
    this.effect(floating(`+${formatNumber(points)}`, x, y, 'flash'), at + MS.pop / 2);
    if (cheer) this.cheer(banner(cheer, board.cols / 2, board.rows * (y < board.rows / 2 ? 0.72 : 0.28), 'title', 900));
    this.sounds.push([at, matchSound(step)]);
    for (const special of new Set(blasts.map((each) => each.special))) this.sounds.push([at, BLAST_SOUNDS[special]]);
    if (made.length > 0) this.sounds.push([at + MS.pop, SPECIAL_MADE]);
  }

  /** A cheer takes the place of the one before it. */
  private cheer(effect: Effect): void {
    const at = this.ms;
    const draw: Effect['draw'] = (picture, part) => {
      const time = at + part * effect.ms;
      const isOvertaken =
        time >= this.levelUpAt ||
        this.gains.some((gain) => gain.gems > 0 && gain.at > at + MS.pop && gain.at - MS.pop / 3 <= time);
      if (!isOvertaken) effect.draw(picture, part);
    };
    this.effect({ ms: effect.ms, draw });
  }

  /** Gems gather speed as they drop, and hop once on landing. New ones come from above the board. */
  private fall(gapped: Board, after: Board): void {
    const falls: { piece: Piece; rows: number; ms: number }[] = [];
    for (let col = 0; col < after.cols; col++) {
      let source = after.rows;
      for (let row = after.rows - 1; row >= 0; row--) {
        if (after.earth.has(cellAt(row, col))) continue;
        do source--;
        while (source >= 0 && gapped.get(cellAt(source, col)) === Bits.Empty);
        const piece = pieceAt(after, cellAt(row, col));
        if (piece.gem !== Bits.Empty)
          falls.push({ piece, rows: row - source, ms: MS.firstRow * Math.sqrt(row - source) });
      }
    }
    const longest = Math.max(0, ...falls.map(({ ms }) => ms));
    this.board = after;
    if (longest === 0) return;
    this.sounds.push([this.ms + longest, LANDING]);
    this.shoot(longest + MS.settle, (time) =>
      falls.map(({ piece, rows, ms }) => {
        const above = time < ms ? rows * (1 - (time / ms) ** 2) : 0.07 * thereAndBack(partOf(time, ms, MS.settle));
        return rows === 0 ? piece : { ...piece, row: piece.row - above };
      }),
    );
  }

  private celebrate(): void {
    const { rows, cols } = this.board;
    const pieces = this.resting();
    this.sounds.push([this.ms, FANFARE]);
    this.effects.unshift({
      at: this.ms,
      ms: MS.level,
      draw: (picture, part) => drawConfetti(picture, cols, rows, part),
    });
    this.shoot(MS.level, () => pieces);
  }

  /** The gems are drawn into the middle, and the new board springs out of it. */
  private shuffle(): void {
    const [old, dealt] = [this.resting(), this.resting((this.board = boardOf(this.after)))];
    const [row, col] = [(this.board.rows - 1) / 2, (this.board.cols - 1) / 2];
    this.sounds.push([this.ms, SHUFFLE]);
    this.effect(banner('SHUFFLE', col + 0.5, row + 0.5, 'title', MS.shuffle));
    this.shoot(MS.shuffle, (time) => {
      const part = (2 * time) / MS.shuffle;
      const spread = part < 1 ? 1 - smooth(part) : springing(part - 1);
      return (part < 1 ? old : dealt).map((piece) => ({
        ...piece,
        row: between(row, piece.row, spread),
        col: between(col, piece.col, spread),
      }));
    });
  }
}
