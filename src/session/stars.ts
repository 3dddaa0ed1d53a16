/** The stars that a game of the daily earns. */
import { Random } from '../../class/random';
import type { Game } from '../contract/game';
import type { Stars } from '../contract/lasting';
import type { Result } from '../store/results';
import { formatNumber } from '../text/format';
import type { LoadedGame } from './loaded-game';
import { makeSetup } from './setup';

export const MOST_STARS = 5;

export interface StarCount {
  readonly earned: number;
  /** What the next star asks for, such as "4,200" or "9 with no hint", while it can be had. */
  readonly next?: string;
}

function stepsOf(stars: Stars<unknown, unknown>, deal: unknown): readonly number[] {
  for (;;) {
    const steps = stars.steps(deal);
    if (steps) return steps;
  }
}

/** Gives nothing outside the daily. Unless it `waits`, it also gives nothing while the steps are being worked out. */
export function starsOf({ game, header, playthrough }: LoadedGame, waits = true): StarCount | undefined {
  const stars = header.daily ? game.daily?.stars : undefined;
  const steps = stars && (waits ? stepsOf(stars, header.deal) : stars.steps(header.deal));
  if (!stars || !steps) return undefined;
  const open = stars.fifth?.isMet(playthrough.view()) === false ? steps.slice(0, -1) : steps;
  const earned = open.filter((step) => playthrough.score >= step).length;
  const condition = earned === MOST_STARS - 1 && stars.fifth ? ` ${stars.fifth.words}` : '';
  const isAsked = earned < (playthrough.status === 'playing' ? open : steps).length;
  return { earned, next: isAsked ? formatNumber(steps[earned]) + condition : undefined };
}

/** A result from before there were stars gets those that its score alone proves. */
export function starsOfResult(game: Game, { daily, score, seed }: Result): number {
  const stars = game.daily?.stars;
  if (!daily || !stars || daily.stars !== undefined) return daily?.stars ?? 0;
  const deal = makeSetup({ game, daily: daily.date }).dealer(seed, new Random(`deal ${seed}`));
  return stepsOf(stars, deal)
    .slice(0, stars.fifth ? -1 : undefined)
    .filter((step) => score >= step).length;
}

export function starRow(earned: number): string {
  return '★'.repeat(earned) + '☆'.repeat(MOST_STARS - earned);
}
