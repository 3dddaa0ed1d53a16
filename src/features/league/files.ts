/** Friends' days, and who has been removed. Lines are only added, and each has its time, so their order is no matter. */
import * as v from 'valibot';
import type { Player } from '../../player/player';
import { isDate } from '../../store/dates';
import { namesIn } from '../../store/disk';
import { appendLines, parseLineFile, readLineFile } from '../../store/line-file';
import { DATE, STARS } from '../../store/schemas';
import { cleanName } from '../../store/settings';
import type { Store } from '../../store/store';
import { LEAGUE_FOLDER, weekPath } from './paths';

const PLAY = v.object({ game: v.string(), score: v.number(), stars: STARS, assisted: v.optional(v.boolean()) });
const PERSON = { id: v.string(), at: v.number(), name: v.string() };
const ENTRY = v.object({ ...PERSON, date: DATE, plays: v.array(PLAY), code: v.string() });
const REMOVAL = v.object({ ...PERSON, date: DATE, isRemoved: v.boolean() });

/** One game of a day. A friend's has the code that holds its moves. */
export type Play = v.InferOutput<typeof PLAY> & { readonly code?: string };
/** One day code, as it was worked out when it came. */
export type Entry = v.InferOutput<typeof ENTRY>;
export type Removal = v.InferOutput<typeof REMOVAL>;

export interface Friend {
  readonly id: string;
  name: string;
  /** By date. */
  readonly days: Map<string, Play[]>;
}

/** Lines that lack the text `holding` are not even parsed. */
function linesIn(store: Store, path: string, holding = ''): Record<string, unknown>[] {
  const lines = readLineFile(store, path)
    .toString()
    .split('\n')
    .filter((line) => line.includes(holding));
  return parseLineFile(store, lines.join('\n'), path).sort((a, b) => Number(a.at) - Number(b.at));
}

/** The friends who played in a date's week, by id. */
export function readWeek(store: Store, dateInWeek: string): Map<string, Friend> {
  return friendsIn(linesIn(store, weekPath(store, dateInWeek)));
}

/** The same for one day, in a seventh of the time. */
export function readDay(store: Store, date: string): Map<string, Friend> {
  return friendsIn(linesIn(store, weekPath(store, date), `"${date}"`));
}

/** For one player, day and game, the first code stands. */
function friendsIn(lines: readonly unknown[]): Map<string, Friend> {
  const friends = new Map<string, Friend>();
  for (const line of lines) {
    if (!v.is(ENTRY, line)) continue;
    const { id, name, date, plays, code } = line;
    const friend = friends.get(id) ?? { id, name: '', days: new Map<string, Play[]>() };
    const known = friend.days.get(date) ?? [];
    const added = plays.filter(({ game }) => !known.some((play) => play.game === game));
    friend.days.set(date, [...known, ...added.map((play) => ({ ...play, code }))]);
    friend.name = cleanName(name) || friend.name;
    friends.set(id, friend);
  }
  return friends;
}

export function storeEntry(store: Store, entry: Entry): boolean {
  return appendLines(store, weekPath(store, entry.date), [entry]);
}

/** The Mondays of the weeks that have a friend's day, the latest first. */
export function storedWeeks(store: Store): string[] {
  const names = namesIn(store.path(LEAGUE_FOLDER)).map((name) => name.replace(/\.jsonl$/, ''));
  return names.filter(isDate).sort().reverse();
}

const removalsPath = (store: Store): string => store.path(LEAGUE_FOLDER, 'removed.jsonl');

/** Those who are removed now, by id. */
export function readRemovals(store: Store): Map<string, Removal> {
  const lines = linesIn(store, removalsPath(store)).filter((line) => v.is(REMOVAL, line));
  const latest = new Map(lines.map((line) => [line.id, { ...line, name: cleanName(line.name) }]));
  return new Map([...latest].filter(([, { isRemoved }]) => isRemoved));
}

export function setRemoved(
  { store, clock }: Player,
  { id, name }: { id: string; name: string },
  isRemoved: boolean,
): boolean {
  return appendLines(store, removalsPath(store), [
    { id, at: clock.date().getTime(), name, date: store.today, isRemoved },
  ]);
}
