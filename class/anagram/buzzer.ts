/** One player's part in a quiz: everyone gets each word at the same moment, and the quickest scores most. */
import { refuse, splitMove, type Engine, type Outcome, type Status } from '../engine';
import { WORD_LETTERS, type DealtWord } from './deal';
import { fold } from './letters';
import { lettersAndDigits } from './spelling';

/** `letterMs` is added to a word's time for each character past the longest that has tiles. */
export const BUZZER = {
  wordMs: 20_000,
  letterMs: 400,
  clueMs: 10_000,
  lockMs: 2000,
  breakMs: 4000,
  most: 1000,
  least: 500,
};

export interface BuzzerDeal {
  readonly words: readonly DealtWord[];
  readonly buzzer: typeof BUZZER;
}

export type BuzzerEvent =
  | { type: 'word'; number: number; letters: string }
  | { type: 'clue'; clue: string }
  | { type: 'right'; points: number }
  | { type: 'wrong'; guess: string }
  | { type: 'answer'; word: string };

export interface BuzzerView {
  /** `solved` waits for the others, and `break` comes between words. */
  buzzer: 'open' | 'solved' | 'break';
  number: number;
  wordCount: number;
  /** Empty for a card that is not fit for tiles, which is typed from its clue. */
  letters: string;
  clue: string | null;
  /** Once it is solved or its time is up. */
  answer: string | null;
  /** All the time that this word has. */
  wordMs: number;
  timeLeftMs: number;
  lockedMs: number;
  /** What a right answer scores now. */
  worth: number;
  played: { word: string; points: number }[];
}

const plain = (text: string): string => lettersAndDigits(fold(text));

export class Buzzer implements Engine<BuzzerView, BuzzerEvent> {
  status: Status = 'playing';
  private readonly played: BuzzerView['played'] = [];
  private index = 0;
  private phase: BuzzerView['buzzer'] = 'open';
  private hasClue = false;
  /** When this word, or the break after it, began. */
  private since = 0;
  private lockedUntil = 0;

  constructor(private readonly deal: BuzzerDeal) {}

  get score(): number {
    return this.played.reduce((sum, { points }) => sum + points, 0);
  }

  get isWaiting(): boolean {
    return this.phase === 'solved';
  }

  get deadline(): number {
    const { clueMs, breakMs } = this.deal.buzzer;
    return this.since + (this.phase === 'break' ? breakMs : this.hasClue ? this.wordMs : clueMs);
  }

  start(): BuzzerEvent[] {
    const { orders, clue } = this.word;
    this.hasClue = this.isTyped;
    const asked: BuzzerEvent = { type: 'word', number: this.index + 1, letters: orders[0] };
    return this.isTyped && clue ? [asked, { type: 'clue', clue }] : [asked];
  }

  play(move: string, now: number): Outcome<BuzzerEvent> {
    const { verb, rest } = splitMove(move);
    if (move === 'next' && this.phase !== 'break') return this.closeWord(now);
    if (verb !== 'guess' || !rest) return refuse('That is not a move. Try guess and a word.');
    if (this.phase !== 'open') return refuse('Wait for the next word.');
    if (now < this.lockedUntil) return refuse('After a wrong answer you must wait a moment.');
    const { word, also, rare, forms = [], synonyms = [] } = this.word;
    // With no tiles to tell them apart, any card of the same meaning is right.
    const answers = [word, ...also, ...rare, ...forms, ...(this.isTyped ? synonyms : [])];
    if (!answers.some((answer) => plain(answer) === plain(rest))) {
      this.lockedUntil = now + this.deal.buzzer.lockMs;
      return [{ type: 'wrong', guess: rest }];
    }
    const points = this.worthAt(now);
    this.played.push({ word, points });
    this.phase = 'solved';
    return [{ type: 'right', points }];
  }

  expire(): BuzzerEvent[] {
    const now = this.deadline;
    if (this.phase !== 'break') {
      if (this.hasClue) return this.closeWord(now);
      this.hasClue = true;
      return this.word.clue ? [{ type: 'clue', clue: this.word.clue }] : [];
    }
    if (this.index + 1 === this.deal.words.length) {
      this.status = 'over';
      return [];
    }
    [this.index, this.phase, this.since, this.lockedUntil] = [this.index + 1, 'open', now, 0];
    return this.start();
  }

  view(now: number): BuzzerView {
    const { phase, word, since, wordMs } = this;
    const { breakMs } = this.deal.buzzer;
    return {
      buzzer: phase,
      number: this.index + 1,
      wordCount: this.deal.words.length,
      letters: word.orders[0],
      clue: ((this.hasClue || phase === 'break') && word.clue) || null,
      answer: phase === 'open' ? null : (word.written ?? word.word),
      wordMs,
      timeLeftMs: Math.max(0, since + (phase === 'break' ? breakMs : wordMs) - now),
      lockedMs: phase === 'open' ? Math.max(0, this.lockedUntil - now) : 0,
      worth: this.worthAt(now),
      played: this.played.map((result) => ({ ...result })),
    };
  }

  moves(): null {
    return null;
  }

  private get word(): DealtWord {
    return this.deal.words[this.index];
  }

  private get isTyped(): boolean {
    return this.word.orders[0] === '';
  }

  private get wordMs(): number {
    const { wordMs, letterMs } = this.deal.buzzer;
    return wordMs + (this.isTyped ? letterMs * Math.max(0, this.word.word.length - WORD_LETTERS.most) : 0);
  }

  private worthAt(now: number): number {
    const { most, least } = this.deal.buzzer;
    return Math.round(most - (most - least) * Math.min(1, Math.max(0, now - this.since) / this.wordMs));
  }

  private closeWord(now: number): BuzzerEvent[] {
    const { word, written = word } = this.word;
    if (this.phase === 'open') this.played.push({ word, points: 0 });
    [this.phase, this.since] = ['break', now];
    return [{ type: 'answer', word: written }];
  }
}
