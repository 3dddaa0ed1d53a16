import { refuse, splitMove, type Engine, type Outcome, type Refusal, type Status } from './engine';

import { cellAt, cellName, cellNamed, parseCell, swapNames, swapOf, type Cell, type Swap } from './match3/board/cells';
import { makeDeal, openingOf, type BejeweledOptions, type Deal } from './match3/deal';
import {
  followUpEvents,
  endReason,
  nameRun,
  type BejeweledEvent,
  type BejeweledView,
  type EndReason,
  type NamedRun,
} from './match3/events';
import { resume, type ViewOptions } from './match3/from-view';
import { Bits } from './match3/board/gems';
import { History } from './match3/rules/history';
import type { Position } from './match3/rules/position';
import { listRuns } from './match3/board/runs';

export type { BejeweledEvent, BejeweledOptions, BejeweledView };

const TIDY_SWAP = /^swap \w\w \w\w$/;
const ENDED = refuse('The game has ended.');

/**
 * A game of Bejeweled, ready to play as soon as it is made. Cells go by name: `a1` is top left, `b1` to its right.
 * A move returns what it caused, or `{ refused }` with the reason, in which case nothing has changed.
 */
export class Bejeweled implements Engine<BejeweledView, BejeweledEvent> {
  position: Position;
  private readonly deal: Deal;
  private history?: History;
  private stopped: EndReason | null = null;
  private helped = false;

  /** Throws if the options make no game, with a message that says why. */
  constructor(options?: BejeweledOptions);
  constructor(deal: Deal, position?: Position);
  constructor(given: BejeweledOptions | Deal = {}, position?: Position) {
    this.deal = 'rules' in given ? given : makeDeal(given);
    this.position = position ?? openingOf(this.deal);
  }

  /**
   * A game that goes on from a view, such as one read in JSON mode. Its new gems come from `seed`, and so are not the
   * real game's. Its clock starts again from 0. Name the `mode` unless it is classic, a puzzle or a quest.
   * Throws if it is not a view of Bejeweled.
   */
  static fromView(view: BejeweledView, options: ViewOptions = {}): Bejeweled {
    const { deal, position } = resume(view, options);
    const game = new Bejeweled(deal, position);
    if (view.ended === 'time' || view.ended === 'resigned') game.stopped = view.ended;
    return game;
  }

  /** A copy to look ahead in. The same gems will fall in both, and nothing done to one changes the other. */
  clone(): Bejeweled {
    const copy = new Bejeweled(this.deal, this.position.clone());
    copy.history = this.history;
    copy.stopped = this.stopped;
    copy.helped = this.helped;
    return copy;
  }

  get status(): Status {
    return this.stopped ? 'over' : this.position.status;
  }

  get score(): number {
    return this.position.tally.score;
  }

  /** Whether a hint or an undo has been used. */
  get assisted(): boolean {
    return this.helped;
  }

  /** In `lightning` and `ice`, the milliseconds of play after which to call `expire`. */
  get deadline(): number | undefined {
    return this.status === 'playing' ? this.position.deadline : undefined;
  }

  /** A board from a file may need a shuffle, or be finished, before the first move. */
  start(): BejeweledEvent[] {
    return followUpEvents(this.position, Object.assign(this.position.tally.clone(), { shuffles: 0 }));
  }

  /** Swaps two neighbours, and plays out all that follows. */
  swap(from: string, to: string): Outcome<BejeweledEvent> {
    return this.playSwap(from, to, true);
  }

  /** The runs that stand on the board, or that would if two cells were swapped. It changes nothing. */
  checkForMatches(from?: string, to?: string): NamedRun[] {
    const board = this.position.board.clone();
    if (from !== undefined) {
      const swap = this.readSwap(from, to ?? '');
      if (typeof swap !== 'number') return [];
      board.exchange(swap);
    }
    board.findRuns();
    return listRuns(board).map(nameRun);
  }

  /** The solver's choice of swap, with its reason. */
  hint(): Outcome<BejeweledEvent> {
    return this.playHint(true);
  }

  /** Takes back the last swap, in `zen` and `puzzle`. The same gems will fall again. */
  undo(): Outcome<BejeweledEvent> {
    if (!this.deal.rules.undo) return refuse('Only zen and puzzle have undo.');
    return this.rewind('undo', (this.history?.length ?? 0) - 1);
  }

  /** Takes back every swap of a puzzle. */
  restart(): Outcome<BejeweledEvent> {
    return this.position.goal.canRestart ? this.rewind('restart', 0) : refuse('Only a puzzle can be restarted.');
  }

  /** Plays a move written as text: `swap b2 b3`, `hint`, `undo` or `restart`. */
  play(move: string): Outcome<BejeweledEvent>;
  play(move: string, now: number, watched?: boolean): Outcome<BejeweledEvent>;
  play(move: string, _now?: number, watched = true): Outcome<BejeweledEvent> {
    // A bot sends back what `moves` gave it, which needs no tidying.
    if (TIDY_SWAP.test(move)) return this.playSwap(move.slice(5, 7), move.slice(8), watched);
    const { verb, rest } = splitMove(move);
    if (verb === 'swap') {
      const cells = rest.split(' ');
      return cells.length === 2
        ? this.playSwap(cells[0], cells[1], watched)
        : refuse('Name two cells, as in swap b2 b3.');
    }
    if (verb === 'hint' && !rest) return this.playHint(watched);
    if (verb === 'undo' && !rest) return this.undo();
    if (verb === 'restart' && !rest) return this.restart();
    return refuse('That is not a move. Try swap b2 b3, or hint.');
  }

  /** Ends the game because its time is up or, in `ice`, lets one second pass. */
  expire(): BejeweledEvent[] {
    const { position } = this;
    if (!position.mechanic?.expire || this.status !== 'playing') return this.stop('time');
    const events: BejeweledEvent[] = [];
    position.expire(events);
    return followUpEvents(position, position.tally, events);
  }

  resign(): BejeweledEvent[] {
    return this.stop('resigned');
  }

  /** `now` is the milliseconds played so far, which only `timeLeftMs` depends on. */
  view(now = 0): BejeweledView {
    const { board, tally, swapsLeft, shufflesLeft, levelGoal, deadline, mechanic, goal } = this.position;
    return {
      ...board.layout(),
      score: tally.score,
      swaps: tally.swaps,
      swapsLeft,
      shufflesLeft,
      level: levelGoal === null ? null : tally.level,
      levelGems: levelGoal === null ? null : tally.levelGems,
      levelGoal,
      timeLeftMs: deadline === undefined || mechanic ? null : Math.max(0, deadline - now),
      longestCombo: tally.longestCombo,
      bestMove: tally.bestMove,
      puzzle: this.deal.puzzle ?? null,
      par: this.deal.par ?? null,
      ended: this.stopped ?? endReason(this.position),
      ...mechanic?.view(board),
      ...goal.view?.(this.position),
    };
  }

  /** Each legal swap once, as a move. */
  moves(): string[] {
    const swaps = this.status === 'playing' ? this.position.legal.list() : [];
    return swaps.sort((a, b) => a - b).map((swap) => `swap ${swapNames(swap).join(' ')}`);
  }

  private readCell(name: string): Cell | Refusal {
    const { board } = this.position;
    const cell = parseCell(name);
    if (cell === undefined || !board.cells.has(cell))
      return refuse(`The cells of this board are a1 to ${cellName(cellAt(board.rows - 1, board.cols - 1))}.`);
    if (board.earth.has(cell)) {
      const why = this.deal.rules.mine ? 'is earth. Make a run beside it to dig it' : 'holds no gem, and cannot move';
      return refuse(`${cellName(cell)} ${why}.`);
    }
    return board.get(cell) === Bits.Empty ? refuse(`${cellName(cell)} is empty: a gem swaps only with a gem.`) : cell;
  }

  private readSwap(from: string, to: string): Swap | Refusal {
    const first = this.readCell(from);
    const second = this.readCell(to);
    if (typeof first !== 'number') return first;
    if (typeof second !== 'number') return second;
    return swapOf(first, second) ?? refuse(`${cellName(first)} and ${cellName(second)} are not neighbours.`);
  }

  private playSwap(from: string, to: string, watched: boolean): Outcome<BejeweledEvent> {
    const { position } = this;
    if (this.status !== 'playing') return ENDED;
    const swap = this.readSwap(from, to);
    if (typeof swap !== 'number') return swap;
    if (!position.legal.has(swap)) return refuse(`Swapping ${swapNames(swap).join(' and ')} makes no run of three.`);
    if (position.rules.undo) this.history = new History(this.history, position, swap);
    if (!watched) {
      position.play(swap);
      return [];
    }
    const before = position.tally.clone();
    const events: BejeweledEvent[] = [{ type: 'swap', from: cellName(cellNamed(from)), to: cellName(cellNamed(to)) }];
    position.play(swap, events);
    return followUpEvents(position, before, events);
  }

  private playHint(watched: boolean): Outcome<BejeweledEvent> {
    if (this.status !== 'playing') return ENDED;
    this.helped = true;
    return watched ? [this.position.goal.hint(this.position)] : [];
  }

  private rewind(type: 'undo' | 'restart', swaps: number): Outcome<BejeweledEvent> {
    if (this.status !== 'playing') return ENDED;
    if (!this.history) return refuse('There is no swap to take back.');
    const before = this.score;
    ({ history: this.history, position: this.position } = this.history.rewound(swaps));
    // Starting again is no more help than a new game of the same puzzle.
    if (type === 'undo') this.helped = true;
    return [{ type, points: this.score - before }];
  }

  private stop(reason: EndReason): BejeweledEvent[] {
    if (this.status !== 'playing') return [];
    this.stopped = reason;
    return [{ type: 'end', reason }];
  }
}
