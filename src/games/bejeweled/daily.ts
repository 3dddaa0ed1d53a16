/** The daily's par: what the solver scores on the same deal. */
import { openingOf, type Deal } from '../../../class/match3/deal';
import type { BejeweledView } from '../../../class/match3/events';
import type { Position } from '../../../class/match3/rules/position';
import { rateSwaps } from '../../../class/match3/solver/solver';
import { countOf } from '../../text/format';

/** A record may claim to be a daily under rules that never end. */
const MOST_SWAPS = 100;

/** The solver's games, which can be played a swap at a time between keys. */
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

export function share(_view: BejeweledView, score: number): string {
  return countOf(score, 'point');
}
