/** What is fixed before a game of Scramble. It holds all that the rules need, so a record replays with no dictionary. */

/** `mostUnits` counts UTF-16 units, and leaves room for marks and for letters that take two. */
export const WORD_LETTERS = { least: 2, most: 20, mostUnits: 80 };

/** The most characters in a card that is typed from its clue. */
export const LONGEST_ANSWER = 190;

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
  /** The card as its list has it, where that says more than `word`: "die Gabel, -n". */
  readonly written?: string;
  /** Other ways to give the same answer, whatever their letters: EL CARRO for "el coche / el carro". */
  readonly forms?: readonly string[];
  /** The list's other cards that have the same meaning. */
  readonly synonyms?: readonly string[];
}

export interface DealtWord extends Entry {
  /** The scramble, then what each shuffle gives in turn. A card that is not fit for tiles has one, which is empty. */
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

/** In Turkish, the capital of i is İ, and that of ı is I. */
export type Spelling = 'usual' | 'turkish';

/** How a word's first try went. */
export type FirstTry = 'right' | 'helped' | 'missed';

export interface LearnWord extends DealtWord {
  /** It is neither where it is asked ahead of its day. */
  readonly isNew: boolean;
  readonly isDue: boolean;
  /** A word that was right last time is spelt from its clue alone, until it is missed. */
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
  /** How guesses are compared. Without it, every mark counts and digits do not. */
  readonly spelling?: Spelling;
  readonly list: {
    /** Nothing reads this, but a record without it would not open in an earlier release. */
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
