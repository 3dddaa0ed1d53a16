/** One match, as the host has it. Every move is played here too, so no score is taken on trust. */
import { isRefusal, splitMove, type Engine } from '../engine';
import { isPlayersMove, Playthrough } from '../playthrough';
import { MOST, WAIT_MS } from './limits';
import { rankAmong, type MatchKind, type Message, type Request, type Standing } from './messages';

/** What the room is to play. */
export interface Contest {
  readonly game: string;
  readonly mode: string;
  readonly label: string;
  readonly kind: MatchKind;
  readonly isLastOneStanding?: boolean;
  readonly barredVerbs?: readonly string[];
  deal(names: readonly string[]): { seed: string; deal: unknown; engine(): Engine };
}

export interface Seat {
  readonly id: number;
  readonly name: string;
}

/** Only the host makes these, but for a racer's `wait`. */
const HOSTS_VERBS = ['wait', 'next', 'concede'];

export class Match {
  readonly games: Playthrough[];
  private readonly dealt: { seed: string; deal: unknown };
  /** When the turn, or the wait for the last racers, runs out. */
  private endsAt?: number;
  private readonly missedTurns = [0, 0];
  private conceded?: number;

  constructor(
    readonly id: number,
    readonly contest: Contest,
    readonly seats: readonly Seat[],
    private readonly beganAt: number,
    private readonly announce: (move: Message<'move'>) => void,
  ) {
    const { seed, deal, engine } = contest.deal(seats.map(({ name }) => name));
    this.dealt = { seed, deal };
    this.games = (contest.kind === 'turns' ? [seats[0]] : seats).map(() => new Playthrough(engine()));
    if (contest.kind === 'turns') this.endsAt = beganAt + WAIT_MS.turn;
  }

  get isOver(): boolean {
    return this.playing.length === 0;
  }

  get deadline(): number {
    const rounds = this.contest.kind === 'rounds' ? this.playing.map(({ deadline = Infinity }) => deadline) : [];
    return Math.min(this.endsAt ?? Infinity, this.beganAt + Math.min(...rounds));
  }

  get scores(): readonly number[] {
    return this.games[0].seats?.scores ?? this.games.map(({ score }) => score);
  }

  /** In the order of the seats. */
  standings(): Standing[] {
    const merits = this.scores.map((score, seat) => (seat === this.conceded ? -Infinity : score));
    return this.seats.map(({ name }, seat) => ({
      name,
      score: this.scores[seat],
      rank: rankAmong(merits, merits[seat]),
    }));
  }

  snapshot(now: number): Message<'match'> {
    const { game, mode, kind } = this.contest;
    return {
      type: 'match',
      id: this.id,
      game,
      mode,
      kind,
      ...this.dealt,
      seats: this.seats.map(({ id, name }, seat) => ({
        id,
        name,
        score: this.scores[seat],
        done: this.gameOf(seat).status !== 'playing',
      })),
      logs: this.games.map(({ log }) => [...log]),
      elapsed: now - this.beganAt,
      endsIn: this.endsIn(now),
    };
  }

  /** Gives the reason, if the move is refused. */
  take(seat: number, { move, index, at }: Request<'move'>, now: number): string | undefined {
    const game = this.gameOf(seat);
    const { kind } = this.contest;
    const { verb } = splitMove(move);
    if (this.contest.barredVerbs?.includes(verb)) return `There is no ${verb} in a match.`;
    if (kind === 'race') {
      // It has been sent twice, or it follows one that was refused.
      if (index !== game.log.length || game.status !== 'playing') return undefined;
      if (at === undefined || at > now - this.beganAt + WAIT_MS.clockSlack) return "Your clock is ahead of the host's.";
      return this.play(game, move, at, now);
    }
    if (verb === 'resign') return void this.forfeit(seat, now);
    if (HOSTS_VERBS.includes(verb)) return 'The host keeps the time in this match.';
    if (game.seats && game.seats.turn !== seat) return 'It is not your turn.';
    if (game.seats) this.missedTurns[seat] = 0;
    return this.play(game, move, now - this.beganAt, now);
  }

  forfeit(seat: number, now: number): void {
    const game = this.gameOf(seat);
    if (game.status !== 'playing') return;
    if (game.seats) this.conceded = seat;
    this.play(game, game.seats ? `concede ${seat}` : 'resign', game.now, now);
  }

  /** Ends it with the scores as they are. */
  stop(now: number): void {
    const { scores } = this;
    const lastFirst = this.seats.map((_, seat) => seat).sort((a, b) => scores[a] - scores[b]);
    const { conceded } = this;
    for (const seat of lastFirst) this.forfeit(seat, now);
    // A duel can end only by a concession, but nobody has given up, so level scores are a draw.
    this.conceded = conceded;
  }

  /** Does what is due. `isHere` says whether a seat's player is connected. */
  advance(now: number, isHere: (seat: number) => boolean): void {
    const elapsed = now - this.beganAt;
    const { kind, isLastOneStanding } = this.contest;
    const [first, ...others] = this.playing;
    if (!first) return;
    if (kind === 'rounds') {
      for (const game of this.playing)
        if ((game.deadline ?? Infinity) <= elapsed) this.play(game, 'wait', elapsed, now);
      const present = this.playing.filter((game) => isHere(this.games.indexOf(game)));
      if (present.length > 0 && present.every(({ isWaiting }) => isWaiting))
        for (const game of this.playing) this.play(game, 'next', elapsed, now);
    } else if (now >= (this.endsAt ?? Infinity)) {
      if (!first.seats) this.stop(now);
      else if (++this.missedTurns[first.seats.turn] === MOST.missedTurns) this.forfeit(first.seats.turn, now);
      else this.play(first, 'pass', elapsed, now);
    } else if (isLastOneStanding && others.length === 0) {
      if (this.games.every((game) => game === first || game.score < first.score)) this.stop(now);
    }
  }

  private get playing(): Playthrough[] {
    return this.games.filter(({ status }) => status === 'playing');
  }

  private gameOf(seat: number): Playthrough {
    return this.games[seat] ?? this.games[0];
  }

  private endsIn(now: number): number | null {
    return this.endsAt === undefined || this.isOver ? null : Math.max(0, this.endsAt - now);
  }

  private play(game: Playthrough, asked: string, at: number, now: number): string | undefined {
    const logged = game.log.length;
    const isTooLong = logged >= MOST.movesEach;
    const outcome = game.play(isTooLong ? 'resign' : asked, at, false);
    for (const made of game.log.slice(logged)) {
      const done = game.status !== 'playing';
      this.setLimit(done, isPlayersMove(made), now);
      const log = this.games.indexOf(game);
      this.announce({ type: 'move', log, ...made, score: game.score, done, endsIn: this.endsIn(now) });
    }
    return isRefusal(outcome) ? outcome.refused : undefined;
  }

  /**
   * Once a racer has finished, the others must keep moving, and the last one must hurry. The last one standing need
   * not, since that race ends when they take the lead, and a player who goes by ear takes longer to get there.
   */
  private setLimit(hasFinished: boolean, hasMoved: boolean, now: number): void {
    const { kind, isLastOneStanding } = this.contest;
    const mayGoOn = this.playing.length > 1 || isLastOneStanding;
    const isRenewed = hasFinished || (hasMoved && this.endsAt !== undefined && mayGoOn);
    if (kind === 'turns') this.endsAt = now + WAIT_MS.turn;
    else if (kind === 'race' && isRenewed) this.endsAt = now + WAIT_MS.straggler;
  }
}
