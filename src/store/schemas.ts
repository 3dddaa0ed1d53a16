/** The shapes of a record's header, a result and the summary. They are built only once there is a file to check. */
import * as v from 'valibot';

const NAME = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
export const DATE = v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d$/));
const MARKS = v.pipe(v.array(v.pipe(v.string(), v.maxLength(300))), v.maxLength(20));

export const HEADER = v.object({
  /** Names this playing of the game, so that its result is counted once. */
  id: NAME,
  game: NAME,
  mode: NAME,
  seed: v.string(),
  /** What sets it apart from an ordinary game of its mode. */
  marks: MARKS,
  /** The date whose daily it is. */
  daily: v.optional(DATE),
  /** The game's own flags, from which "play again" deals. */
  flags: v.record(v.string(), v.union([v.string(), v.number()])),
  deal: v.unknown(),
  /** In a room: everyone's name and place. */
  standings: v.optional(
    v.pipe(
      v.array(v.object({ name: v.pipe(v.string(), v.maxLength(100)), score: v.number(), rank: v.number() })),
      v.maxLength(32),
    ),
  ),
  /** In a race: the game to beat, on the same deal, and the date whose daily that deal was. */
  rival: v.optional(
    v.object({
      name: v.pipe(v.string(), v.maxLength(100)),
      log: v.array(v.object({ at: v.number(), move: v.string() })),
      daily: v.optional(DATE),
      /** Only a friend's challenge has this. It is empty where their code carried no id. */
      id: v.optional(v.pipe(v.string(), v.regex(/^(?:[a-z\d]{6})?$/))),
    }),
  ),
});

export const OUTCOME = v.picklist(['win', 'loss', 'draw']);

const RIVAL = v.object({
  name: v.string(),
  id: v.optional(v.string()),
  score: v.pipe(v.number(), v.finite()),
  /** The player's own, against this rival. */
  outcome: OUTCOME,
  /** A bot, an old game or a deal that was played before: no tally counts it. */
  isPractice: v.optional(v.boolean()),
});

export const STARS = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(5));

export const RESULT = v.object({
  id: NAME,
  /** Missing from the results of release 04a6338. */
  movesHash: v.optional(NAME),
  game: NAME,
  mode: NAME,
  score: v.pipe(v.number(), v.finite()),
  status: v.picklist(['won', 'over']),
  /** The player's local date when the game ended. */
  date: DATE,
  seed: v.string(),
  marks: MARKS,
  gaveUp: v.optional(v.boolean()),
  detail: v.optional(v.string()),
  /** The date whose daily this was, and its line for sharing. Only a result marked `daily` counts for that date. */
  daily: v.optional(v.object({ date: DATE, share: v.string(), stars: v.optional(STARS) })),
  /** Orders equal scores, the lower first. */
  tieBreak: v.optional(v.pipe(v.array(v.pipe(v.number(), v.finite())), v.maxLength(8))),
  /** Whom it was played against. */
  rivals: v.optional(v.array(RIVAL)),
  /** It kept a streak on the machine that it came from, and does so here even where another attempt counts. */
  keptStreak: v.optional(v.boolean()),
});

// Checked in bulk: these are the parts that grow, by a date a day.
const DATES = v.custom<string[]>((dates) => Array.isArray(dates) && /^[\d,-]*$/.test(dates.join()));
// Kept as text, and read only for the one ranking that is asked for: start-up reads the whole file.
const NUMBERS = v.pipe(v.string(), v.regex(/^[-+\d.e, ]*$/));
export const SUMMARY = v.object({
  version: v.number(),
  /** How much of the results file is taken in, and the bytes just before that point, to know the file again. */
  offset: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  seam: v.string(),
  rankings: v.record(v.string(), v.object({ games: v.number(), top: NUMBERS, recent: NUMBERS })),
  dailyDates: DATES,
  streakDates: DATES,
  latestDailies: v.array(RESULT),
});
