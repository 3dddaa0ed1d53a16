/** A room as one player knows it. Like the room, it is given the time and does no I/O. */
import { refuse, type Engine, type GameEvent, type Outcome } from '../engine';
import type { Playthrough } from '../playthrough';
import { MatchCopy } from './match-copy';
import type { Message, Person, ToHost, ToPlayer } from './messages';

export interface ClientOptions {
  send(message: ToHost): void;
  /** Checks the host's deal, and gives a maker of engines for it. */
  enginesFor(match: Message<'match'>, seat: number | null): () => Engine;
}

export class RoomClient {
  /** Missing until the host has let the player in. */
  state?: Message<'room'>;
  /** The match being played, or the last one until the player has moved on from it. */
  match?: MatchCopy;
  startsAt?: number;
  /** The last match that is known to be over, which a host may tell of again. */
  private finished?: string;

  constructor(private readonly options: ClientOptions) {}

  get phase(): 'lobby' | 'playing' | 'over' {
    return !this.match ? 'lobby' : this.match.result ? 'over' : 'playing';
  }

  get me(): Person | undefined {
    return this.state?.people.find(({ id }) => id === this.state?.you);
  }

  get isOwner(): boolean {
    return this.state !== undefined && this.state.owner === this.state.you;
  }

  /** Gives any move that this has played here. Throws if the message makes no sense. */
  receive(message: ToPlayer, now: number): [Playthrough, GameEvent[]] | undefined {
    const { match } = this;
    if (message.type === 'move') return match?.take(message, now);
    if (message.type === 'match') this.enter(message, now);
    else if (message.type === 'refused' && message.undo && match?.unconfirmed.length) match.rewind();
    else if (message.type === 'room') {
      // While the line was down, the room may have moved on or forgotten the player.
      if (this.state?.you !== message.you || match?.info.id !== message.match) this.match = undefined;
      this.state = message;
      this.startsAt = message.startsIn === null ? undefined : now + message.startsIn;
    } else if (message.type === 'over' && match && !match.result) {
      if (message.standings.length !== match.seats.length) throw new Error('its standings do not fit its seats');
      if (match.unconfirmed.length > 0) match.rewind();
      match.result = message.standings;
      this.finished = nameOf(match.info);
    }
    return undefined;
  }

  setReady(ready: boolean): void {
    if (this.phase === 'over') this.match = undefined;
    this.options.send({ type: 'ready', ready });
  }

  /** A racer's move is played at once, at `at` or else now. Any other is played when the host has passed it on. */
  play(move: string, now: number, at = Infinity): Outcome {
    const { match } = this;
    if (!match || match.result) return refuse('No match is being played. Say ready for the next.');
    const { own, info, seat } = match;
    if (!own) return refuse('You are watching this match.');
    if (own.status !== 'playing') return refuse('Your game is over. The others are still playing.');
    if (info.kind === 'race') {
      const sent = match.unconfirmed.length;
      const outcome = own.play(move, Math.max(own.now, Math.min(at, match.elapsed(now))));
      this.sendMoves(match, sent);
      return outcome;
    }
    if (own.seats && own.seats.turn !== seat && move !== 'resign') return refuse('It is not your turn.');
    if (move.length > 200) return refuse('That move is too long.');
    this.options.send({ type: 'move', match: info.id, move });
    return [];
  }

  private enter(info: Message<'match'>, now: number): void {
    if (nameOf(info) === this.finished) return;
    const found = info.seats.findIndex(({ id }) => id === this.state?.you);
    const seat = found < 0 ? null : found;
    const match = new MatchCopy(info, seat, this.options.enginesFor(info, seat), now);
    if (this.match && nameOf(this.match.info) === nameOf(info)) match.carryOn(this.match);
    this.match = match;
    this.sendMoves(match, 0);
  }

  private sendMoves({ info, unconfirmed }: MatchCopy, from: number): void {
    for (const made of unconfirmed.slice(from)) this.options.send({ type: 'move', match: info.id, ...made });
  }
}

function nameOf({ id, seed }: Message<'match'>): string {
  return `${id} ${seed}`;
}
