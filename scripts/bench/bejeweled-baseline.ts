/** What the engine is measured against: `basic`, played at random, as one would first write it on a flat array. */
import { Random } from '../../class/random';

const SIDE = 8;
const CELLS = SIDE * SIDE;
const FRUITS = 7;
const GAP = 0;

/** Whether a cell is in a run along one line, on which it has this `place` and its neighbours are `stride` apart. */
function isInLine(gems: number[], cell: number, stride: number, place: number): boolean {
  const fruit = gems[cell];
  const before = place > 0 && gems[cell - stride] === fruit;
  if (before && place > 1 && gems[cell - 2 * stride] === fruit) return true;
  if (place === SIDE - 1 || gems[cell + stride] !== fruit) return false;
  return before || (place < SIDE - 2 && gems[cell + 2 * stride] === fruit);
}

function isMatched(gems: number[], cell: number): boolean {
  return isInLine(gems, cell, 1, cell & 7) || isInLine(gems, cell, SIDE, cell >> 3);
}

function trade(gems: number[], cell: number, other: number): void {
  const gem = gems[cell];
  gems[cell] = gems[other];
  gems[other] = gem;
}

function wouldMatch(gems: number[], cell: number, other: number): boolean {
  if (gems[cell] === gems[other]) return false;
  trade(gems, cell, other);
  const matches = isMatched(gems, cell) || isMatched(gems, other);
  trade(gems, cell, other);
  return matches;
}

/** The two cells of each swap, one pair after another. */
function swapsIn(gems: number[]): number[] {
  const pairs: number[] = [];
  for (let cell = 0; cell < CELLS; cell++) {
    if ((cell + 1) % SIDE !== 0 && wouldMatch(gems, cell, cell + 1)) pairs.push(cell, cell + 1);
    if (cell + SIDE < CELLS && wouldMatch(gems, cell, cell + SIDE)) pairs.push(cell, cell + SIDE);
  }
  return pairs;
}

/** Plays one step, and says whether there was one. */
function step(gems: number[], random: Random): boolean {
  const matched: number[] = [];
  for (let cell = 0; cell < CELLS; cell++) if (isMatched(gems, cell)) matched.push(cell);
  // From the top down, so that closing one hole never moves another.
  for (let hole of matched) {
    for (; hole >= SIDE; hole -= SIDE) gems[hole] = gems[hole - SIDE];
    gems[hole] = 1 + random.below(FRUITS);
  }
  return matched.length > 0;
}

function newGems(random: Random): number[] {
  const gems = new Array<number>(CELLS).fill(GAP);
  for (let cell = 0; cell < CELLS; cell++)
    while (gems[cell] === GAP || isMatched(gems, cell)) gems[cell] = 1 + random.below(FRUITS);
  return gems;
}

export function playBaseline(games: number): { meanMoves: number; movesPerSecond: number } {
  const random = new Random('baseline');
  const began = performance.now();
  let moves = 0;
  for (let game = 0; game < games; game++) {
    const gems = newGems(random);
    for (let pairs = swapsIn(gems); pairs.length > 0; pairs = swapsIn(gems), moves++) {
      const chosen = 2 * random.below(pairs.length / 2);
      trade(gems, pairs[chosen], pairs[chosen + 1]);
      while (step(gems, random));
    }
  }
  return { meanMoves: moves / games, movesPerSecond: (1000 * moves) / (performance.now() - began) };
}
