/** The daily's stars, which are measured against what the built-in players make of the same deal. */
import { openingOf, type Deal } from '../../../class/match3/deal';
import type { BejeweledView } from '../../../class/match3/events';
import type { Position } from '../../../class/match3/rules/position';
import { POLICIES, type Policy } from '../../../class/match3/solver/policies';
import { rateSwaps } from '../../../class/match3/solver/solver';
import { Random } from '../../../class/random';
import type { Stars } from '../../features/daily/part';

/** One game is mostly luck, and the quick players can afford many. */
const GAMES = 12;
/** A record may claim to be a daily under rules that never end. */
const MOST_SWAPS = 100;
const ROUNDED_TO = 100;

const known = new WeakMap<Deal, number[]>();

const solverGames = new WeakMap<Deal, Position>();

/** Plays one more swap of the solver's game, so that keys are heard in between. Gives its score once it is over. */
export function solverScore(deal: Deal): number | undefined {
  const position = solverGames.get(deal) ?? openingOf(deal);
  solverGames.set(deal, position);
  const { legal, swapsLeft, tally } = position;
  if (legal.size === 0 || swapsLeft === 0 || tally.swaps === MOST_SWAPS) return tally.score;
  position.play(rateSwaps(position)[0].swap);
  return undefined;
}

function meanScore(deal: Deal, choose: Policy): number {
  const random = new Random(`stars ${deal.seed}`);
  let total = 0;
  for (let game = 0; game < GAMES; game++) {
    const position = openingOf(deal);
    while (position.status === 'playing' && position.legal.size > 0 && position.tally.swaps < MOST_SWAPS)
      position.play(choose(position, random));
    total += position.tally.score;
  }
  return total / GAMES;
}

function steps(deal: Deal): readonly number[] | undefined {
  const solver = known.has(deal) ? undefined : solverScore(deal);
  if (solver === undefined) return known.get(deal);
  const [random, greedy] = [meanScore(deal, POLICIES.random), meanScore(deal, POLICIES.greedy)];
  // The solver plays once, and may be very lucky or unlucky.
  const fifth = Math.min(2 * greedy, Math.max(1.5 * greedy, solver));
  const wanted = [0.5 * random, 0.8 * random, (3 * random + greedy) / 4, 1.1 * greedy, fifth];
  let last = 0;
  known.set(
    deal,
    wanted.map((score) => (last = Math.max(last + ROUNDED_TO, Math.round(score / ROUNDED_TO) * ROUNDED_TO))),
  );
  return known.get(deal);
}

export const stars: Stars<Deal, BejeweledView> = { steps };
