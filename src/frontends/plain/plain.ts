/** Plain mode: lines in, sentences out, for screen readers and pipes. */
import { isRefusal, type GameEvent } from '../../../class/engine';
import type { Flags } from '../../contract/flags';
import type { LoadedGame } from '../../session/loaded-game';
import type { Session } from '../../session/session';
import { verdictSentences } from '../../session/verdict';
import { countOf } from '../../text/format';
import { Transcript } from './transcript';

/** The sentences for the end of a game, up to its score. */
export function endingSentences({ game, header, playthrough }: LoadedGame, isStored = true): string[] {
  // In a race, the rival's score decides who won.
  const isWin = playthrough.score > 0 && !header.rival;
  const verdict = playthrough.status !== 'won' ? 'Game over.' : isWin ? 'You won!' : 'That is the end.';
  return [
    ...(game.narrator.ending?.(playthrough.view(), isStored) ?? []),
    `${verdict} Your total is ${countOf(playthrough.score, 'point')}.`,
  ];
}

const SHARED_COMMANDS = {
  brief: 'You can always type repeat, score, help, resign, menu or quit.',
  full: 'Type help to hear this again, resign to give up, or quit to leave.',
};

type Exit = 'quit' | 'menu';

class PlainGame {
  private readonly transcript: Transcript;
  /** The events of a secret that is on the screen. The next line takes it off. */
  private secret?: readonly GameEvent[];
  /** The last line was answered with the short help, so asking again gives the rules. */
  private justHelped = false;
  private lastStanding?: string;
  private readonly brief: boolean;

  constructor(private session: Session) {
    this.transcript = new Transcript(session.player.terminal);
    this.brief = session.player.wantsBrief;
    this.introduce();
  }

  /** Says where the player is going, if they leave. */
  take(line: string): Exit | undefined {
    this.transcript.count(line);
    // While the secret shows, hearing it again gives nothing away.
    if (this.secret && line.toLowerCase() === 'repeat') return void this.tell(this.secret);
    this.transcript.beginAnswer();
    if (this.secret) {
      this.secret = undefined;
      this.transcript.erase();
      if (line === '') {
        this.describeView([]);
        this.sayStanding();
      }
    }
    if (line === '') return undefined;
    const { justHelped } = this;
    this.justHelped = false;

    const { game, playthrough, memory } = this.session;
    const asked = this.session.ask(({ endWord }) => (endWord?.word === line.toLowerCase() ? endWord : undefined));
    const moves =
      playthrough.status !== 'playing' && asked
        ? asked.answer().join('\n')
        : (game.narrator.parse?.(line, playthrough.view(), playthrough.status, memory) ?? [line]);
    if (typeof moves === 'string') this.answer(line, moves);
    else if ('flags' in moves) this.switchTo(moves.flags);
    else {
      const command = moves[0]?.toLowerCase().replace(/\(\);?$/, '');
      if (command === 'quit' || command === 'exit') return 'quit';
      if (command === 'menu' || command === 'back') return 'menu';
      if (command === 'help' || command === '?') this.help(justHelped);
      else if (command === 'start' && playthrough.status !== 'playing') this.startNext();
      else this.play(command === 'start' ? [command] : moves);
    }
    return undefined;
  }

  sayGoodbye(exit: Exit): void {
    const { playthrough } = this.session;
    if (playthrough.status !== 'playing') return this.session.leave();
    const saved = this.session.ensureSaved()
      ? ` The game is saved: ${exit === 'menu' ? 'type continue for it' : 'the same command continues it'}.`
      : '';
    this.transcript.say(`You leave with ${countOf(playthrough.score, 'point')}.${saved}`);
    this.session.leave();
  }

  private introduce(withInstructions = true): void {
    const { game, header, playthrough, resumed, marks } = this.session;
    this.transcript.say(`${[game.title, `${header.mode} mode`, ...marks].join(', ')}.`);
    if (resumed)
      this.transcript.say(`Continuing your game, at ${countOf(playthrough.score, 'point')}. Type help for the moves.`);
    else if (withInstructions) this.sayInstructions();
    this.transcript.beginAnswer();
    if (resumed && game.recap) this.play([game.recap]);
    else this.tellOpening();
  }

  /** A game is described in full once, and then as it will be after each move. */
  private tellOpening(): void {
    const { game, playthrough, resumed } = this.session;
    this.tell(resumed ? [] : playthrough.opening);
    if (this.brief && playthrough.status === 'playing')
      this.transcript.say(game.narrator.brief?.([], playthrough.view()));
  }

  private sayInstructions(): void {
    const { game, header } = this.session;
    for (const paragraph of game.instructions(header.deal, true)) this.transcript.say(paragraph);
    this.transcript.say(SHARED_COMMANDS[this.brief ? 'brief' : 'full']);
  }

  private help(again: boolean): void {
    const { game, header, playthrough } = this.session;
    if (this.brief && !again) {
      const howToMove = game.instructions(header.deal, true).filter((paragraph) => /\btype\b/i.test(paragraph));
      for (const paragraph of howToMove) this.transcript.say(paragraph);
      this.transcript.say(`${SHARED_COMMANDS.brief} Type help again for the rules.`);
      this.justHelped = true;
      return;
    }
    this.sayInstructions();
    if (!this.brief && playthrough.status === 'playing') this.describeView([]);
  }

  /** These are questions only where the game has refused them, since it may have a move of the same name. */
  private answerRefused(move: string, reason: string): void {
    const question = move.toLowerCase();
    if (question === 'repeat') this.transcript.repeat();
    else if (question === 'score') this.answer(move, `You have ${countOf(this.session.playthrough.score, 'point')}.`);
    else this.transcript.say(reason);
  }

  private answer(question: string, answer: string): void {
    this.transcript.say(answer);
    if (question.toLowerCase() === 'score') this.transcript.say(this.standing);
  }

  private get standing(): string | undefined {
    const { session } = this;
    return session.playthrough.status === 'playing' ? session.ask((hooks) => hooks.standing?.()) : undefined;
  }

  /** The rival's score or the next star, when that is news. */
  private sayStanding(): void {
    const { standing } = this;
    if (standing !== this.lastStanding) this.transcript.say(standing);
    this.lastStanding = standing;
  }

  private startNext(): void {
    this.session = this.session.next();
    this.transcript.say('A new game begins.');
    this.tellOpening();
  }

  private switchTo(flags: Flags): void {
    this.session.leave();
    this.session = this.session.withFlags(flags);
    this.introduce(false);
  }

  private readonly isSecret = (event: GameEvent): boolean => this.session.game.narrator.isSecret?.(event) ?? false;

  private play(moves: readonly string[]): void {
    const events: GameEvent[] = [];
    for (const move of moves) {
      const outcome = this.session.play(move);
      if (isRefusal(outcome)) {
        this.answerRefused(move, outcome.refused);
        if (move === moves[0] && events.length === 0) return;
        break;
      }
      events.push(...outcome);
      // The rest of the line cannot be meant for a secret that has not been told yet.
      if (this.session.playthrough.status !== 'playing' || outcome.some(this.isSecret)) break;
    }
    this.tell(events, this.brief);
  }

  private tell(events: readonly GameEvent[], briefly = false): void {
    const { game, playthrough } = this.session;
    const playing = playthrough.status === 'playing';
    const view = playthrough.view();
    const { isSecret } = this;
    this.secret = playing && this.transcript.canHide && events.some(isSecret) ? events.filter(isSecret) : undefined;
    if (this.secret) this.transcript.beginSecret();
    const summary = briefly ? game.narrator.brief?.(events, view) : undefined;
    if (summary !== undefined) this.transcript.say(summary);
    else for (const event of events) this.transcript.say(game.narrator.event(event, view), isSecret(event));
    if (!playing) this.end();
    else if (this.secret) this.askWhenReady(events);
    else {
      if (summary === undefined) this.describeView(events);
      this.sayStanding();
    }
  }

  private askWhenReady(events: readonly GameEvent[]): void {
    const { game, playthrough } = this.session;
    this.transcript.say('Press Enter when you are ready to answer.', true);
    this.transcript.keep(game.narrator.view(playthrough.view(), events));
  }

  private describeView(events: readonly GameEvent[]): void {
    this.transcript.say(this.session.game.narrator.view(this.session.playthrough.view(), events));
  }

  private end(): void {
    this.transcript.endSecrets();
    for (const sentence of endingSentences(this.session, this.session.player.keepsGames)) this.transcript.say(sentence);
    for (const sentence of verdictSentences(this.session)) this.transcript.say(sentence);
    this.lastStanding = undefined;
    const following = this.session.series?.after(this.session);
    if (!following && this.brief) for (const { endWord } of this.session.hooks) this.transcript.say(endWord?.offer());
    if (!following) return this.transcript.say('Type start to play again, or quit to leave.');
    this.session = following.open();
    this.introduce();
  }
}

export async function playPlain(session: Session): Promise<Exit> {
  const game = new PlainGame(session);
  let exit: Exit | undefined;
  while (!exit) {
    const line = await session.player.readLine();
    exit = line === undefined ? 'quit' : game.take(line);
  }
  if (exit === 'quit') await session.player.stopReading();
  game.sayGoodbye(exit);
  return exit;
}
