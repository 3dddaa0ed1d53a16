/** What has just happened in a room, to be told in passing. */
import type { RoomClient } from '../../../class/room/client';
import type { MatchCopy } from '../../../class/room/match-copy';
import type { Message, Person, Standing } from '../../../class/room/messages';
import { formatNumber, ordinal } from '../../text/format';

export interface Item {
  readonly text: string;
  readonly tone: 'good' | 'bad' | 'info';
  /** A screen shows it in another way. */
  readonly isMinor?: boolean;
}

function changeIn({ name, connected, ready }: Person, before?: Person, isOwn = false): Item[] {
  if (!before) return [{ text: `${name} has joined.`, tone: 'info' }];
  if (connected !== before.connected)
    return [{ text: `${name} ${connected ? 'is back' : 'has lost the line'}.`, tone: 'info' }];
  return ready && !before.ready
    ? [{ text: isOwn ? 'You are ready.' : `${name} is ready.`, tone: 'info', isMinor: true }]
    : [];
}

export class News {
  private state?: Message<'room'>;
  private match?: MatchCopy;
  /** For each seat, 1 if it is ahead of the player and -1 if behind. */
  private sides: number[] = [];
  private done: boolean[] = [];

  constructor(private readonly client: RoomClient) {}

  /** All that is new since the last call. Where the last one standing wins, passing someone means nothing. */
  take(isLastOneStanding = false): Item[] {
    const { match } = this.client;
    const isRacing = match?.info.kind === 'race' && !match.result;
    if (match !== this.match) [this.match, this.sides, this.done] = [match, [], []];
    return [
      ...this.comingsAndGoings(),
      ...(isRacing && !isLastOneStanding ? this.overtakes(match) : []),
      ...(isRacing ? this.finishes(match, isLastOneStanding ? 'is out' : 'has finished') : []),
    ];
  }

  private comingsAndGoings(): Item[] {
    const [before, state] = [this.state, (this.state = this.client.state)];
    if (!before || !state || before === state) return [];
    const among = ({ people }: Message<'room'>, id: number): Person | undefined =>
      people.find((person) => person.id === id);
    const gone = before.people.filter(({ id }) => !among(state, id) && id !== before.you);
    return [
      ...state.people.flatMap((person) => changeIn(person, among(before, person.id), person.id === state.you)),
      ...gone.map(({ name }): Item => ({ text: `${name} has left.`, tone: 'info' })),
    ];
  }

  private finishes({ seats, seat: own }: MatchCopy, words: string): Item[] {
    const before = this.done;
    this.done = seats.map(({ done }) => done);
    // The last to finish may be the winner, and the result is about to say so.
    if (this.done.every(Boolean)) return [];
    return seats
      .filter(({ done }, seat) => done && before[seat] === false && seat !== own)
      .map(({ name, score }) => ({ text: `${name} ${words}, with ${formatNumber(score)}.`, tone: 'info' }));
  }

  private overtakes(match: MatchCopy): Item[] {
    if (match.seat === null) return [];
    const standings = match.standings();
    const { score, rank } = standings[match.seat];
    const before = this.sides;
    // Drawing level changes nothing.
    this.sides = standings.map((other, seat) => Math.sign(other.score - score) || (before[seat] ?? 0));
    const crossed = (side: number): Standing | undefined =>
      standings.find((_, seat) => this.sides[seat] === side && before[seat] === -side);
    const [passed, passer] = [crossed(-1), crossed(1)];
    if (passed) return [{ text: `You pass ${passed.name}, and are ${ordinal(rank)}.`, tone: 'good' }];
    return passer ? [{ text: `${passer.name} passes you.`, tone: 'bad' }] : [];
  }
}
