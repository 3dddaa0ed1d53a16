/** A room in sentences, for screen readers and pipes. */
import { cleanLine } from '../../../class/drawing/text';
import { isRefusal, splitMove, type GameEvent, type Outcome } from '../../../class/engine';
import type { Playthrough } from '../../../class/playthrough';
import type { MatchCopy } from '../../../class/room/match-copy';
import type { Message, Person } from '../../../class/room/messages';
import { Memory } from '../../store/memory';
import { countOf } from '../../text/format';
import { linesOf } from './invitation';
import { attendByLines, type LineAttendant } from './lines';
import { describeStandings, headlineOf, Overtakes, stateOf } from './sentences';
import type { Visit } from './visit';

const HELP = {
  lobby: 'Type ready when you are, who to hear who is here, share to send your week of dailies, or quit to leave.',
  owner: 'As the owner you can also type start, stop, remove and a name, or choose, a game and a mode.',
  match: 'You can always type standings, help, resign or quit.',
};

function newsOf(person: Person, before?: Person): string | undefined {
  if (!before) return `${person.name} has joined.`;
  if (person.connected !== before.connected)
    return `${person.name} ${person.connected ? 'is back' : 'has lost the line'}.`;
  return person.ready && !before.ready ? `${person.name} is ready.` : undefined;
}

class PlainRoom implements LineAttendant {
  private readonly overtakes = new Overtakes();
  private told: { state?: Message<'room'>; match?: MatchCopy; result?: unknown; limit?: boolean; isDown?: boolean } =
    {};

  constructor(private readonly visit: Visit) {}

  onChange(moved?: readonly [Playthrough, GameEvent[]]): void {
    const { told, visit } = this;
    const { state, match } = visit.client;
    const limit = match?.endsAt !== undefined;
    this.told = { state, match, result: match?.result, limit, isDown: !visit.isConnected };
    if (!visit.isConnected && !told.isDown) this.say('The line has dropped. Trying again.');
    if (visit.isConnected && told.isDown) this.say('You are back.');
    if (state && state !== told.state) this.tellRoom(state, told.state);
    if (!match) return;
    if (match !== told.match) this.introduce(match);
    if (moved) this.tell(...moved);
    if (match.endsAt !== undefined && !(told.limit && match === told.match)) {
      const seconds = countOf(Math.round((match.endsAt - visit.player.clock.now()) / 1000), 'second');
      this.say(
        match.info.kind === 'turns'
          ? `A turn may take ${seconds}.`
          : `A player has finished. The last one left gets ${seconds}.`,
      );
    }
    if (!match.result) this.say(this.overtakes.news(match)?.text);
    else if (match.result !== told.result)
      this.say(
        `The match is over. ${headlineOf(match).replace(/([^!])$/, '$1.')} ${describeStandings(match.result)}`,
        'Type ready to play again.',
      );
  }

  onPlayed(outcome: Outcome): void {
    const { match } = this.visit.client;
    const events = isRefusal(outcome) ? outcome.events : outcome;
    if (match?.own && events && match.info.kind === 'race') this.tell(match.own, events);
    if (isRefusal(outcome)) this.say(outcome.refused);
    else if (match) this.say(this.overtakes.news(match)?.text);
  }

  onRefused(reason: string): void {
    this.say(reason);
  }

  onNews(sentence: string): void {
    this.say(sentence);
  }

  onEnd(reason: string, status: number): void {
    if (status === 0) this.say(reason);
    else this.visit.player.display.print(`arcade: ${reason}\n`, 'errors');
  }

  onLine(line: string): void {
    const { visit } = this;
    const { match } = visit.client;
    if (line === '') return;
    if (line.toLowerCase() === 'standings' && match) return this.say(describeStandings(match.standings()));
    if (!match?.own || !match.isPlaying) return this.obey(line);
    const { game, playthrough } = visit.loaded(match.own);
    const memory = new Memory(visit.player.store, game.name, false);
    const moves = game.narrator.parse?.(line, playthrough.view(), playthrough.status, memory) ?? [line];
    if (typeof moves === 'string') return this.say(...moves.split('\n'));
    if ('flags' in moves) return this.say('That cannot be changed in a match.');
    if (['quit', 'help', 'stop', 'who'].includes(moves[0]?.toLowerCase())) return this.obey(moves[0]);
    const events: GameEvent[] = [];
    for (const move of moves) {
      const outcome = visit.play(move);
      if (isRefusal(outcome)) return this.onPlayed(events.length > 0 ? { ...outcome, events } : outcome);
      events.push(...outcome);
      if (!match.isPlaying) break;
    }
    this.onPlayed(events);
  }

  private obey(line: string): void {
    const { visit } = this;
    const { client } = visit;
    const { verb, rest } = splitMove(line);
    if (verb === 'quit' || verb === 'exit') visit.leave();
    else if (verb === 'ready') client.setReady(true);
    else if (verb === 'share') this.say(visit.shareWeek());
    else if (verb === 'who') this.sayWho();
    else if (verb === 'start' || verb === 'stop') visit.send({ type: verb });
    else if (verb === 'choose' && /^[\w-]{1,64} [\w-]{1,64}$/.test(rest)) {
      const [game, mode] = rest.toLowerCase().split(' ');
      visit.send({ type: 'choose', game, mode });
    } else if (verb === 'remove') {
      const person = client.state?.people.find(({ name }) => name.toLowerCase() === rest.toLowerCase());
      visit.send({ type: 'remove', id: person?.id ?? 0 });
    } else if (client.match?.isPlaying) this.sayRules(client.match);
    else this.say(HELP.lobby, client.isOwner ? HELP.owner : undefined);
  }

  private sayWho(): void {
    const people = this.visit.client.state?.people ?? [];
    const describe = (person: Person): string =>
      `${person.name}, ${stateOf(person)}${person.wins > 0 ? `, ${countOf(person.wins, 'win')}` : ''}`;
    this.say(`Here: ${people.map(describe).join('; ')}.`);
  }

  private tellRoom(state: Message<'room'>, before?: Message<'room'>): void {
    const { client, room } = this.visit;
    if (!before) {
      if (room) this.say('The room is open. Friends join with either line:', ...linesOf(room.invitation));
      this.say(`You are in the room, as ${client.me?.name}.`);
      this.sayWho();
      this.say(HELP.lobby);
    } else {
      const among = ({ people }: Message<'room'>, id: number): Person | undefined =>
        people.find((person) => person.id === id);
      this.say(...state.people.map((person) => newsOf(person, among(before, person.id))));
      this.say(...before.people.filter(({ id }) => !among(state, id)).map(({ name }) => `${name} has left.`));
    }
    if (client.isOwner && before?.owner !== state.owner) this.say(HELP.owner);
    if (state.next.label !== before?.next.label) this.say(`Next: ${state.next.label}.`);
    if (state.startsIn !== null && (before?.startsIn ?? null) === null)
      this.say(`The match begins in ${countOf(Math.round(state.startsIn / 1000), 'second')}.`);
  }

  private sayRules(match: MatchCopy): void {
    const { game, header } = this.visit.loaded(match.shown.game);
    this.say(...game.instructions(header.deal, true), HELP.match);
  }

  private introduce(match: MatchCopy): void {
    const { game, playthrough } = this.visit.loaded(match.shown.game);
    const isNew = playthrough.log.length === 0;
    this.say(
      `${game.title}, ${match.info.mode} mode.${match.own ? '' : ' You are watching. Type standings for the scores.'}`,
    );
    if (match.own && isNew) this.sayRules(match);
    this.tell(playthrough, isNew ? playthrough.opening : [], false);
  }

  private tell(playthrough: Playthrough, events: readonly GameEvent[], isMove = true): void {
    const { client, player } = this.visit;
    const { match } = client;
    // A watcher of a race would hear every board of one racer.
    if (!match || (isMove && events.length === 0) || (!match.own && match.info.kind === 'race')) return;
    const { narrator } = this.visit.loaded(playthrough).game;
    const view = playthrough.view();
    const summary = player.wantsBrief && isMove ? narrator.brief?.(events, view) : undefined;
    const sentences = summary === undefined ? events.map((event) => narrator.event(event, view)) : [summary];
    if (playthrough.status !== 'playing') sentences.push(...(narrator.ending?.(view, false) ?? []));
    else if (summary === undefined) sentences.push(narrator.view(view, events));
    if (match.info.kind === 'rounds' && playthrough.log.at(-1)?.move === 'next')
      sentences.push(describeStandings(match.standings()));
    this.say(...sentences.flatMap((sentence) => sentence?.split('\n')));
  }

  private say(...sentences: (string | undefined)[]): void {
    this.visit.player.print.say(...sentences.flatMap((sentence) => (sentence ? cleanLine(sentence) : [])));
  }
}

export function attendInPlain(visit: Visit): Promise<void> {
  return attendByLines(visit, new PlainRoom(visit));
}
