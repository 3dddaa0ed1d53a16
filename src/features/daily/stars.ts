/** The stars that a game earns, in the daily and outside it. */
import type { Game } from '../../contract/game';
import type { Player } from '../../player/player';
import type { LoadedGame } from '../../session/loaded-game';
import { makeSetup } from '../../session/setup';
import type { Result } from '../../store/results';
import { formatNumber } from '../../text/format';
import { MOST_STARS, type StarCount } from '../../ui/awards';
import { dailyRequest } from './attempt';
import type { Stars } from './part';

function stepsOf(stars: Stars<unknown, unknown>, deal: unknown, date: string): readonly number[] {
  for (;;) {
    const steps = stars.steps(deal, date);
    if (steps) return steps;
  }
}

/** Gives nothing outside the daily. Unless it `waits`, it also gives nothing while the steps are being worked out. */
export function starsOf({ game, header, playthrough }: LoadedGame, waits = true): StarCount | undefined {
  const { daily: date, deal } = header;
  const stars = game.daily?.stars;
  if (!date || !stars) return undefined;
  const steps = waits ? stepsOf(stars, deal, date) : stars.steps(deal, date);
  if (!steps) return undefined;
  const open = stars.fifth?.isMet(playthrough.view()) === false ? steps.slice(0, -1) : steps;
  const earned = open.filter((step) => playthrough.score >= step).length;
  const condition = earned === MOST_STARS - 1 && stars.fifth ? ` ${stars.fifth.words}` : '';
  const isAsked = earned < (playthrough.status === 'playing' ? open : steps).length;
  return { earned, next: isAsked ? formatNumber(steps[earned]) + condition : undefined };
}

/** A result from before there were stars gets those that its score alone proves. */
export function starsOfResult(player: Player, game: Game, { daily, score, seed }: Result): number {
  const stars = game.daily?.stars;
  if (!daily || !stars || daily.stars !== undefined) return daily?.stars ?? 0;
  const deal = makeSetup(player, { ...dailyRequest(game, daily.date), plain: false }).deal(seed);
  return stepsOf(stars, deal, daily.date)
    .slice(0, stars.fifth ? -1 : undefined)
    .filter((step) => score >= step).length;
}

/** What a score is worth under a mode's usual rules. Gives nothing for a mode with no stars. */
export function starsInMode(game: Game, mode: string, score: number): StarCount | undefined {
  const steps = game.daily?.modeStars?.[mode];
  if (!steps) return undefined;
  const earned = steps.filter((step) => score >= step).length;
  return { earned, next: earned < steps.length ? formatNumber(steps[earned]) : undefined };
}

export function starRow(earned: number): string {
  return '★'.repeat(earned) + '☆'.repeat(MOST_STARS - earned);
}
