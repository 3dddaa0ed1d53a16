import { isRefusal, refuse, splitMove, type Engine, type Outcome, type Status } from '../engine';
import type { FirstTry, LearnDeal, LearnWord } from './deal';
import { isTypo } from './difference';
import { EMPTY_GUESS, playMove, Rack } from './rack';
import { capitalsIn, spellingOf } from './spelling';
import {
  resultsInView,
  type Lesson,
  type ScrambleEvent,
  type ScrambleView,
  type TriedWord,
  type WordResult,
} from './view';

/** The last move, while it can still be taken back. */
interface Typo {
  readonly rack: Rack;
  readonly word: LearnWord;
  /** How its first try would have gone, if this was that try. */
  readonly firstTry?: FirstTry;
}

/** The rules of `learn`: each word is asked until it is right, and scores if that was at the first try. */
export class Learn implements Engine<ScrambleView, ScrambleEvent> {
  status: Status = 'playing';
  /** The current word first. */
  private readonly queue: LearnWord[];
  private readonly firstTries = new Map<LearnWord, FirstTry>();
  private readonly results: WordResult[] = [];
  private readonly typos = new Set<LearnWord>();
  private typo?: Typo;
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
    const { spelling } = this.deal;
    const [typed, capitals] = [spellingOf(guess, spelling), capitalsIn(spelling, guess)];
    if (typed === '') return EMPTY_GUESS;
    const { word, clue, also, rare, forms = [], synonyms = [] } = this.word;
    const isAmong = (answers: readonly string[]): boolean =>
      answers.some((answer) => spellingOf(answer, spelling) === typed);
    if (isAmong([word, ...forms])) {
      this.noteTry(this.isHelped ? 'helped' : 'right');
      this.results.push(this.rack.result('solved', word, []));
      this.queue.shift();
      return [{ type: 'correct', word }, ...this.nextWord()];
    }
    if (isAmong(synonyms)) return refuse(`${capitals} means that too, but another word is asked for. Try again.`);
    // With no clue, nothing says which of two anagrams is meant.
    if (!clue && isAmong([...also, ...rare]))
      return refuse(`${capitals} is a word too, but not the one that is asked for. Try again.`);
    return this.miss(capitals);
  }

  /** Counts the miss just made as a right answer, if it was only a slip of the hand. */
  takeBackTypo(): Outcome<ScrambleEvent> {
    if (!this.typo) return refuse('Only a guess that was nearly right can be taken back, and only at once.');
    const { word, rack, firstTry } = this.typo;
    if (firstTry) {
      this.firstTries.set(word, firstTry);
      this.typos.add(word);
    }
    this.results.push(rack.result('solved', word.word, []));
    this.queue.splice(this.queue.indexOf(word), 1);
    return [{ type: 'correct', word: word.word }, ...this.nextWord()];
  }

  pass(): Outcome<ScrambleEvent> {
    return this.miss('');
  }

  /** The first on a word without tiles gives them back. Others place a letter. */
  hint(): Outcome<ScrambleEvent> {
    const hintsLeft = this.deal.maxHints - this.hints;
    const givesTiles = !this.hasTiles && !this.rack.isTyped && hintsLeft > 0;
    this.hasTiles ||= givesTiles;
    const outcome = givesTiles ? this.start() : this.rack.hint(hintsLeft);
    if (isRefusal(outcome)) return outcome;
    this.hints++;
    this.isHelped = true;
    this.typo = undefined;
    return outcome;
  }

  shuffle(): Outcome<ScrambleEvent> {
    return this.hasTiles || this.rack.isTyped
      ? this.rack.shuffle()
      : refuse('This word has no tiles. A hint gives them back.');
  }

  play(move: string): Outcome<ScrambleEvent> {
    const { verb, rest } = splitMove(move);
    return verb === 'typo' && rest === '' ? this.takeBackTypo() : playMove(this, move);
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
      ...(rack.isTyped && { isTyped: true }),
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
    const tried = [...firstTries].map(([asked, firstTry]): TriedWord => ({
      word: asked.word,
      ...(asked.written && { written: asked.written }),
      clue: asked.clue ?? null,
      isNew: asked.isNew,
      firstTry,
      days: asked.days[firstTry],
      ...(this.typos.has(asked) && { wasTypo: true }),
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
    const { word, rack, queue } = this;
    const { written } = word;
    const firstTry = this.firstTries.has(word) ? undefined : this.isHelped ? 'helped' : 'right';
    this.noteTry('missed');
    queue.splice(this.deal.gap, 0, ...queue.splice(0, 1));
    const next = this.nextWord();
    if (isTypo(guess, word.word)) this.typo = { word, rack, firstTry };
    return [{ type: 'miss', guess, word: word.word, ...(written && { written }) }, ...next];
  }

  private nextWord(): ScrambleEvent[] {
    this.typo = undefined;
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
