/** The daily's par: what the solver scores on the same deal. */
import { openingOf, type Deal } from '../../../class/match3/deal';
import type { BejeweledView } from '../../../class/match3/events';
import type { Position } from '../../../class/match3/rules/position';
import { rateSwaps } from '../../../class/match3/solver/solver';
import { formatNumber } from '../../text/format';

const SQUARES = 10;
/** A record may claim to be a daily under rules that never end. */
const MOST_SWAPS = 100;

/** The solver's games, which the scene plays a swap at a time and the share line finishes if need be. */
const solverGames = new WeakMap<Deal, Position>();

/** Plays one more swap of the solver's game. Gives the par once that game is over. */
export function workOnPar(deal: Deal): number | undefined {
  const position = solverGames.get(deal) ?? openingOf(deal);
  solverGames.set(deal, position);
  const { legal, swapsLeft, tally } = position;
  if (legal.size === 0 || swapsLeft === 0 || tally.swaps === MOST_SWAPS) return tally.score;
  position.play(rateSwaps(position)[0].swap);
  return undefined;
}

export function parOf(deal: Deal): number {
  for (;;) {
    const par = workOnPar(deal);
    if (par !== undefined) return par;
  }
}

export function shareOfPar(score: number, par: number): string {
  return `${Math.round((100 * score) / Math.max(1, par))}%`;
}

export function share(_view: BejeweledView, score: number, deal: Deal): string {
  const par = parOf(deal);
  const full = Math.min(SQUARES, Math.round((SQUARES * score) / Math.max(1, par)));
  const bar = '🟦'.repeat(full) + '⬜'.repeat(SQUARES - full) + (score > par ? '💎' : '');
  return `${bar} ${formatNumber(score)} (par ${formatNumber(par)})`;
}
