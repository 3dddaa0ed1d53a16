/** What a player of Scramble may know, and what a move can cause. */
import type { FirstTry } from './deal';

/** How one word, or one round of twist, went. */
export interface WordResult {
  readonly word: string;
  /** The card as its list has it, where that says more. */
  readonly written?: string;
  readonly clue: string | null;
  readonly outcome: 'solved' | 'passed' | 'missed';
  /** The right answer that the player gave, which may be an anagram of `word`. */
  readonly answer: string | null;
  /** The other well-known answers. In twist, the blanks that stayed empty. */
  readonly others: readonly string[];
  readonly hints: number;
  readonly strikes: number;
}

/** A round of twist. */
export interface TwistRound {
  /** The common words, shortest first. While the game is on, a letter that is not yet known is `_`. */
  readonly blanks: readonly string[];
  /** The rarer words found. */
  readonly bonus: readonly string[];
  /** Whether a word with all the letters has opened the next round. */
  readonly open: boolean;
}

export interface TriedWord extends Pick<WordResult, 'word' | 'written' | 'clue'> {
  readonly isNew: boolean;
  readonly firstTry: FirstTry;
  readonly days: number;
  /** Its first try was a miss, until that was taken back. */
  readonly wasTypo?: true;
}

/** A round of learn. */
export interface Lesson {
  /** The current word has never been asked, is back after some days, or was missed earlier in this round. */
  readonly turn: 'new' | 'review' | 'again';
  /** The words that have had their first try, each with the days until it comes back. */
  readonly tried: readonly TriedWord[];
  /** How many words of the list could still be learnt today, after this round: those due, and those never asked. */
  readonly due: number;
  readonly unseen: number;
  /** The days until the next word of the list is due, once today's are done. */
  readonly nextIn: number | null;
}

/** A limit of null is no limit. */
export interface ScrambleView {
  readonly letters: string;
  readonly points: number;
  readonly strikes: number;
  readonly maxStrikes: number | null;
  readonly passes: number;
  readonly maxPasses: number | null;
  readonly hints: number;
  readonly maxHints: number;
  /** Counts the current word. */
  readonly wordsLeft: number;
  readonly wordCount: number;
  /** Milliseconds. */
  readonly timeLeft: number | null;
  /** The current word's clue, once a hint has given it. */
  readonly clue: string | null;
  /** The first letters of the answer, as far as hints have placed them. */
  readonly placed: string;
  /** The last ten words while the game is on, and all of them after it. */
  readonly played: readonly WordResult[];
  /** The card is not fit for tiles, so `letters` is empty and it is typed from its clue. */
  readonly isTyped?: true;
  readonly round?: TwistRound;
  /** In jumble, the letters gathered for the finale. */
  readonly ringed?: string;
  /** In jumble, the places of the current word's ringed letters, from 0. */
  readonly rings?: readonly number[];
  /** In jumble, true on the last word. */
  readonly finale?: boolean;
  readonly lesson?: Lesson;
}

export type ScrambleEvent =
  /** New letters are up. */
  | { readonly type: 'word'; readonly letters: string }
  | { readonly type: 'correct'; readonly word: string }
  /** In twist, follows `correct`. */
  | { readonly type: 'points'; readonly points: number; readonly bonus: boolean }
  /** In twist: the next round is open. */
  | { readonly type: 'open' }
  /** In jumble: a finished word gives these letters to the finale. */
  | { readonly type: 'gather'; readonly letters: string }
  /** In jumble: the last word is next. */
  | { readonly type: 'finale'; readonly clue: string | null }
  | { readonly type: 'wrong'; readonly guess: string }
  /** In learn: the guess was wrong, or empty for a pass. The word comes back later in the round. */
  | { readonly type: 'miss'; readonly guess: string; readonly word: string; readonly written?: string }
  | { readonly type: 'strike' }
  | { readonly type: 'pass' }
  | { readonly type: 'reveal'; readonly word: string }
  /** In twist: a round has ended. `blanks` are all its common words, and `missed` those not found. */
  | { readonly type: 'round'; readonly blanks: readonly string[]; readonly missed: readonly string[] }
  | { readonly type: 'shuffle'; readonly letters: string }
  | { readonly type: 'clue'; readonly clue: string }
  | { readonly type: 'letter'; readonly placed: string }
  | { readonly type: 'timeout' };

/** Keeps the cost of a view the same at word 10,000 as at word 10. */
const RECENT_WORDS = 10;

export function resultsInView(results: readonly WordResult[], playing: boolean): WordResult[] {
  return results.slice(playing ? -RECENT_WORDS : 0).map((result) => ({ ...result, others: [...result.others] }));
}
