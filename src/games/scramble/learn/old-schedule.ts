/** Reads the schedule as release 2b3227d stored it: one object that held every card. */
import * as v from 'valibot';
import { faultOf } from '../../../../class/anagram/letters';

const VERSION = 1;

export const WORD = v.custom<string>((word) => typeof word === 'string' && faultOf(word) === undefined);
export const FLAGS = v.record(v.string(), v.union([v.string(), v.number()]));

/** The entries of an object that are sound. One damaged card does not cost the others. */
function soundEntries<Value>(key: v.GenericSchema<string>, value: v.GenericSchema<unknown, Value>) {
  return v.pipe(
    v.fallback(v.record(v.string(), v.unknown()), {}),
    v.transform((fields) =>
      Object.entries(fields).flatMap(([name, field]) => {
        const { success, output } = v.safeParse(value, field);
        return success && v.is(key, name) ? [[name, output] as const] : [];
      }),
    ),
  );
}

const DATE = v.pipe(v.string(), v.isoDate());
const within = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const CARD = v.object({
  last: DATE,
  due: DATE,
  stability: within(0.001, 36_500),
  difficulty: within(1, 10),
  asked: within(0, 1e6),
  missed: within(0, 1e6),
  clue: v.string(),
  gone: v.optional(v.boolean()),
});
const LIST = v.object({ flags: FLAGS, used: DATE, size: v.optional(within(0, 1e9)), cards: soundEntries(WORD, CARD) });

export const OLD_SCHEDULE = v.object({
  version: v.optional(v.literal(VERSION)),
  lists: soundEntries(v.string(), LIST),
  missed: soundEntries(WORD, v.string()),
});
