/**
 * Chooses swaps from what the player can see. It is given a board and never the game's own refills, and its effort is
 * counted in positions, so the same board always gets the same answer.
 */
import { Random } from '../random';
import { countBits } from './bits';
import type { Board } from './board';
import { Cascade } from './cascade';
import type { Swap } from './cells';
import type { Half } from './half';
import { Refill } from './refill';
import type { Rules } from './rules';
import { SwapSet } from './swap-set';

/** What the player knows when choosing. A Position is one, but its refills stay out of reach. */
export interface Situation {
  readonly rules: Rules;
  readonly board: Board;
  readonly swapsLeft: number | null;
  readonly shufflesLeft: number | null;
}

export interface Rating {
  readonly swap: Swap;
  /** In points at level 1. Only the differences between the swaps of one board mean anything. */
  readonly worth: number;
  /** The share of imagined refills after which no swap was left. */
  readonly risk: number;
}

export const T = {
  positions: 4000,
  samples: 12,
  depth: 4,
  discount: 0.85,
  floor: 110,
  flame: 130,
  star: 550,
  cube: 650,
  nova: 1800,
  swap: 4,
  pair: 0,
  fade: 4,
  dead: 3000,
  gem: 5,
  crowd: 0,
};

interface Line {
  readonly board: Board;
  readonly gain: number;
  readonly held: number;
}

function heldIn({ flames, stars, cubes }: Half): number {
  if ((flames | stars | cubes) === 0) return 0;
  return (
    T.flame * countBits(flames & ~stars) +
    T.star * countBits(stars & ~flames) +
    T.nova * countBits(flames & stars) +
    T.cube * countBits(cubes)
  );
}

export function rateSwaps({ rules, board, swapsLeft, shufflesLeft }: Situation): Rating[] {
  const cascade = new Cascade(rules);
  const trial = board.clone();
  const legal = new SwapSet();
  const swaps = board.findSwaps().list();
  const left = swapsLeft ?? Infinity;
  const held = (b: Board, played: number): number =>
    (heldIn(b.left) + heldIn(b.right)) * Math.min(1, (left - played) / T.fade);
  const seed = new Random('solver').state;
  const depth = Math.min(T.depth, left - 1);
  const width = Math.max(1, Math.round(T.positions / swaps.length / Math.max(1, depth - 1) / 8));
  return swaps
    .map((swap) => {
      const refill = new Refill(new Random(seed), rules.fruits);
      let total = 0;
      let dead = 0;
      for (let sample = 0; sample < T.samples; sample++) {
        cascade.play(trial.copy(board), swap, refill);
        total += cascade.points + held(trial, 1);
        if (left > 1)
          total +=
            T.pair *
            (countBits(trial.left.sameDown) +
              countBits(trial.right.sameDown) +
              countBits(trial.left.sameRight) +
              countBits(trial.right.sameRight));
        const { size } = trial.findSwapsAfterRuns(legal);
        if (left > 1) total += T.swap * size;
        if (shufflesLeft !== null) total -= T.dead / (1 + size) ** 2;
        if (size === 0) dead++;
      }
      cascade.play(trial.copy(board), swap);
      let crowd = 0;
      for (let f = 1; f <= rules.fruits; f++)
        crowd += (trial.cellsOf(f).size - (64 - cascade.gems) / rules.fruits) ** 2;
      total += T.samples * T.crowd * crowd * Math.min(1, (left - 1) / 8);
      let beam: Line[] = [{ board: trial.clone(), gain: 0, held: held(trial, 1) }];
      let best = 0;
      for (let ply = 1, weight = T.discount; ply <= depth; ply++, weight *= T.discount) {
        const next: Line[] = [];
        for (const line of beam) {
          line.board.findSwaps(legal);
          for (let index = 0; index < legal.size; index++) {
            cascade.play(trial.copy(line.board), legal.at(index));
            const now = held(trial, ply + 1);
            const gain = line.gain + weight * (cascade.points + T.gem * cascade.gems + now - line.held - T.floor);
            if (gain > best) best = gain;
            if (ply === depth || (next.length === width && gain <= next[width - 1].gain)) continue;
            const kept = next.length === width ? (next.pop() as Line).board.copy(trial) : trial.clone();
            let place = next.length;
            for (; place > 0 && next[place - 1].gain < gain; place--) next[place] = next[place - 1];
            next[place] = { board: kept, gain, held: now };
          }
        }
        beam = next;
      }
      return { swap, worth: total / T.samples + best, risk: dead / T.samples };
    })
    .sort((a, b) => b.worth - a.worth);
}
