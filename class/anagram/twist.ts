import { isRefusal, refuse, type Engine, type Outcome, type Refusal, type Status } from '../engine';
import type { TwistDeal } from './deal';
import { canSpell, lettersOf, toCapitals } from './letters';
import { EMPTY_GUESS, playMove, Rack } from './rack';
import { resultsInView, type ScrambleEvent, type ScrambleView, type WordResult } from './view';

function shortestFirst(a: string, b: string): number {
  return a.length - b.length || (a < b ? -1 : 1);
}

/** The rules of `twist`: rounds in which every word hidden in six letters scores. */
export class Twist implements Engine<ScrambleView, ScrambleEvent> {
  status: Status = 'playing';
  score = 0;
  deadline: number | undefined;
  private rack: Rack;
  private found: string[] = [];
  private readonly results: WordResult[] = [];
  private hints = 0;
  private now = 0;

  constructor(private readonly deal: TwistDeal) {
    this.rack = new Rack(deal.words[0]);
    this.deadline = deal.timeMs ?? undefined;
  }

  start(): ScrambleEvent[] {
    return [{ type: 'word', letters: this.rack.letters }];
  }

  guess(guess: string): Outcome<ScrambleEvent> {
    const word = this.rack.match(guess);
    if (word === undefined) return this.whyNot(toCapitals(guess));
    if (this.found.includes(word)) return refuse(`You have already found ${word}.`);
    const wasOpen = this.isOpen;
    const points = this.deal.pointsFactor * word.length ** 2;
    this.found.push(word);
    this.score += points;
    const events: ScrambleEvent[] = [
      { type: 'correct', word },
      { type: 'points', points, bonus: !this.blanks.includes(word) },
    ];
    if (this.missed.length === 0) return [...events, ...this.endRound()];
    return this.isOpen && !wasOpen ? [...events, { type: 'open' }] : events;
  }

  pass(): Outcome<ScrambleEvent> {
    return this.isOpen ? this.endRound() : refuse('First find a word that uses all the letters.');
  }

  hint(): Outcome<ScrambleEvent> {
    if (this.isOpen) return refuse('Hints are for the longest word, which you have found.');
    const outcome = this.rack.hint(this.deal.maxHints - this.hints);
    if (!isRefusal(outcome)) this.hints++;
    return outcome;
  }

  shuffle(): Outcome<ScrambleEvent> {
    return this.rack.shuffle();
  }

  play(move: string, now: number): Outcome<ScrambleEvent> {
    this.now = now;
    return playMove(this, move);
  }

  expire(): ScrambleEvent[] {
    this.now = this.deadline ?? 0;
    return [{ type: 'timeout' }, ...(this.isOpen ? this.endRound() : this.resign())];
  }

  resign(): ScrambleEvent[] {
    this.status = 'over';
    return this.closeRound();
  }

  view(now: number): ScrambleView {
    const { deal, rack, results, found, blanks } = this;
    const known = (word: string): string => {
      if (found.includes(word) || this.status !== 'playing') return word;
      return word === rack.dealt.word ? rack.placed : '';
    };
    return {
      letters: rack.letters,
      points: this.score,
      strikes: 0,
      maxStrikes: null,
      passes: 0,
      maxPasses: null,
      hints: this.hints,
      maxHints: deal.maxHints,
      wordsLeft: deal.words.length - results.length + (this.status === 'over' ? 1 : 0),
      wordCount: deal.words.length,
      timeLeft: this.deadline === undefined ? null : Math.max(0, this.deadline - now),
      clue: rack.clue,
      placed: rack.placed,
      played: resultsInView(results, this.status === 'playing'),
      round: {
        blanks: blanks.map((word) => known(word).padEnd(word.length, '_')),
        bonus: found.filter((word) => !blanks.includes(word)),
        open: this.isOpen,
      },
    };
  }

  moves(): null {
    return null;
  }

  private get blanks(): string[] {
    return [this.rack.dealt.word, ...this.rack.dealt.also].sort(shortestFirst);
  }

  private get missed(): string[] {
    return this.blanks.filter((word) => !this.found.includes(word));
  }

  private get longestFound(): string | undefined {
    return this.found.find((word) => word.length === this.rack.dealt.word.length);
  }

  private get isOpen(): boolean {
    return this.longestFound !== undefined;
  }

  private whyNot(guess: string): Refusal {
    if (guess === '') return EMPTY_GUESS;
    if (!canSpell(guess, this.rack.letters)) return refuse(`${guess} cannot be made from these letters.`);
    if (lettersOf(guess).length < this.deal.shortest)
      return refuse(`A word needs ${this.deal.shortest} letters or more.`);
    return refuse('That word is not in the dictionary.');
  }

  private closeRound(): ScrambleEvent[] {
    const { rack, missed, isOpen } = this;
    this.results.push(rack.result(isOpen ? 'solved' : 'missed', this.longestFound ?? null, missed));
    const round: ScrambleEvent = { type: 'round', blanks: this.blanks, missed: [...missed] };
    return isOpen ? [round] : [{ type: 'reveal', word: rack.dealt.word }, round];
  }

  private endRound(): ScrambleEvent[] {
    const events = this.closeRound();
    const { words, timeMs } = this.deal;
    if (this.results.length === words.length) {
      this.status = 'won';
      return events;
    }
    this.rack = new Rack(words[this.results.length]);
    this.found = [];
    if (timeMs !== null) this.deadline = this.now + timeMs;
    return [...events, ...this.start()];
  }
}
