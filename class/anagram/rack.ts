import { refuse, splitMove, type Outcome } from '../engine';
import type { DealtWord } from './deal';
import { fold, lettersOf, toCapitals, withoutSigns } from './letters';
import { lettersAndDigits } from './spelling';
import type { ScrambleEvent, WordResult } from './view';

export const NO_GAME = refuse('No game is being played. Use start to begin one.');
export const EMPTY_GUESS = refuse('Type a word first.');

type Verbs = Record<'pass' | 'hint' | 'shuffle', () => Outcome<ScrambleEvent>> & {
  guess(word: string): Outcome<ScrambleEvent>;
};

/** Reads a move, and calls the method that it names. */
export function playMove(game: Verbs, move: string): Outcome<ScrambleEvent> {
  const { verb, rest } = splitMove(move);
  if (verb === 'guess') return game.guess(rest);
  if (rest === '' && (verb === 'pass' || verb === 'hint' || verb === 'shuffle')) return game[verb]();
  return refuse('That is not a move. Guess one word, or use pass, hint or shuffle.');
}

/** The word in play: the order of its letters, and what it has cost so far. */
export class Rack {
  strikes = 0;
  private hints = 0;
  private shuffles = 0;
  private answers?: (readonly [folded: string, answer: string])[];

  constructor(readonly dealt: DealtWord) {}

  get letters(): string {
    return this.dealt.orders[this.shuffles % this.dealt.orders.length];
  }

  /** Whether the card is not fit for tiles. */
  get isTyped(): boolean {
    return this.letters === '';
  }

  get clue(): string | null {
    return ((this.hints > 0 || this.dealt.clueIsFree) && this.dealt.clue) || null;
  }

  get placed(): string {
    return lettersOf(this.dealt.word).slice(0, this.lettersPlaced).join('');
  }

  /** The right answer that `guess` is, properly spelt. Of two that differ only in accents, the one typed. */
  match(guess: string): string | undefined {
    const { word, also, rare } = this.dealt;
    this.answers ??= [word, ...also, ...rare].map((answer) => [fold(withoutSigns(answer)), answer]);
    const [exact, folded] = [toCapitals(guess), fold(withoutSigns(guess))];
    const matches = this.answers.filter(([key]) => key === folded).map(([, answer]) => answer);
    if (matches.length === 0) return this.isFormOfCard(guess) ? word : undefined;
    return matches.includes(exact) ? exact : matches[0];
  }

  shuffle(): Outcome<ScrambleEvent> {
    if (this.isTyped) return refuse('This card has no tiles. Type it from its clue.');
    this.shuffles++;
    return [{ type: 'shuffle', letters: this.letters }];
  }

  hint(hintsLeft: number): Outcome<ScrambleEvent> {
    if (hintsLeft <= 0) return refuse('You have no hints left.');
    if (this.lettersPlaced >= lettersOf(this.dealt.word).length - 1) return refuse('Only one letter is left to place.');
    this.hints++;
    const { clue, placed } = this;
    return [clue && !placed ? { type: 'clue', clue } : { type: 'letter', placed }];
  }

  result(outcome: WordResult['outcome'], answer: string | null, others: readonly string[]): WordResult {
    const { word, clue, written } = this.dealt;
    const { hints, strikes } = this;
    return { word, ...(written && { written }), clue: clue ?? null, outcome, answer, others, hints, strikes };
  }

  /** With no tiles to tell them apart, any card of the same meaning is right. */
  private isFormOfCard(guess: string): boolean {
    const { word, forms = [], synonyms = [] } = this.dealt;
    const answers = this.isTyped ? [word, ...forms, ...synonyms] : forms;
    return answers.some((answer) => lettersAndDigits(fold(answer)) === lettersAndDigits(fold(guess)));
  }

  private get lettersPlaced(): number {
    return this.hints - (this.clue && !this.dealt.clueIsFree ? 1 : 0);
  }
}
