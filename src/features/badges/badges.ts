/** Works out badges from finished games: the one that has just ended, and the records of any not yet counted. */
import { statSync } from 'node:fs';
import { fingerprint } from '../../../class/random';
import type { Game } from '../../contract/game';
import type { Arcade } from '../../session/arcade';
import { marksOf, restore, type LoadedGame } from '../../session/loaded-game';
import { allEvents } from '../../session/progress';
import { localDate, streaks } from '../../store/dates';
import { peekRecord } from '../../store/record';
import { readResults } from '../../store/results';
import { recordsFolder, recordsIn } from '../../store/saves';
import type { Store } from '../../store/store';
import { Summary } from '../../store/summary';
import { UserError } from '../../user-error';
import { starsByDay } from '../daily/day-summary';
import { historyBadges, raceBadges } from './arcade-badges';
import type { Badge } from './part';
import { badgesFile, merged, progressIn, storeProgress, type ProgressById } from './progress';

const TIERS = ['bronze', 'silver', 'gold'] as const;
/** These marks say where a game was played, and make no feat trivial. */
const FAIR_MARKS = ['daily', 'plain', 'untimed'];
/** File times lag the clock a little, and some disks keep them to two seconds. */
const CLOCK_SLACK_MS = 5000;
/** No more old records than this are read as a game ends. The list of badges reads them all. */
const MOST_READ_AT_END = 100;

export type Tier = (typeof TIERS)[number];

export interface BadgeState {
  readonly id: string;
  /** The title of its game, or of the arcade. */
  readonly group: string;
  readonly title: string;
  /** Its next goal, or its last once that is reached. */
  readonly description: string;
  readonly tier: Tier | null;
  /** When its first goal was reached. */
  readonly earned: string | null;
  readonly progress: number;
  readonly goal: number;
  readonly tiers: readonly { tier: Tier; description: string; earned: string | null }[];
}

function stateOf(group: string, badge: Badge<never>, progressById: ProgressById): BadgeState {
  const { id, title, goals } = badge;
  const { amount = 0, earned = [] } = progressById.get(id) ?? {};
  const tiers = goals.map((goal, index) => ({
    tier: TIERS[TIERS.length - goals.length + index],
    description: badge.describe(goal),
    earned: earned[index] ?? null,
  }));
  const goal = goals[Math.min(earned.length, goals.length - 1)];
  const tier = tiers.findLast(({ earned }) => earned)?.tier ?? null;
  const progress = Math.min(amount, goal);
  return { id, group, title, description: badge.describe(goal), tier, earned: tiers[0].earned, progress, goal, tiers };
}

function statesOf(games: readonly Game[], progressById: ProgressById): BadgeState[] {
  return [
    ...[...historyBadges(), ...raceBadges()].map((badge) => stateOf('Arcade', badge, progressById)),
    ...games.flatMap((game) => game.badges?.().map((badge) => stateOf(game.title, badge, progressById)) ?? []),
  ];
}

function award<Subject>(
  progressById: ProgressById,
  badges: readonly Badge<Subject>[],
  subject: Subject,
  date: string,
): void {
  for (const badge of badges) {
    const made = badge.measure(subject);
    const gained = typeof made === 'number' ? { amount: made } : { amount: 0, things: [...made] };
    if (!gained.amount && !gained.things?.length) continue;
    const total = merged(progressById.get(badge.id), { ...gained, earned: [] });
    const things = new Set(total.things);
    const amount = total.things ? (badge.count?.(things) ?? things.size) : total.amount;
    const earned = badge.goals.filter((goal) => amount >= goal).map(() => date);
    progressById.set(badge.id, merged(total, { amount, earned }));
  }
}

function countGame(progressById: ProgressById, finished: LoadedGame, date: string): void {
  const { game, header, playthrough } = finished;
  const { mode, flags, deal } = header;
  const marks = marksOf(finished);
  const isOpen = ({ modes, allows = [] }: Badge<never>): boolean =>
    (modes?.includes(mode) ?? true) &&
    marks.every((mark) => [...FAIR_MARKS, ...allows].some((allowed) => `${mark} `.startsWith(`${allowed} `)));
  award(progressById, raceBadges().filter(isOpen), finished, date);
  const open = game.badges?.().filter(isOpen) ?? [];
  if (open.length === 0) return;
  const events = [...allEvents(finished)];
  award(progressById, open, { mode, flags, deal, view: playthrough.view(), score: playthrough.score, events }, date);
}

function countHistory(progressById: ProgressById, summary: Summary, stars: number, today: string): void {
  const { counts, streakDates } = summary;
  const history = {
    longestStreak: streaks(streakDates, today).longest,
    days: streakDates.length,
    games: counts.reduce((sum, [, games]) => sum + games, 0),
    modes: [...new Set(counts.map(([key]) => key.split(' · ', 2).join(' ')))],
    stars,
  };
  award(progressById, historyBadges(), history, today);
}

/** Oldest first, so that a collection is completed on the right day. A record that cannot be played counts for nothing. */
function countRecords(
  store: Store,
  progressById: ProgressById,
  games: readonly Game[],
  paths: readonly string[],
  except?: string,
): void {
  const ended = new Map(paths.length > 0 ? readResults(store).map(({ id, date }) => [id, date]) : []);
  const files = paths.map((path) => ({ path, time: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }));
  for (const { path, time } of files.sort((a, b) => a.time - b.time)) {
    const record = peekRecord(path);
    if (!record || record.header.id === except) continue;
    try {
      countGame(progressById, restore(games, record, path), ended.get(record.header.id) ?? localDate(new Date(time)));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
  }
}

/** Every badge, after counting the records that were filed since the last time. New badges have them all counted again. */
export function allBadges({ games, player: { store, clock } }: Arcade): BadgeState[] {
  const stored = badgesFile(store).read();
  const progressById = progressIn(stored);
  const before = JSON.stringify([...progressById]);
  const everyBadge = [...historyBadges(), ...raceBadges(), ...games.flatMap((game) => game.badges?.() ?? [])];
  const badgeSetHash = fingerprint(JSON.stringify(everyBadge.map(({ id, goals }) => [id, goals])));
  const since = stored.badgeSetHash === badgeSetHash ? Number(stored.countedUntil) || 0 : 0;
  const countedUntil = clock.date().getTime() - CLOCK_SLACK_MS;
  const isNew = (path: string): boolean => (statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? 0) >= since;
  const paths = recordsIn(recordsFolder(store.folders.data)).filter(isNew);
  countRecords(store, progressById, games, paths);
  countHistory(
    progressById,
    new Summary(store),
    [...starsByDay(readResults(store)).values()].reduce((most, stars) => Math.max(most, stars), 0),
    store.today,
  );
  if (paths.length > 0 || JSON.stringify([...progressById]) !== before)
    storeProgress(store, progressById, { badgeSetHash, countedUntil });
  return statesOf(games, progressById);
}

/** Counts a game that has just been scored, and gives the badges that it raised. */
export function badgesEarnedBy(store: Store, finished: LoadedGame): BadgeState[] {
  const { game, header } = finished;
  const stored = badgesFile(store).read();
  const progressById = progressIn(stored);
  // What was done before there were badges is no news.
  const flag = `counted ${game.name}`;
  const earlier =
    stored.badgeSetHash || stored[flag] ? [] : recordsIn(recordsFolder(store.folders.data)).slice(0, MOST_READ_AT_END);
  countRecords(store, progressById, [game], earlier, header.id);
  const before = statesOf([game], progressById);
  const summary = new Summary(store);
  const today = header.daily ? summary.dailyResults(header.daily) : [];
  countGame(progressById, finished, store.today);
  countHistory(
    progressById,
    summary,
    today.reduce((sum, { daily }) => sum + (daily?.stars ?? 0), 0),
    store.today,
  );
  if (!storeProgress(store, progressById, { [flag]: true })) return [];
  return statesOf([game], progressById).filter(({ tier }, index) => tier !== before[index].tier);
}

/** The goal that a badge has last reached. */
export function lastGoalReached({ tiers }: BadgeState): string {
  return tiers.findLast(({ earned }) => earned)?.description ?? '';
}
