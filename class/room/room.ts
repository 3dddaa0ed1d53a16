/** A room, as pure as an engine: messages and the time go in, and messages come out. */
import { MOST, WAIT_MS } from './limits';
import { Match, type Contest } from './match';
import type { Request, ToHost, ToPlayer } from './messages';
import { Roster, type Line, type Member } from './roster';

export interface RoomOptions {
  /** Players must have the same, since each plays the moves on an engine of their own. */
  readonly version: string;
  readonly first: Contest;
  /** What an owner has asked for, or why it cannot be played. */
  contestFor(game: string, mode: string): Contest | string;
  onResult?(match: Match): void;
}

export class Room {
  private readonly roster = new Roster();
  private next: Contest;
  private match?: Match;
  private matches = 0;
  private lastWinner?: Member;
  /** For those who were away as a match ended. */
  private lastResult?: { people: number[]; messages: ToPlayer[] };
  private startsAt?: number;
  /** The owner has started the countdown, so that not all need be ready. */
  private isForced = false;
  private hasNews = false;

  constructor(private readonly options: RoomOptions) {
    this.next = options.first;
  }

  /** When `advance` is next due. */
  get deadline(): number {
    const seats = this.roster.members.map(({ droppedAt = Infinity }) => droppedAt + WAIT_MS.seat);
    return Math.min(this.startsAt ?? Infinity, this.match?.deadline ?? Infinity, ...seats);
  }

  get members(): readonly Readonly<Member>[] {
    return this.roster.members;
  }

  receive(line: Line, message: ToHost, now: number): void {
    this.advance(now);
    const member = this.roster.on(line);
    const refusal = member && this.obey(member, message, now);
    if (refusal) line.send({ type: 'refused', reason: refusal, undo: message.type === 'move' || undefined });
    if (!member && message.type === 'hello') this.greet(line, message, now);
    this.advance(now);
  }

  drop(line: Line, now: number): void {
    const member = this.roster.on(line);
    if (!member) return;
    Object.assign(member, { line: undefined, droppedAt: now, ready: false });
    this.hasNews = true;
    const double = this.roster.doubleOf(member);
    if (double?.line) {
      this.roster.remove(double);
      this.seat(Object.assign(member, { visit: double.visit, address: double.address }), double.line, now);
    }
    this.advance(now);
  }

  /** Everyone is asked again whether they are ready. */
  choose(contest: Contest, now: number): void {
    [this.next, this.isForced, this.hasNews] = [contest, false, true];
    for (const member of this.roster.members) member.ready = false;
    this.advance(now);
  }

  /** Ends any match with the scores as they are, and tells everyone. */
  close(reason: string, now: number): void {
    this.match?.stop(now);
    if (this.match) this.finish(this.match, now);
    for (const { line } of this.roster.members.splice(0)) line?.send({ type: 'bye', reason, status: 0 });
  }

  /** Ends a match whose engine has failed, without playing anything more in it. */
  callOff(now: number): void {
    if (this.match) this.tellAll({ type: 'over', standings: this.match.standings() });
    this.match = undefined;
    this.choose(this.next, now);
  }

  advance(now: number): void {
    const { match, roster } = this;
    for (const member of roster.members.filter(({ droppedAt = Infinity }) => now >= droppedAt + WAIT_MS.seat))
      this.dismiss(member, now);
    match?.advance(now, (seat) => roster.players.some(({ id }) => id === match.seats[seat].id));
    if (match?.isOver) this.finish(match, now);
    if (!this.match) this.countDown(now);
    if (this.hasNews) this.tellState(now);
  }

  private greet(line: Line, hello: Request<'hello'>, now: number): void {
    const { version } = this.options;
    const member =
      hello.version === version
        ? this.roster.admit(hello, line.address)
        : `The host has version ${version} of the arcade, and you have another. Install the same one, or use the invitation's ssh line.`;
    if (typeof member === 'string') return line.send({ type: 'bye', reason: member, status: 2 });
    member.line?.send({ type: 'bye', reason: 'You have joined again from elsewhere.', status: 0 });
    this.seat(member, line, now);
  }

  /** Joins a member to their line, and brings them up to date. */
  private seat(member: Member, line: Line, now: number): void {
    Object.assign(member, { line, droppedAt: undefined });
    this.tellState(now);
    if (this.match) line.send(this.match.snapshot(now));
    else if (this.lastResult?.people.includes(member.id)) for (const told of this.lastResult.messages) line.send(told);
  }

  /** Gives the reason, if it will not. */
  private obey(member: Member, message: ToHost, now: number): string | undefined {
    const { match } = this;
    if (message.type === 'hello') return 'You are in the room already.';
    if (message.type === 'leave') return this.dismiss(member, now, 'You have left the room.');
    if (message.type === 'move') {
      if (match?.id !== message.match) return undefined;
      const seat = this.seatOf(member);
      return seat < 0 ? 'You are watching this match.' : match.take(seat, message, now);
    }
    if (message.type === 'share') {
      if (match) return 'Share your week between matches.';
      if (++member.sharedDays > MOST.sharedDays) return 'You have shared all that one visit allows.';
      for (const other of this.roster.members) if (other !== member) other.line?.send(message);
      return undefined;
    }
    if (message.type !== 'ready')
      return member === this.roster.owner ? this.obeyOwner(member, message, now) : "Only the room's owner can do that.";
    if (member.watching) return 'You are here to watch.';
    this.hasNews ||= member.ready !== message.ready;
    member.ready = message.ready;
    return undefined;
  }

  private obeyOwner(owner: Member, message: ToHost, now: number): string | undefined {
    if (message.type === 'stop') this.match?.stop(now);
    else if (message.type === 'start') {
      if (this.match) return 'A match is being played.';
      if (this.roster.players.length < 2) return 'A match needs two players.';
      this.isForced = true;
    } else if (message.type === 'choose') {
      const contest = this.options.contestFor(message.game, message.mode);
      if (typeof contest === 'string') return contest;
      this.choose(contest, now);
    } else if (message.type === 'remove') {
      const member = this.roster.members.find(({ id }) => id === message.id);
      if (!member || member === owner) return 'There is no such guest.';
      this.roster.bar(member);
      this.dismiss(member, now, "The room's owner has removed you.");
    } else if (message.type === 'pardon') {
      this.roster.pardon();
      this.hasNews = true;
    }
    return undefined;
  }

  private seatOf(member: Member): number {
    return this.match?.seats.findIndex(({ id }) => id === member.id) ?? -1;
  }

  private dismiss(member: Member, now: number, reason = ''): undefined {
    if (this.seatOf(member) >= 0) this.match?.forfeit(this.seatOf(member), now);
    this.roster.remove(member);
    member.line?.send({ type: 'bye', reason, status: 0 });
    this.hasNews = true;
  }

  private countDown(now: number): void {
    const { players } = this.roster;
    const isOn = players.length >= 2 && (this.isForced || players.every(({ ready }) => ready));
    this.isForced &&= isOn;
    if (isOn !== (this.startsAt !== undefined)) {
      this.startsAt = isOn ? now + WAIT_MS.countdown : undefined;
      this.hasNews = true;
    } else if (now >= (this.startsAt ?? Infinity)) this.begin(players, now);
  }

  /** Where only two can play, the winner stays on, and meets whoever has waited longest. */
  private nextTwo(players: readonly Member[]): Member[] {
    const queue = players.filter((player) => player !== this.lastWinner).sort((a, b) => a.lastMatch - b.lastMatch);
    return [queue[0], players.find((player) => player === this.lastWinner) ?? queue[1]];
  }

  private begin(players: Member[], now: number): void {
    const seated = this.next.kind === 'turns' ? this.nextTwo(players) : players;
    const id = ++this.matches;
    [this.startsAt, this.isForced, this.lastResult] = [undefined, false, undefined];
    for (const member of players) member.ready = false;
    for (const member of seated) member.lastMatch = id;
    this.match = new Match(id, this.next, seated, now, (move) => this.tellAll(move));
    this.tellState(now);
    this.tellAll(this.match.snapshot(now));
  }

  private finish(match: Match, now: number): void {
    const over = { type: 'over', standings: match.standings() } as const;
    const winners = this.roster.members.filter((member) => over.standings[this.seatOf(member)]?.rank === 1);
    const isDraw = over.standings.every(({ rank }) => rank === 1);
    for (const winner of isDraw ? [] : winners) winner.wins++;
    this.lastWinner = isDraw ? undefined : winners[0];
    this.lastResult = { people: this.roster.members.map(({ id }) => id), messages: [match.snapshot(now), over] };
    [this.match, this.hasNews] = [undefined, true];
    this.tellAll(over);
    this.options.onResult?.(match);
  }

  private tellAll(message: ToPlayer): void {
    for (const { line } of this.roster.members) line?.send(message);
  }

  private tellState(now: number): void {
    const { game, mode, label } = this.next;
    const state = {
      type: 'room',
      owner: this.roster.owner?.id ?? null,
      people: this.roster.people(),
      next: { game, mode, label },
      startsIn: this.startsAt === undefined ? null : this.startsAt - now,
      match: this.matches,
      hasBarred: this.roster.barred.length > 0,
    } as const;
    this.hasNews = false;
    for (const { id, line } of this.roster.members) line?.send({ ...state, you: id });
  }
}
