/**
 * What plain mode says in a room. A secret, such as Simon's sequence, is treated as the full screen treats it: it is
 * there for about as long as it takes to hear, nothing interrupts it, and it cannot be answered until it has gone.
 */
import { cleanLine } from '../../../../class/drawing/text';
import { Transcript } from '../../../frontends/plain/transcript';
import type { Player } from '../../../player/player';

/** A slow voice, or braille. */
const READING_MS = { least: 2000, perCharacter: 100 };
const MOST_HELD_BACK = 10;

interface Secret {
  readonly question?: string;
  readonly readingMs: number;
  /** Missing once it has gone. */
  cancelHiding?: () => void;
}

type Sentences = (string | undefined)[];

export class Voice {
  private readonly transcript: Transcript;
  private secret?: Secret;
  private hasToldSecret = false;
  private heldBack: Sentences = [];
  /** The characters said since the player's last line. */
  private unread = 0;

  /** `onAnswerable` is given the time that a secret took to read, when the player may answer it. */
  constructor(
    private readonly player: Player,
    private readonly onAnswerable: (readingMs: number) => void,
  ) {
    this.transcript = new Transcript(player.terminal);
  }

  /** Someone on `ssh -T` has a screen too, though the host cannot see it. */
  get hidesSecrets(): boolean {
    return this.transcript.canHide || this.player.surroundings.isGuest === true;
  }

  say(...sentences: Sentences): void {
    for (const line of sentences.flatMap((sentence) => (sentence ? sentence.split('\n') : []))) {
      this.unread += line.length;
      this.transcript.say(cleanLine(line), true);
    }
  }

  /** While a secret is being held in mind, news waits for the end of the player's game. */
  sayNews(...sentences: Sentences): void {
    if (this.hasToldSecret) this.heldBack = [...this.heldBack, ...sentences].slice(-MOST_HELD_BACK);
    else this.say(...sentences);
  }

  /** `question` is asked when the player may answer. */
  saySecret(sentences: Sentences, question?: string): void {
    const { transcript, player } = this;
    this.secret?.cancelHiding?.();
    this.hasToldSecret = true;
    transcript.beginSecret();
    this.say(...sentences);
    const readingMs = READING_MS.least + this.unread * READING_MS.perCharacter;
    const cancelHiding = player.clock.schedule(readingMs, () => this.timeUp());
    this.secret = { readingMs, cancelHiding, question: transcript.canHide ? question : undefined };
    this.say(transcript.canHide ? 'Press Enter when you are ready to answer.' : question);
  }

  /** Sees each line first, and says whether the rest should. */
  hear(line: string): boolean {
    const { secret, transcript } = this;
    transcript.count(line);
    this.unread = 0;
    if (!secret) return true;
    this.hide(secret);
    this.secret = undefined;
    this.onAnswerable(secret.readingMs);
    // Without a terminal, a person cannot be told from a script, which never waits.
    if (!transcript.canHide || /^(?:quit|resign)$/i.test(line)) return true;
    this.say(line && 'Now type it from memory.', secret.question);
    return false;
  }

  /** The player's game has ended. */
  endSecrets(): void {
    this.secret?.cancelHiding?.();
    [this.secret, this.hasToldSecret] = [undefined, false];
    this.transcript.endSecrets();
    this.say(...this.heldBack.splice(0));
  }

  private timeUp(): void {
    const { secret, transcript } = this;
    if (!secret) return;
    this.hide(secret);
    // It says little, since a voice may not have finished.
    this.say(transcript.canHide ? 'Press Enter.' : 'Your turn.');
  }

  private hide(secret: Secret): void {
    if (!secret.cancelHiding) return;
    secret.cancelHiding();
    secret.cancelHiding = undefined;
    this.transcript.erase();
  }
}
