import type { ScrambleDeal } from './anagram/deal';
import { toCapitals } from './anagram/letters';
import { dealerFor, type ScrambleOptions } from './anagram/options';
import { EMPTY_GUESS, NO_GAME, playMove, Rack } from './anagram/rack';
import { rulesOf } from './anagram/rules';
import { resultsInView, type ScrambleEvent, type ScrambleView, type WordResult } from './anagram/view';
import { isRefusal, refuse, type Engine, type Outcome, type Status } from './engine';

export type { ScrambleOptions, ScrambleWord } from './anagram/options';
export type { ScrambleEvent, ScrambleView } from './anagram/view';

/** All that `start` resets. */
interface State {
  readonly deal: ScrambleDeal;
  readonly results: WordResult[];
  rack: Rack;
  points: number;
  strikes: number;
  passes: number;
  hints: number;
  now: number;
}

function freshState(deal: ScrambleDeal): State {
  return { deal, results: [], rack: new Rack(deal.words[0]), points: 0, strikes: 0, passes: 0, hints: 0, now: 0 };
}

/** The rules of Scramble. Each move returns the events that it caused, or a refusal, which changes nothing. */
export class Scramble implements Engine<ScrambleView, ScrambleEvent> {
  private readonly nextDeal: () => ScrambleDeal;
  private state: State;
  private phase: 'ready' | Status = 'ready';

  constructor(options?: ScrambleOptions);
  constructor(deal: ScrambleDeal);
  constructor(setup: ScrambleOptions | ScrambleDeal = {}) {
    this.nextDeal = 'kind' in setup ? () => setup : dealerFor(setup);
    this.state = freshState(this.nextDeal());
  }

  /** Whether a game is being played. */
  get active(): boolean {
    return this.phase === 'playing';
  }

  /** `over` before the first game, too. */
  get status(): Status {
    return this.phase === 'ready' ? 'over' : this.phase;
  }

  /** The words still to be played, in their order, the current one first. */
  get words(): string[] {
    return this.state.deal.words.slice(this.state.results.length).map(({ word }) => word);
  }

  /** The current word. */
  get word(): string {
    return this.state.rack.dealt.word;
  }

  get scrambled(): string {
    return this.state.rack.letters;
  }

  get points(): number {
    return this.state.points;
  }

  get strikes(): number {
    return this.state.strikes;
  }

  get maxStrikes(): number {
    return this.state.deal.maxStrikes ?? Infinity;
  }

  /** How many passes have been used. */
  get passes(): number {
    return this.state.passes;
  }

  get maxPasses(): number {
    return this.state.deal.maxPasses ?? Infinity;
  }

  /** The points, under the name that every game has. */
  get score(): number {
    return this.points;
  }

  get deadline(): number | undefined {
    const { timeMs, passMs } = this.state.deal;
    return timeMs === null ? undefined : timeMs - this.passes * passMs;
  }

  /** Begins a game, with the words in a new order. */
  start(): Outcome<ScrambleEvent> {
    if (this.active) return refuse('A game is already being played. Finish it first.');
    if (this.phase !== 'ready') this.state = freshState(this.nextDeal());
    this.phase = 'playing';
    return [{ type: 'word', letters: this.scrambled }];
  }

  /** Case, accents and surrounding spaces do not matter. */
  guess(word: string): Outcome<ScrambleEvent> {
    if (!this.active) return NO_GAME;
    const guess = word.trim();
    if (guess === '') return EMPTY_GUESS;
    const answer = this.state.rack.match(guess);
    if (answer === undefined) return this.wrongGuess(toCapitals(guess));
    this.state.points++;
    this.finishWord('solved', answer);
    return [{ type: 'correct', word: answer }, ...this.nextWord()];
  }

  /** Reveals the word and goes on to the next, for no point. */
  pass(): Outcome<ScrambleEvent> {
    if (!this.active) return NO_GAME;
    if (this.passes >= this.maxPasses) return refuse('You have no passes left.');
    this.state.passes++;
    this.finishWord('passed');
    const events: ScrambleEvent[] = [{ type: 'pass' }, { type: 'reveal', word: this.word }];
    if (this.wordsLeft === 0 || this.state.now < (this.deadline ?? Infinity)) return [...events, ...this.nextWord()];
    this.phase = 'over';
    return [...events, { type: 'timeout' }];
  }

  /** The first on a word gives its clue, where it has one. Further ones place a letter. */
  hint(): Outcome<ScrambleEvent> {
    if (!this.active) return NO_GAME;
    const outcome = this.state.rack.hint(this.state.deal.maxHints - this.state.hints);
    if (!isRefusal(outcome)) this.state.hints++;
    return outcome;
  }

  shuffle(): Outcome<ScrambleEvent> {
    return this.active ? this.state.rack.shuffle() : NO_GAME;
  }

  /** Ends the game and reveals the word. */
  resign(): ScrambleEvent[] {
    if (!this.active) return [];
    this.finishWord('missed');
    this.phase = 'over';
    return [{ type: 'reveal', word: this.word }];
  }

  /** The instructions. */
  help(): string {
    const commands = "Use start() to begin, then guess('word'), pass(), hint() and shuffle(). help() gives this again.";
    return [...rulesOf(this.state.deal), commands].join('\n');
  }

  /** Plays a move written as text: `guess WORD`, `pass`, `hint` or `shuffle`. */
  play(move: string, now = 0): Outcome<ScrambleEvent> {
    this.state.now = now;
    return playMove(this, move);
  }

  expire(): ScrambleEvent[] {
    return [{ type: 'timeout' }, ...this.resign()];
  }

  /** What the player may know: everything but the answers to come. */
  view(now = 0): ScrambleView {
    const { deal, rack, results, points, strikes, passes, hints } = this.state;
    return {
      letters: rack.letters,
      points,
      strikes,
      maxStrikes: deal.maxStrikes,
      passes,
      maxPasses: deal.maxPasses,
      hints,
      maxHints: deal.maxHints,
      // A word that ended the game unanswered is still left.
      wordsLeft: this.wordsLeft + (results.at(-1)?.outcome === 'missed' ? 1 : 0),
      wordCount: deal.words.length,
      timeLeft: this.deadline === undefined ? null : Math.max(0, this.deadline - now),
      clue: rack.clue,
      placed: rack.placed,
      ...(rack.isTyped && { isTyped: true }),
      played: resultsInView(results, this.active),
    };
  }

  /** Always null: the moves cannot be listed without giving the answer away. */
  moves(): null {
    return null;
  }

  private get wordsLeft(): number {
    return this.state.deal.words.length - this.state.results.length;
  }

  private wrongGuess(guess: string): ScrambleEvent[] {
    if (this.maxStrikes === Infinity) return [{ type: 'wrong', guess }];
    this.state.strikes++;
    this.state.rack.strikes++;
    return [{ type: 'strike' }, { type: 'wrong', guess }, ...(this.strikes < this.maxStrikes ? [] : this.resign())];
  }

  private finishWord(outcome: WordResult['outcome'], answer: string | null = null): void {
    const { rack, results } = this.state;
    results.push(
      rack.result(
        outcome,
        answer,
        rack.dealt.also.filter((other) => other !== answer),
      ),
    );
  }

  private nextWord(): ScrambleEvent[] {
    if (this.wordsLeft === 0) {
      this.phase = 'won';
      return [];
    }
    this.state.rack = new Rack(this.state.deal.words[this.state.results.length]);
    return [{ type: 'word', letters: this.scrambled }];
  }
}
