/** One match, as a player or a watcher has it: the host's logs, and the games that follow from them. */
import { isRefusal, type Engine, type GameEvent } from '../engine';
import { Playthrough, type TimedMove } from '../playthrough';
import { rankAmong, type Message, type Standing } from './messages';

export class MatchCopy {
  /** The player's own game. In a race it runs ahead of the host's log. */
  own?: Playthrough;
  /** In the order of the seats, once the match is over. */
  result?: readonly Standing[];
  endsAt?: number;
  readonly seats: Message<'match'>['seats'];
  private readonly beganAt: number;
  private readonly logs: TimedMove[][];
  private readonly others: Playthrough[] = [];
  private watched?: { log: number; game: Playthrough };

  /** A watcher has no `seat`. Throws if the host's logs cannot be played. */
  constructor(
    readonly info: Message<'match'>,
    readonly seat: number | null,
    private readonly engine: () => Engine,
    now: number,
  ) {
    const games = info.kind === 'turns' ? 1 : info.seats.length;
    if (info.seats.length < 2 || info.logs.length !== games) throw new Error('its logs do not fit its seats');
    this.seats = info.seats.map((each) => ({ ...each }));
    this.logs = info.logs.map((log) => [...log]);
    this.beganAt = now - info.elapsed;
    this.setLimit(info.endsIn, now);
    if (seat === null) this.watch(0);
    else this.rewind();
    this.followLiveGame();
  }

  /** The game to put on the screen, and the seat that it belongs to. */
  get shown(): { log: number; game: Playthrough } {
    return this.watched ?? { log: this.ownLog, game: this.own as Playthrough };
  }

  get isPlaying(): boolean {
    return this.own?.status === 'playing' && !this.result;
  }

  /** The racer's moves that the host has not confirmed, each with its place in the log. */
  get unconfirmed(): (TimedMove & { index: number })[] {
    const { length } = this.logs[this.ownLog];
    return this.own?.log.slice(length).map((move, offset) => ({ ...move, index: length + offset })) ?? [];
  }

  elapsed(now: number): number {
    return Math.floor(now - this.beganAt);
  }

  /** In the order of the seats. */
  standings(): readonly Standing[] {
    const { own, seats } = this;
    const scores =
      this.shown.game.seats?.scores ?? seats.map(({ score }, seat) => (seat === this.seat && own ? own.score : score));
    return (
      this.result ??
      seats.map(({ name }, seat) => ({ name, score: scores[seat], rank: rankAmong(scores, scores[seat]) }))
    );
  }

  /** The player's own standing, and then those of the rivals against whom the outcome is known. */
  settledStandings({ isOver, hasLeft }: { isOver: boolean; hasLeft: boolean }): Standing[] {
    const others = [...this.standings()];
    const [own] = others.splice(this.seat ?? 0, 1);
    if (this.result || isOver) return [own, ...others];
    // Leaving gives a duel up. In a race, whoever is behind may still go past.
    if (this.info.kind === 'turns')
      return hasLeft
        ? [
            { ...own, rank: 2 },
            { ...others[0], rank: 1 },
          ]
        : [own];
    return [own, ...others.filter(({ score }) => score > own.score)];
  }

  /** Anyone's game, as far as the host has confirmed it. It is brought up to date only when it is asked for. */
  viewOf(log: number): unknown {
    return (this.others[log] = this.replay(log, this.others[log])).view();
  }

  watch(seat: number): void {
    const log = seat % this.logs.length;
    this.watched = this.own && log === this.ownLog ? undefined : { log, game: this.replay(log) };
  }

  /** Moves a watcher on from a player who has left a quiz, whose game would stand still. */
  private followLiveGame(): void {
    const live = this.seats.findIndex(({ done }) => !done);
    const hasLeft = this.shown.game.log.at(-1)?.move === 'resign';
    if (this.info.kind === 'rounds' && !this.own && hasLeft && live >= 0) this.watch(live);
  }

  /** Takes the player's game back to what the host has confirmed. */
  rewind(): void {
    if (this.seat !== null) this.own = this.replay(this.ownLog);
  }

  /** After a dropped line, keeps the game of the `earlier` copy if it has only gone further. */
  carryOn({ own }: MatchCopy): void {
    const agrees = ({ at, move }: TimedMove, index: number): boolean =>
      own?.log[index]?.at === at && own.log[index].move === move;
    if (own && this.own?.log.every(agrees)) this.own = own;
  }

  /** Gives the game that the move was played in here, if any, with what it caused. */
  take({ log, at, move, score, done, endsIn }: Message<'move'>, now: number): [Playthrough, GameEvent[]] | undefined {
    if (log >= this.logs.length) throw new Error('it has a move for no player');
    const index = this.logs[log].push({ at, move }) - 1;
    Object.assign(this.seats[log], { score, done });
    this.setLimit(endsIn, now);
    const game = this.own && log === this.ownLog ? this.own : this.watched?.log === log ? this.watched.game : undefined;
    const made = game?.log.at(index);
    if (made && (made.at !== at || made.move !== move)) this.rewind();
    if (!game || made) return undefined;
    const outcome = game.play(move, at);
    if (isRefusal(outcome)) throw new Error(outcome.refused);
    this.followLiveGame();
    return [game, outcome];
  }

  private get ownLog(): number {
    return (this.seat ?? 0) % this.logs.length;
  }

  private setLimit(endsIn: number | null, now: number): void {
    this.endsAt = endsIn === null ? undefined : now + endsIn;
  }

  private replay(log: number, game = new Playthrough(this.engine())): Playthrough {
    for (const { move, at } of this.logs[log].slice(game.log.length)) {
      const outcome = game.play(move, at, false);
      if (isRefusal(outcome)) throw new Error(outcome.refused);
    }
    return game;
  }
}
