/** A room in sentences, for screen readers and pipes. */
import { isRefusal, type GameEvent, type Outcome } from '../../../../class/engine';
import type { Playthrough } from '../../../../class/playthrough';
import { WAIT_MS } from '../../../../class/room/limits';
import type { MatchCopy } from '../../../../class/room/match-copy';
import type { Message } from '../../../../class/room/messages';
import { Memory } from '../../../store/memory';
import { countOf, formatNumber } from '../../../text/format';
import { UserError } from '../../../user-error';
import { attendByLines, type LineAttendant } from '../lines';
import { News } from '../news';
import { aboutNext, describeLeaders, headlineOf } from '../sentences';
import type { Visit } from '../visit';
import { invitationSentences, lobbyHelp, obey, OWNERS_HELP, whoIsHere } from './commands';
import { Voice } from './voice';

const MATCH_HELP = 'You can always type standings, repeat, help, resign or quit.';
const COMMANDS_IN_MATCH = ['quit', 'help', 'stop', 'who', 'score', 'repeat'];

/** A watcher hears a shared game and a quiz's questions, but not how one of many players is getting on. */
function concernsPlayer({ own, info, shown: { game } }: MatchCopy, isMove: boolean): boolean {
  if (own || info.kind === 'turns') return true;
  const isHostsMove = ['wait', 'next'].includes(game.log.at(-1)?.move ?? '');
  return info.kind === 'rounds' && game.status === 'playing' && (isHostsMove || !isMove);
}

class PlainRoom implements LineAttendant {
  lagMs = 0;
  private readonly news: News;
  private readonly voice: Voice;
  private told: { state?: Message<'room'>; match?: MatchCopy; result?: unknown; limit?: boolean; isDown?: boolean } =
    {};
  /** The rules are said once, however often a mode is played. */
  private readonly explained = new Set<string>();

  constructor(
    private readonly visit: Visit,
    private readonly hasMenu: boolean,
  ) {
    const { client, player } = visit;
    this.news = new News(client);
    // A typed answer arrives all at once, so it gets as long again before the clock goes on.
    this.voice = new Voice(player, (readingMs) => {
      const { match } = client;
      if (match?.own) this.lagMs = match.elapsed(player.clock.now()) - match.own.now + readingMs;
    });
  }

  onChange(moved?: readonly [Playthrough, GameEvent[]]): void {
    const { told, visit, voice } = this;
    const { state, match } = visit.client;
    const limit = match?.endsAt !== undefined;
    this.told = { state, match, result: match?.result, limit, isDown: !visit.isConnected };
    if (!match?.isPlaying) voice.endSecrets();
    if (!visit.isConnected && !told.isDown) voice.say('The line has dropped. Trying again.');
    if (visit.isConnected && told.isDown) voice.say('You are back.');
    if (match && match.info.id !== told.match?.info.id) this.introduce(match);
    else if (match && match.shown.game !== told.match?.shown.game) this.tell(match.shown.game, [], false);
    if (moved) this.tell(...moved);
    this.tellNews();
    if (state && state !== told.state) this.tellRoom(state, told.state);
    if (match?.endsAt !== undefined && !(told.limit && match === told.match)) this.tellLimit(match);
    if (match?.result && match.result !== told.result) this.tellResult(match);
  }

  onPlayed(outcome: Outcome): void {
    const { match } = this.visit.client;
    const events = isRefusal(outcome) ? outcome.events : outcome;
    if (match?.own && events && match.info.kind === 'race') this.tell(match.own, events);
    if (isRefusal(outcome)) this.voice.say(outcome.refused);
    this.tellNews();
  }

  onRefused(reason: string): void {
    this.voice.say(reason);
  }

  onNews(sentence: string): void {
    this.voice.sayNews(sentence);
  }

  onEnd(reason: string, status: number): void {
    const { display, terminal } = this.visit.player;
    this.voice.endSecrets();
    if (status === 0 || this.hasMenu) this.voice.say(reason);
    else display.print(`arcade: ${reason}\n`, 'errors');
    if (!this.hasMenu) terminal.exit(status);
  }

  onLine(line: string): void {
    const { visit, voice } = this;
    const { match } = visit.client;
    if (!voice.hear(line) || line === '') return;
    if (!match?.own || !match.isPlaying || line.toLowerCase() === 'standings') return this.answer(line);
    const { game, playthrough } = visit.loaded(match.own);
    const memory = new Memory(visit.player.store, game.name, false);
    const moves = game.narrator.parse?.(line, playthrough.view(), playthrough.status, memory) ?? [line];
    if (typeof moves === 'string') voice.say(moves);
    else if ('flags' in moves) voice.say('That cannot be changed in a match.');
    else if (COMMANDS_IN_MATCH.includes(moves[0]?.toLowerCase())) this.answer(moves[0]);
    else this.play(match, moves);
  }

  private play(match: MatchCopy, moves: readonly string[]): void {
    const { visit } = this;
    const events: GameEvent[] = [];
    for (const move of moves) {
      const outcome = visit.play(move, match.elapsed(visit.player.clock.now()) - this.lagMs);
      if (isRefusal(outcome)) return this.onPlayed(events.length > 0 ? { ...outcome, events } : outcome);
      events.push(...outcome);
      if (!match.isPlaying) break;
    }
    this.onPlayed(events);
  }

  private answer(line: string): void {
    const { visit, voice } = this;
    const { match, isOwner } = visit.client;
    try {
      const answer = obey(visit, line);
      if (answer) voice.say(...answer);
      else if (!match?.isPlaying) voice.say(lobbyHelp(visit), isOwner ? OWNERS_HELP : undefined);
      else if (line.toLowerCase() === 'repeat') this.tell(match.shown.game, [], false);
      else this.sayRules(match);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      voice.say(error.message);
    }
  }

  private tellNews(): void {
    const { visit } = this;
    const { match } = visit.client;
    const rooms = match && visit.loaded(match.shown.game).game.rooms;
    this.voice.sayNews(...this.news.take(rooms?.isLastOneStanding).map(({ text }) => text));
  }

  private tellRoom(state: Message<'room'>, before?: Message<'room'>): void {
    const { visit, voice } = this;
    const { client } = visit;
    if (!before) {
      voice.say(...invitationSentences(visit), `You are in the room, as ${client.me?.name}.`, visit.wayBack);
      voice.say(whoIsHere(visit), lobbyHelp(visit));
    }
    if (client.isOwner && before?.owner !== state.owner) voice.sayNews(OWNERS_HELP);
    if (before?.hasBarred && !state.hasBarred) voice.sayNews('Those who were removed may come back.');
    if (state.next.label !== before?.next.label)
      voice.sayNews(`Next: ${state.next.label}. ${aboutNext(visit.arcade.games, state).about}`);
    if (state.startsIn !== null && (before?.startsIn ?? null) === null)
      voice.say(`The match begins in ${countOf(Math.round(state.startsIn / 1000), 'second')}.`);
  }

  private tellLimit(match: MatchCopy): void {
    const { rooms } = this.visit.loaded(match.shown.game).game;
    const [turn, wait] = [WAIT_MS.turn, WAIT_MS.straggler].map((ms) => countOf(ms / 1000, 'second'));
    const last = rooms?.isLastOneStanding ? '' : ', and the last one left gets no longer';
    if (match.info.kind === 'turns') this.voice.say(`A turn may take ${turn}.`);
    else if (match.isPlaying) this.voice.say(`The race now ends if nobody moves for ${wait}${last}.`);
  }

  private tellResult(match: MatchCopy): void {
    this.voice.say(
      `The match is over. ${headlineOf(match).replace(/([^!])$/, '$1.')} ${describeLeaders(match)}`,
      match.info.kind === 'rounds' ? 'Type words to hear who got which word.' : undefined,
      this.visit.client.me?.watching ? undefined : 'Type ready to play again.',
    );
  }

  private sayRules(match: MatchCopy): void {
    const { barredVerbs } = this.visit;
    const { game, header } = this.visit.loaded(match.shown.game);
    const isAllowed = (sentence: string): boolean => !barredVerbs.some((verb) => sentence.startsWith(`Type ${verb} `));
    const paragraphs = game.instructions(header.deal, true).map((text) => text.split(/(?<=\.) /).filter(isAllowed));
    this.voice.say(...paragraphs.map((sentences) => sentences.join(' ')), MATCH_HELP);
  }

  private introduce(match: MatchCopy): void {
    const { visit, voice, explained } = this;
    const { game, playthrough } = visit.loaded(match.shown.game);
    const title = `${game.title}, ${match.info.mode} mode.`;
    const isNew = playthrough.log.length === 0;
    this.lagMs = 0;
    voice.endSecrets();
    voice.say(match.own ? title : `${title} You are watching. Type standings for the scores.`);
    if (match.own && isNew && !explained.has(title)) {
      explained.add(title);
      this.sayRules(match);
    }
    this.tell(playthrough, isNew ? playthrough.opening : visit.recap(), false);
  }

  private tell(playthrough: Playthrough, events: readonly GameEvent[], isMove = true): void {
    const { visit, voice } = this;
    const { match } = visit.client;
    if (!match || (isMove && events.length === 0) || !concernsPlayer(match, isMove)) return;
    const { narrator } = visit.loaded(playthrough).game;
    const view = playthrough.view();
    const summary = visit.player.wantsBrief && isMove ? narrator.brief?.(events, view) : undefined;
    const sentences = summary === undefined ? events.map((event) => narrator.event(event, view)) : [summary];
    if (playthrough.status !== 'playing') {
      voice.say(...sentences, ...(narrator.ending?.(view, false) ?? []));
      voice.endSecrets();
      return voice.say(
        match.own && match.info.kind === 'race' ? `You finish with ${formatNumber(playthrough.score)}.` : undefined,
      );
    }
    const question = summary === undefined ? narrator.view(view, events) : undefined;
    if (voice.hidesSecrets && events.some((event) => narrator.isSecret?.(event))) {
      // As on the full screen, the racer's clock stops while a secret is given.
      this.lagMs = Infinity;
      return voice.saySecret(sentences, question);
    }
    voice.say(...sentences, question);
    if (match.info.kind === 'rounds' && isMove && playthrough.log.at(-1)?.move === 'next')
      voice.say(describeLeaders(match));
  }
}

export function attendInPlain(visit: Visit, hasMenu: boolean): Promise<void> {
  return attendByLines(visit, new PlainRoom(visit, hasMenu));
}
