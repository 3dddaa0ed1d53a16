import {
  isRefusal,
  refuse,
  splitMove,
  type Engine,
  type GameEvent,
  type Outcome,
  type Seats,
  type Status,
} from './engine';

export interface TimedMove {
  readonly at: number;
  readonly move: string;
}

const LONGEST_MOVE = 200;
/** A game that no deadline ends must not hang on a time far in the future. */
const MOST_DEADLINES_AT_ONCE = 100_000;

function hasControlCharacter(text: string): boolean {
  return /[\x00-\x1f\x7f-\x9f]/.test(text);
}

/** Whether a move is more than time passing or giving up. */
export function isPlayersMove({ move }: TimedMove): boolean {
  return move !== 'wait' && move !== 'resign';
}

/** One game from its deal to its end: applies moves, fires the deadline, and keeps the log. */
export class Playthrough<View = unknown, Event extends GameEvent = GameEvent> {
  readonly log: TimedMove[] = [];
  /** The events that came before the first move. */
  readonly opening: Event[];
  private resigned = false;

  constructor(private readonly engine: Engine<View, Event>) {
    const outcome = engine.start?.() ?? [];
    if (isRefusal(outcome)) throw new Error(outcome.refused);
    this.opening = outcome;
  }

  get status(): Status {
    return this.resigned ? 'over' : this.engine.status;
  }

  get score(): number {
    return this.engine.score;
  }

  get assisted(): boolean {
    return this.engine.assisted ?? false;
  }

  get deadline(): number | undefined {
    return this.status === 'playing' ? this.engine.deadline : undefined;
  }

  get seats(): Seats | undefined {
    return this.engine.seats;
  }

  get isWaiting(): boolean {
    return this.engine.isWaiting ?? false;
  }

  /** The game time of the last move. */
  get now(): number {
    return this.log.at(-1)?.at ?? 0;
  }

  /** Whether the player has done anything yet, other than let time pass or give up. */
  get begun(): boolean {
    return this.log.some(isPlayersMove);
  }

  view(now = this.now): View {
    return this.engine.view(now);
  }

  moves(): string[] | null {
    const moves = this.engine.moves();
    return moves && this.status !== 'playing' ? [] : moves;
  }

  /** Fires every deadline that is due by `at`, and then plays the move, unless they have ended the game. */
  play(text: string, at = this.now, watched = true): Outcome<Event> {
    const { verb, rest } = splitMove(text);
    const move = rest ? `${verb} ${rest}` : verb;
    if (this.status !== 'playing') {
      // Version 1.0 logged a `wait` for each deadline that was overdue, where the first now fires them all.
      const isSpareWait = !watched && move === 'wait' && this.log.at(-1)?.move === 'wait';
      return isSpareWait ? this.logged(at, move, []) : refuse('The game has ended. Use start for a new one.');
    }
    if (!Number.isSafeInteger(at) || at < 0) return refuse('The time must be a whole number of milliseconds.');
    if (at < this.now) return refuse(`Time cannot go back: it is already ${this.now} ms.`);

    if (at < (this.deadline ?? Infinity)) return this.apply(move, at, watched);

    const { events, reached } = this.fireDeadlines(at);
    if (this.status !== 'playing') return this.logged(at, 'wait', events);
    const outcome =
      reached < at ? refuse(`That is too far ahead: the time is now ${reached} ms.`) : this.apply(move, at, watched);
    if (!isRefusal(outcome)) return [...events, ...outcome];
    return { ...outcome, events: this.logged(reached, 'wait', events) };
  }

  private fireDeadlines(at: number): { events: Event[]; reached: number } {
    const events: Event[] = [];
    for (let fired = 1, due = this.deadline; due !== undefined && due <= at; fired++) {
      events.push(...(this.engine.expire?.() ?? []));
      const next = this.deadline;
      if (next === due) break;
      if (fired === MOST_DEADLINES_AT_ONCE) return { events, reached: Math.max(this.now, Math.ceil(due)) };
      due = next;
    }
    return { events, reached: at };
  }

  private apply(move: string, at: number, watched: boolean): Outcome<Event> {
    if (move === '') return refuse('That move is empty.');
    if (move.length > LONGEST_MOVE) return refuse('That move is too long.');
    if (hasControlCharacter(move)) return refuse('A move cannot hold control characters.');
    if (move === 'start') return refuse('A game is already being played. Finish it, or resign first.');
    if (move === 'wait') return this.logged(at, move, []);
    if (move === 'resign') {
      this.resigned = true;
      return this.logged(at, move, this.engine.resign?.() ?? []);
    }
    const outcome = this.engine.play(move, at, watched);
    return isRefusal(outcome) ? outcome : this.logged(at, move, outcome);
  }

  private logged(at: number, move: string, events: Event[]): Event[] {
    this.log.push({ at, move });
    return events;
  }
}
