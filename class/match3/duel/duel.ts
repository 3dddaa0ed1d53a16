/** Bejeweled for two, who take turns on one board. */
import { Bejeweled } from '../../bejeweled';
import { isRefusal, refuse, splitMove, type Engine, type Outcome, type Seats, type Status } from '../../engine';
import { Random } from '../../random';
import type { BoardView } from '../board/board';
import { swapNames } from '../board/cells';
import { openingOf } from '../deal';
import type { BejeweledEvent, BejeweledView } from '../events';
import { highScoreBy } from '../goals/high-score';
import type { Position } from '../rules/position';
import { chooseSwap } from './computer';
import type { DuelDeal, DuelTerms } from './deal';
import { adviserForTwo, earnsAnother, type Outlook } from './replies';

export interface Standing {
  scores: number[];
  turn: number;
  turnsLeft: number[];
}

/** Closes the events of one swap, with the board and the standing as they are after it. */
export interface PlayedEvent extends BoardView, Standing {
  type: 'played';
  seat: number;
  /** Null where the turn was passed. */
  swap: [string, string] | null;
  points: number;
  /** It made a special in its first step, and so earned another. */
  again: boolean;
}

export type DuelEvent = BejeweledEvent | PlayedEvent;

export interface DuelView extends Omit<BejeweledView, keyof Standing>, Standing {
  duel: {
    names: readonly string[];
    you: number | null;
    level: number | null;
    /** Null until the end, and after a draw. */
    winner: number | null;
    extraSwaps: number[];
  };
}

export class Duel implements Engine<DuelView, DuelEvent> {
  private readonly game: Bejeweled;
  private readonly terms: DuelTerms;
  private readonly random: Random;
  private readonly scores: number[];
  private readonly turnsLeft: number[];
  private readonly extraSwaps = [0, 0];
  private turn = 0;
  private conceded?: number;

  constructor(deal: DuelDeal) {
    const goal = highScoreBy(() => adviserForTwo(this.outlook, this.nameOfOther));
    this.game = new Bejeweled(deal, openingOf(deal, undefined, goal));
    this.terms = deal.duel;
    this.random = new Random(`computer ${deal.seed}`);
    this.scores = [0, deal.duel.headStart];
    this.turnsLeft = [deal.duel.turns, deal.duel.turns];
  }

  get position(): Position {
    return this.game.position;
  }

  get seats(): Seats {
    return { turn: this.turn, scores: this.scores };
  }

  get status(): Status {
    if (!this.isOver) return 'playing';
    return this.winner === (this.terms.you ?? 0) ? 'won' : 'over';
  }

  get score(): number {
    return this.scores[this.terms.you ?? 0];
  }

  get outlook(): Outlook {
    return { hasReply: this.turnsLeft[1 - this.turn] > 0 };
  }

  /** The game as a copy for one, with the score of the player whose turn it is. */
  alone(): Bejeweled {
    const game = this.game.clone();
    game.position.tally.score = this.scores[this.turn];
    return game;
  }

  start(): DuelEvent[] {
    return this.game.start();
  }

  play(move: string): Outcome<DuelEvent> {
    const { verb, rest } = splitMove(move);
    const { inRoom, computer } = this.terms;
    if (this.isOver) return refuse('The game has ended.');
    if (inRoom && move === 'pass') return this.close(null, []);
    if (inRoom && verb === 'concede' && ['0', '1'].includes(rest)) return this.concede(Number(rest));
    if (verb === 'hint' || verb === 'undo') return refuse('A duel has no hints or undo.');
    if (verb !== 'swap') return refuse('That is not a move. Try swap b2 b3.');
    const events = this.swap(move);
    if (isRefusal(events)) return events;
    for (let earned = 0; computer && this.turn === 1 && !this.isOver; earned++) {
      const reply = chooseSwap(this.position, computer, this.random, this.outlook, earned);
      events.push(...(this.swap(`swap ${swapNames(reply).join(' ')}`) as DuelEvent[]));
    }
    return events;
  }

  resign(): DuelEvent[] {
    return this.concede(this.terms.you ?? this.turn);
  }

  view(): DuelView {
    const { names, you, computer } = this.terms;
    return {
      ...this.game.view(),
      ...this.standing(),
      score: this.score,
      ended: !this.isOver ? null : this.conceded === undefined ? 'swap-limit' : 'resigned',
      duel: { names, you, level: computer?.level ?? null, winner: this.winner, extraSwaps: [...this.extraSwaps] },
    };
  }

  moves(): string[] {
    return this.isOver || this.turn !== (this.terms.you ?? this.turn) ? [] : this.game.moves();
  }

  private get isOver(): boolean {
    return this.conceded !== undefined || this.turnsLeft[1] === 0 || this.game.status !== 'playing';
  }

  private get nameOfOther(): string {
    return this.terms.names[1 - this.turn];
  }

  private get winner(): number | null {
    const [first, second] = this.scores;
    if (this.conceded !== undefined) return 1 - this.conceded;
    return !this.isOver || first === second ? null : first > second ? 0 : 1;
  }

  private standing(): Standing {
    return { scores: [...this.scores], turn: this.turn, turnsLeft: [...this.turnsLeft] };
  }

  private concede(seat: number): DuelEvent[] {
    this.conceded = seat;
    return [{ type: 'end', reason: 'resigned' }];
  }

  private swap(move: string): Outcome<DuelEvent> {
    const events = this.game.play(move);
    if (isRefusal(events)) return events;
    const { from, to } = events[0] as Extract<BejeweledEvent, { type: 'swap' }>;
    return this.close([from, to], events);
  }

  private close(swap: PlayedEvent['swap'], events: readonly BejeweledEvent[]): DuelEvent[] {
    const seat = this.turn;
    const steps = events.filter((event) => event.type === 'clear');
    const points = steps.reduce((sum, step) => sum + step.points, 0);
    const again = steps.some(earnsAnother);
    this.scores[seat] += points;
    if (again) this.extraSwaps[seat]++;
    else {
      this.turnsLeft[seat]--;
      this.turn = 1 - seat;
    }
    const { board, specials } = this.position.board.layout();
    const played: PlayedEvent = { type: 'played', seat, swap, points, again, board, specials, ...this.standing() };
    return [...events, played, ...(this.isOver ? [{ type: 'end', reason: 'swap-limit' } as const] : [])];
  }
}
