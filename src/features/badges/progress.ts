/** How far each badge has come. Every change only raises a figure or moves a date earlier, so their order is no matter. */
import * as v from 'valibot';
import { JsonFile } from '../../store/json-file';
import { DATE } from '../../store/schemas';
import type { Store } from '../../store/store';

const PROGRESS = v.object({
  amount: v.pipe(v.number(), v.finite()),
  /** What has been collected, where the amount follows from that. */
  things: v.optional(v.array(v.string())),
  /** The date on which each goal was first reached. */
  earned: v.array(DATE),
});

export type Progress = v.InferOutput<typeof PROGRESS>;
export type ProgressById = Map<string, Progress>;

export function badgesFile(store: Store): JsonFile {
  return new JsonFile(store, store.path('badges.json'));
}

export function progressIn({ badges }: Record<string, unknown>): ProgressById {
  return new Map(Object.entries(badges ?? {}).filter((entry): entry is [string, Progress] => v.is(PROGRESS, entry[1])));
}

export function merged(ours: Progress | undefined, theirs: Progress): Progress {
  if (!ours) return theirs;
  const things = (ours.things ?? theirs.things) && [...new Set([...(ours.things ?? []), ...(theirs.things ?? [])])];
  const longer = ours.earned.length > theirs.earned.length ? ours.earned : theirs.earned;
  return {
    amount: Math.max(ours.amount, theirs.amount),
    things,
    earned: longer.map((date, tier) => [ours.earned[tier] ?? date, theirs.earned[tier] ?? date].sort()[0]),
  };
}

/** Adds progress to what is stored, on top of whatever another window has written. */
export function storeProgress(store: Store, progressById: ProgressById, notes: Record<string, unknown> = {}): boolean {
  return badgesFile(store).update((present) => {
    const stored = progressIn(present);
    for (const [id, progress] of progressById) stored.set(id, merged(stored.get(id), progress));
    return { ...notes, badges: Object.fromEntries(stored) };
  });
}
