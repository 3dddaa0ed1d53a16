/** When a word should next be asked, by FSRS. */
import type { FirstTry } from '../../../../class/anagram/deal';
import { addDays, daysBetween } from '../../../text/days';

/** What is known of one word. */
export interface Card {
  /** The dates of its last first try, and of its next. */
  readonly last: string;
  readonly due: string;
  /** FSRS's: the days until the chance of recalling it falls to 90%, and how hard it is, from 1 to 10. */
  readonly stability: number;
  readonly difficulty: number;
  /** On how many days it was asked, and on how many of them it was missed. */
  readonly asked: number;
  readonly missed: number;
  /** Whether that last try was right with no help. Cards from the first release do not say. */
  readonly wasRight?: boolean;
}

/** From this stability, which takes two good days, a word counts as known. */
const WELL_KNOWN_DAYS = 7;
const LONGEST_WAIT = 365;

/** Someone who studies past midnight is still in the same day. */
const DAY_BEGINS = '04';

let scheduler: import('ts-fsrs').FSRS | undefined;

/** The day that a local time counts for. */
export function studyDay(time: string): string {
  return addDays(time.slice(0, 10), time.slice(11, 13) < DAY_BEGINS ? -1 : 0);
}

export function isWellKnown(card: Card | undefined): boolean {
  return (card?.stability ?? 0) >= WELL_KNOWN_DAYS;
}

/** Whether a word is ready to be spelt without its tiles. */
export function isRecalled(card: Card | undefined): boolean {
  return card !== undefined && (card.wasRight ?? (card.missed === 0 || isWellKnown(card)));
}

/** The card after a first try on `date`. A second round on one day changes nothing, since the word has just been seen. */
export function reviewed(card: Card | undefined, firstTry: FirstTry, date: string): Card {
  if (card && date <= card.last) return card;
  // Only learn needs it.
  const { fsrs, Rating } = require('ts-fsrs') as typeof import('ts-fsrs');
  scheduler ??= fsrs({ enable_short_term: false, enable_fuzz: false, maximum_interval: LONGEST_WAIT });
  // A word that needed a hint was not recalled, and FSRS's Hard is only for one that was.
  const rating = firstTry === 'right' ? Rating.Good : Rating.Again;
  const elapsed = card ? daysBetween(card.last, date) : 0;
  const { stability, difficulty } = scheduler.next_state(card ?? null, elapsed, rating);
  return {
    last: date,
    due: addDays(date, scheduler.next_interval(stability, elapsed)),
    stability,
    difficulty,
    asked: (card?.asked ?? 0) + 1,
    wasRight: firstTry === 'right',
    missed: (card?.missed ?? 0) + (firstTry === 'missed' ? 1 : 0),
  };
}
