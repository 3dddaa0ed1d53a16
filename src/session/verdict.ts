/** What the arcade has to say about a game, beyond what the game says itself. */
import { countOf, formatNumber } from '../text/format';
import { badgesEarnedBy, lastGoalReached, type BadgeState } from './badges/badges';
import { describeRank, type Standing } from './rank';
import type { Session } from './session';
import { MOST_STARS, starsOf, type StarCount } from './stars';

export interface Verdict {
  readonly standing?: Standing;
  readonly stars?: StarCount;
  readonly badges: readonly BadgeState[];
  readonly race?: { readonly won: boolean; readonly headline: string; readonly reason?: string };
}

/** Ask once for each game: its badges are news only the first time. */
export function verdictOn(session: Session): Verdict {
  return {
    standing: describeRank(session),
    stars: starsOf(session),
    badges: session.rank ? badgesEarnedBy(session) : [],
    race: session.race?.outcome(),
  };
}

function starSentence({ earned, next }: StarCount): string {
  return `${earned} of ${MOST_STARS} stars${next ? `; the next is at ${next}` : ''}.`;
}

/** For the end of a game in plain mode. A pipe, which stores nothing, is told only of a race. */
export function verdictSentences(session: Session): string[] {
  const outcome = session.race?.outcome();
  const race = outcome ? [`${outcome.headline}.`, ...(outcome.reason ? [outcome.reason] : [])] : [];
  if (!session.storage.stored) return race;
  const { standing, stars, badges } = verdictOn(session);
  return [
    ...race,
    ...[stars && starSentence(stars), standing?.rank, standing?.apart].filter((sentence) => sentence !== undefined),
    ...badges.map((badge) => `New badge: ${badge.title}, in ${badge.tier}. ${lastGoalReached(badge)}`),
  ];
}

/** Where the player stands during play: against the rival, or on the way to the next star. */
export function standingSentence(session: Session): string | undefined {
  const { race, storage, playthrough } = session;
  if (playthrough.status !== 'playing') return undefined;
  if (race)
    return `${race.name} had ${formatNumber(race.rivalScore())} here, and ended on ${countOf(race.rival.playthrough.score, 'point')}.`;
  const stars = storage.stored ? starsOf(session) : undefined;
  return stars && starSentence(stars);
}
