/** Stars, measured against the built-in players: in the daily's sprint on the same deal, and elsewhere on many deals. */
import { openingOf, type Deal } from '../../../class/match3/deal';
import type { BejeweledView } from '../../../class/match3/events';
import type { Position } from '../../../class/match3/rules/position';
import { POLICIES, type Policy } from '../../../class/match3/solver/policies';
import { rateSwaps } from '../../../class/match3/solver/solver';
import { Random } from '../../../class/random';
import type { ModeStars, Stars } from '../../features/daily/part';

const LEVELLED = [25_000, 90_000, 150_000, 400_000, 1_000_000];

/** From `npm run bench stars`: random swaps get one or two, and greedy ones about three. A puzzle has its par instead. */
export const modeStars: ModeStars = {
  classic: LEVELLED,
  basic: [1000, 4000, 8000, 15_000, 30_000],
  zen: LEVELLED,
  lightning: [2000, 4000, 8000, 15_000, 30_000],
  sprint: [2000, 3500, 5000, 7500, 11_000],
  butterflies: [1000, 4000, 12_000, 40_000, 100_000],
  poker: [4000, 8000, 13_000, 20_000, 30_000],
  mine: [3500, 7000, 10_000, 16_000, 26_000],
  ice: [5000, 30_000, 100_000, 200_000, 350_000],
};
/** In the daily these end after thirty swaps. */
const DAILY_STEPS: ModeStars = {
  mine: [3000, 4800, 6200, 9000, 13_000],
  butterflies: [1000, 4000, 9000, 15_000, 20_000],
  poker: [4000, 6500, 8500, 12_000, 17_000],
};

/** One game is mostly luck, and the quick players can afford many. */
const GAMES = 12;
/** A record may claim to be a daily under rules that never end. */
const MOST_SWAPS = 100;
const ROUNDED_TO = 100;

/** By the deal as text, since every friend's code deals the day again. */
const known = new Map<string, number[]>();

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

function sprintSteps(deal: Deal): readonly number[] | undefined {
  const key = JSON.stringify(deal);
  const solver = known.has(key) ? undefined : solverScore(deal);
  if (solver === undefined) return known.get(key);
  const [random, greedy] = [meanScore(deal, POLICIES.random), meanScore(deal, POLICIES.greedy)];
  // The solver plays once, and may be very lucky or unlucky.
  const fifth = Math.min(2 * greedy, Math.max(1.5 * greedy, solver));
  const wanted = [0.5 * random, 0.8 * random, (3 * random + greedy) / 4, 1.1 * greedy, fifth];
  let last = 0;
  known.set(
    key,
    wanted.map((score) => (last = Math.max(last + ROUNDED_TO, Math.round(score / ROUNDED_TO) * ROUNDED_TO))),
  );
  return known.get(key);
}

export const stars: Stars<Deal, BejeweledView> = { steps: (deal) => DAILY_STEPS[deal.mode] ?? sprintSteps(deal) };
