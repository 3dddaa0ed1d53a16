/** One player's stay in a room, whichever way they are spoken to. */
import { randomUUID } from 'node:crypto';
import { cleanLine } from '../../../class/drawing/text';
import { isRefusal, refuse, splitMove, type Engine, type GameEvent, type Outcome } from '../../../class/engine';
import { packageVersion } from '../../../class/package-info';
import type { Playthrough } from '../../../class/playthrough';
import { fingerprint } from '../../../class/random';
import { RoomClient } from '../../../class/room/client';
import { MOST } from '../../../class/room/limits';
import type { MatchCopy } from '../../../class/room/match-copy';
import type { Message, ToHost, ToPlayer } from '../../../class/room/messages';
import { allModes, type Game } from '../../contract/game';
import type { Player } from '../../player/player';
import type { Arcade } from '../../session/arcade';
import type { LoadedGame } from '../../session/loaded-game';
import { Session } from '../../session/session';
import { describeFault, type Header } from '../../store/record';
import { countOf } from '../../text/format';
import { UserError } from '../../user-error';
import { weekCodes } from '../league/own-code';
import { intakeSentences, takeIn } from '../league/take-in';
import type { OpenRoom } from './host/open';
import type { Link, LinkEnds } from './link';

export interface Identity {
  readonly name: string;
  readonly watch: boolean;
  readonly key?: string;
  /** A guest on ssh is given these by the host. */
  readonly visit?: string;
  readonly seatNumber?: number;
}

/** A front end. */
export interface Attendant {
  /** Anything has changed. `moved` is the game in which the host has just made a move, if any. */
  onChange(moved?: readonly [Playthrough, GameEvent[]]): void;
  onRefused(reason: string): void;
  onNews?(sentence: string): void;
  onEnd(reason: string, status: number): void;
}

export class Visit {
  readonly player: Player;
  readonly client: RoomClient;
  isConnected = false;
  isOver = false;
  /** It is over for a reason that the player has been told, and not because their program was stopped. */
  hasEnded = false;
  private hasLeft = false;
  private link?: Link;
  private attendant?: Attendant;
  private dealt?: { game: Game; header: Header };
  private daysTaken = 0;
  private nextGame?: string;
  private kept?: Playthrough;
  private forgetExit?: () => void;

  /** `room` is given to the player who is its host. */
  constructor(
    readonly arcade: Arcade,
    readonly identity: Identity,
    private readonly connect: (ends: LinkEnds) => Link,
    readonly room?: OpenRoom,
  ) {
    this.player = arcade.player;
    this.client = new RoomClient({
      send: (message) => this.send(message),
      enginesFor: (match, seat) => this.enginesFor(match, seat),
    });
  }

  /** For a guest on ssh, what to do if their line drops. */
  get wayBack(): string | undefined {
    const { seatNumber } = this.identity;
    const name = this.client.me?.name;
    return name && seatNumber
      ? `To get your seat back if you drop out, give "${name} ${seatNumber}" as your name.`
      : undefined;
  }

  begin(attendant: Attendant): void {
    const { name, key, watch, visit = randomUUID() } = this.identity;
    this.attendant = attendant;
    // The seat waits for a player whose program is stopped, as it does after a dropped line.
    this.forgetExit = this.player.terminal.atExit(() => this.close());
    this.link = this.connect({
      onOpen: () => this.send({ type: 'hello', version: packageVersion(), name, key, watch, visit }),
      onMessage: (message) => this.guarded(() => this.receive(message)),
      onDrop: () => {
        this.isConnected = false;
        this.guarded(() => attendant.onChange());
      },
    });
  }

  send(message: ToHost): void {
    this.link?.send(message);
  }

  play(move: string, at?: number): Outcome {
    const { verb } = splitMove(move);
    if (this.barredVerbs.includes(verb)) return refuse(`There is no ${verb} in a match.`);
    return this.client.play(move, this.player.clock.now(), at);
  }

  /** The moves that a player may not ask for. A second look is only for one whose line has dropped. */
  get barredVerbs(): string[] {
    const { rooms, recap = [] } = this.dealt?.game ?? {};
    return [rooms?.barredVerbs ?? [], recap].flat();
  }

  /** Shows a player who has come back what they may have missed. No game time passes. */
  recap(): readonly GameEvent[] {
    const move = this.client.match?.isPlaying && this.dealt?.game.recap;
    const outcome = move ? this.client.play(move, this.player.clock.now(), 0) : [];
    return isRefusal(outcome) ? [] : outcome;
  }

  /** A game of the present match, for a scene or a narrator. */
  loaded(playthrough: Playthrough): LoadedGame {
    return { ...(this.dealt as NonNullable<Visit['dealt']>), playthrough };
  }

  /** Sends this week's dailies to the leagues of those present, and says how that went. */
  shareWeek(): string {
    const codes = weekCodes(this.arcade);
    for (const code of codes) this.send({ type: 'share', code });
    return codes.length > 0
      ? `You share ${countOf(codes.length, 'day')} with the room.`
      : 'You have played no daily this week.';
  }

  /** Gives up the seat. */
  leave(): void {
    this.hasLeft = true;
    this.send({ type: 'leave' });
    this.end(this.room ? 'The room is closed.' : 'You have left the room.', 0);
  }

  end(reason: string, status: number): void {
    if (this.isOver) return;
    this.hasEnded = true;
    this.close();
    this.attendant?.onEnd(cleanLine(reason), status);
  }

  private close(): void {
    const { match } = this.client;
    this.isOver = true;
    this.forgetExit?.();
    this.link?.close();
    this.room?.close();
    // A game that a stopped program leaves unfinished is still there to come back to.
    if (match && (this.hasEnded || this.room || !match.isPlaying)) this.keep(match);
  }

  /** One player's fault stays their own, though the host's code is what called. */
  private guarded(action: () => void): void {
    try {
      if (!this.isOver) action();
    } catch (error) {
      this.player.fail(error);
    }
  }

  private receive(message: ToPlayer): void {
    if (message.type === 'bye') return this.end(message.reason, message.status);
    if (message.type === 'share') return this.takeDay(message.code);
    let moved;
    try {
      moved = this.client.receive(message, this.player.clock.now());
    } catch (error) {
      if (error instanceof UserError) return this.end(error.message, 2);
      return this.end(`The host sent a match that cannot be played: ${describeFault(error)}`, 1);
    }
    this.isConnected = true;
    if (this.client.match?.result) this.keep(this.client.match);
    if (message.type === 'refused') this.attendant?.onRefused(cleanLine(message.reason));
    else this.attendant?.onChange(moved);
    this.warnOfMissingGame();
  }

  /** The host may have added a game. The player should hear of that before the countdown, and only once. */
  private warnOfMissingGame(): void {
    const name = this.client.state?.next.game;
    if (name === this.nextGame) return;
    this.nextGame = name;
    if (name && !this.arcade.games.some((game) => game.name === name))
      this.attendant?.onNews?.(`You do not have ${cleanLine(name)}. To play it, use the invitation's ssh line.`);
  }

  private takeDay(code: string): void {
    if (!this.player.keepsGames || ++this.daysTaken > MOST.people * MOST.sharedDays) return;
    const intake = takeIn(this.arcade, code);
    if (intake.added.length > 0) this.attendant?.onNews?.(intakeSentences(intake)[0]);
  }

  private enginesFor(
    { id: number, game: name, mode, seed, deal: sent, seats }: Message<'match'>,
    seat: number | null,
  ): () => Engine {
    const game = this.arcade.games.find((each) => each.name === name);
    if (!game || !allModes(game).some((each) => each.name === mode))
      throw new UserError(`The room is playing ${name}, which you do not have. Use the invitation's ssh line.`);
    const checked = game.checkDeal ? game.checkDeal(sent) : sent;
    const names = seats.map((each) => cleanLine(each.name));
    const deal = game.rooms?.seated?.(checked, names, seat) ?? checked;
    // The same for a player who joins again, so that the match is counted once.
    const id = fingerprint(JSON.stringify([this.player.store.today, number, seed, names, seat]));
    this.dealt = { game, header: { id, game: name, mode, seed, marks: ['room'], flags: {}, deal } };
    return () => game.engine(deal);
  }

  /** Files the player's game among their records, as far as it got. */
  private keep(match: MatchCopy): void {
    const { own } = match;
    if (!own || own === this.kept || !this.player.keepsGames) return;
    this.kept = own;
    if (own.status === 'playing') own.play('resign');
    const { game, header } = this.loaded(own);
    // A host who leaves ends the match with the scores as they are.
    const standings = match.settledStandings({ isOver: this.room !== undefined, hasLeft: this.hasLeft });
    Session.keep(this.arcade, { game, header: { ...header, standings }, playthrough: own });
  }
}
