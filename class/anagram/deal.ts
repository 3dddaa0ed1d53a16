/** What is fixed before a game of Scramble. It holds all that the rules need, so a record replays with no dictionary. */

/** `mostUnits` counts UTF-16 units, and leaves room for marks and for letters that take two. */
export const WORD_LETTERS = { least: 2, most: 20, mostUnits: 80 };

/** The rules of the classic game. */
export const USUAL = { count: 10, maxStrikes: 3, maxPasses: 3, maxHints: 3 };

/** A word and what goes with it. All words are in capitals. */
export interface Entry {
  readonly word: string;
  readonly clue?: string;
  /** The other right answers that the game may show. */
  readonly also: readonly string[];
  /** The right answers that it only accepts. */
  readonly rare: readonly string[];
}

export interface DealtWord extends Entry {
  /** The scramble, then what each shuffle gives in turn. */
  readonly orders: readonly string[];
  /** Its clue shows from the start, and costs no hint. */
  readonly clueIsFree?: boolean;
}

/** `classic` and `timed`. A limit of null is no limit. */
export interface ScrambleDeal {
  readonly kind: 'scramble';
  readonly words: readonly DealtWord[];
  readonly maxStrikes: number | null;
  readonly maxPasses: number | null;
  readonly maxHints: number;
  readonly timeMs: number | null;
  /** The time that a pass costs. */
  readonly passMs: number;
}

/** A word for each round. Its `also` and `rare` hold the shorter words too: the blanks, and the bonus words. */
export interface TwistDeal {
  readonly kind: 'twist';
  readonly words: readonly DealtWord[];
  readonly maxHints: number;
  /** The time for each round. */
  readonly timeMs: number | null;
  /** The length of the shortest word that counts. */
  readonly shortest: number;
  /** A word scores this times the square of its length. */
  readonly pointsFactor: number;
}

/** Classic's rules, where the last word is a finale made of letters from the others. */
export interface JumbleDeal extends Omit<ScrambleDeal, 'kind'> {
  readonly kind: 'jumble';
  /** For each word but the finale, the places of its ringed letters, from 0. */
  readonly rings: readonly (readonly number[])[];
  readonly finalePoints: number;
}

/** How a word's first try went. */
export type FirstTry = 'right' | 'helped' | 'missed';

export interface LearnWord extends DealtWord {
  /** It is neither where it is asked ahead of its day. */
  readonly isNew: boolean;
  readonly isDue: boolean;
  /** A word that is well known is spelt from its clue alone, until it is missed. */
  readonly hasTiles: boolean;
  /** In how many days it comes back, after each kind of first try. */
  readonly days: Readonly<Record<FirstTry, number>>;
}

/** A round of `learn`. It holds what the schedule had to say, so that it replays without the schedule. */
export interface LearnDeal {
  readonly kind: 'learn';
  readonly words: readonly LearnWord[];
  readonly maxHints: number;
  readonly timeMs: null;
  /** How many other words come between a miss and the next try. */
  readonly gap: number;
  readonly list: {
    /** What its schedule is kept under. */
    readonly id: string;
    readonly name: string;
    readonly size: number;
    /** Outside this round: how many words are due, how many are new, and in how many days the next falls due. */
    readonly due: number;
    readonly unseen: number;
    readonly nextIn: number | null;
    /** The words of its schedule that the file no longer has. */
    readonly gone: readonly string[];
    /** The words that were learnt in another list, each with the fingerprint of its clue there. */
    readonly shared?: readonly (readonly [word: string, clue: string])[];
  };
}

export type Deal = ScrambleDeal | TwistDeal | JumbleDeal | LearnDeal;
