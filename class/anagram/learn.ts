import { isRefusal, refuse, type Engine, type Outcome, type Status } from '../engine';
import type { FirstTry, LearnDeal, LearnWord } from './deal';
import { lettersOf, toCapitals } from './letters';
import { EMPTY_GUESS, playMove, Rack } from './rack';
import { resultsInView, type Lesson, type ScrambleEvent, type ScrambleView, type WordResult } from './view';

/** Only the letters and their accents count. A typed i may stand for the Turkish İ, whose small form it is. */
function spellingOf(text: string): string {
  return lettersOf(toCapitals(text).replaceAll('İ', 'I')).join('');
}

/** The rules of `learn`: each word is asked until it is right, and scores if that was at the first try. */
export class Learn implements Engine<ScrambleView, ScrambleEvent> {
  status: Status = 'playing';
  /** The current word first. */
  private readonly queue: LearnWord[];
  private readonly firstTries = new Map<LearnWord, FirstTry>();
  private readonly results: WordResult[] = [];
  private word: LearnWord;
  private rack: Rack;
  private hasTiles: boolean;
  private isHelped = false;
  private hints = 0;

  constructor(private readonly deal: LearnDeal) {
    this.queue = [...deal.words];
    this.word = deal.words[0];
    this.rack = new Rack(this.word);
    this.hasTiles = this.word.hasTiles;
  }

  get score(): number {
    return [...this.firstTries.values()].filter((firstTry) => firstTry !== 'missed').length;
  }

  start(): ScrambleEvent[] {
    return [{ type: 'word', letters: this.letters }];
  }

  guess(guess: string): Outcome<ScrambleEvent> {
    if (spellingOf(guess) === '') return EMPTY_GUESS;
    const { word, clue, also, rare } = this.word;
    if (spellingOf(guess) === spellingOf(word)) {
      this.noteTry(this.isHelped ? 'helped' : 'right');
      this.results.push(this.rack.result('solved', word, []));
      this.queue.shift();
      return [{ type: 'correct', word }, ...this.nextWord()];
    }
    // With no clue, nothing says which of two anagrams is meant.
    if (!clue && [...also, ...rare].some((other) => spellingOf(other) === spellingOf(guess)))
      return refuse(`${toCapitals(guess)} is a word too, but not the one that is asked for. Try again.`);
    return this.miss(toCapitals(guess));
  }

  pass(): Outcome<ScrambleEvent> {
    return this.miss('');
  }

  /** The first on a word without tiles gives them back. Others place a letter. */
  hint(): Outcome<ScrambleEvent> {
    const hintsLeft = this.deal.maxHints - this.hints;
    const givesTiles = !this.hasTiles && hintsLeft > 0;
    this.hasTiles ||= givesTiles;
    const outcome = givesTiles ? this.start() : this.rack.hint(hintsLeft);
    if (isRefusal(outcome)) return outcome;
    this.hints++;
    this.isHelped = true;
    return outcome;
  }

  shuffle(): Outcome<ScrambleEvent> {
    return this.hasTiles ? this.rack.shuffle() : refuse('This word has no tiles. A hint gives them back.');
  }

  play(move: string): Outcome<ScrambleEvent> {
    return playMove(this, move);
  }

  /** The word in play is not held against the player, who may only be out of time. */
  resign(): ScrambleEvent[] {
    this.status = 'over';
    return [];
  }

  view(): ScrambleView {
    const { deal, rack } = this;
    return {
      letters: this.letters,
      points: this.score,
      strikes: 0,
      maxStrikes: null,
      passes: 0,
      maxPasses: null,
      hints: this.hints,
      maxHints: deal.maxHints,
      wordsLeft: this.queue.length,
      wordCount: deal.words.length,
      timeLeft: null,
      clue: rack.clue,
      placed: rack.placed,
      played: resultsInView(this.results, this.status === 'playing'),
      lesson: this.lesson(),
    };
  }

  moves(): null {
    return null;
  }

  private get letters(): string {
    return this.hasTiles ? this.rack.letters : '';
  }

  private lesson(): Lesson {
    const { deal, word, firstTries } = this;
    const tried = [...firstTries].map(([{ word, clue, isNew, days }, firstTry]) => ({
      word,
      clue: clue ?? null,
      isNew,
      firstTry,
      days: days[firstTry],
    }));
    const untried = deal.words.filter((other) => !firstTries.has(other));
    const waits = [...tried.map(({ days }) => days), ...(deal.list.nextIn === null ? [] : [deal.list.nextIn])];
    return {
      turn: firstTries.get(word) === 'missed' ? 'again' : word.isNew ? 'new' : 'review',
      tried,
      due: deal.list.due + untried.filter(({ isDue }) => isDue).length,
      unseen: deal.list.unseen + untried.filter(({ isNew }) => isNew).length,
      nextIn: waits.length > 0 ? Math.min(...waits) : null,
    };
  }

  private noteTry(outcome: FirstTry): void {
    if (!this.firstTries.has(this.word)) this.firstTries.set(this.word, outcome);
  }

  private miss(guess: string): ScrambleEvent[] {
    const { word, queue } = this;
    this.noteTry('missed');
    queue.splice(this.deal.gap, 0, ...queue.splice(0, 1));
    return [{ type: 'miss', guess, word: word.word }, ...this.nextWord()];
  }

  private nextWord(): ScrambleEvent[] {
    if (this.queue.length === 0) {
      this.status = 'won';
      return [];
    }
    this.word = this.queue[0];
    this.rack = new Rack(this.word);
    this.hasTiles = this.word.hasTiles || this.firstTries.has(this.word);
    this.isHelped = false;
    return this.start();
  }
}
