/** The badges that belong to no one game. */
import type { LoadedGame } from '../../session/loaded-game';
import { Race } from '../races/race';
import type { Badge } from './part';

export interface History {
  readonly longestStreak: number;
  readonly days: number;
  readonly games: number;
  /** Each mode that has a result, with its game's name. */
  readonly modes: readonly string[];
  /** The most stars of any day that was looked at. */
  readonly stars: number;
}

export function historyBadges(): Badge<History>[] {
  return [
    {
      id: 'streak',
      title: 'Unbroken',
      goals: [3, 7, 30],
      describe: (goal) => `Keep a daily streak of ${goal} days.`,
      measure: ({ longestStreak }) => longestStreak,
    },
    {
      id: 'stars',
      title: 'Constellation',
      goals: [9, 12, 15],
      describe: (goal) => `Earn ${goal} stars in one daily.`,
      measure: ({ stars }) => stars,
    },
    {
      id: 'days',
      title: 'Regular',
      goals: [10, 50, 200],
      describe: (goal) => `Play the daily on ${goal} days.`,
      measure: ({ days }) => days,
    },
    {
      id: 'modes',
      title: 'Explorer',
      goals: [5, 10, 18],
      describe: (goal) => `Try ${goal} different modes.`,
      measure: ({ modes }) => modes.length,
    },
    {
      id: 'games',
      title: 'Pocketful of Coins',
      goals: [25, 100, 500],
      describe: (goal) => `Finish ${goal} games.`,
      measure: ({ games }) => games,
    },
  ];
}

/** A deal counts once however often it is raced, and not where the rival did nothing. */
function dealWon(finished: LoadedGame): string[] {
  const { rival, game, seed } = finished.header;
  const race = rival && new Race(finished, rival);
  return race?.outcome().won && race.rival.playthrough.score > 0 ? [`${game} ${seed}`] : [];
}

export function raceBadges(): Badge<LoadedGame>[] {
  return [
    {
      id: 'races',
      title: 'Photo Finish',
      goals: [1, 5, 20],
      describe: (goal) => (goal === 1 ? 'Win a race.' : `Win races on ${goal} different deals.`),
      measure: dealWon,
      allows: ['race'],
    },
  ];
}
