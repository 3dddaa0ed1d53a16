/**
 * Finds the built-in puzzles, and prints the rows of class/match3/puzzles/list.ts:
 *
 *     npx ts-node scripts/find-puzzles.ts [SEED]
 *
 * A board is built backwards from an empty one, and then explored in full for its par and for how hard it is.
 * A published number keeps its puzzle for good, so new finds go at the end of the list.
 */
import { Board } from '../class/match3/board/board';
import { Cascade } from '../class/match3/rules/cascade';
import { cellAt, LARGEST_SIDE, swapDown, swapRight } from '../class/match3/board/cells';
import { solvePuzzle, strandedFruit } from '../class/match3/puzzles/search';
import { BASIC } from '../class/match3/rules/rules';
import { Random } from '../class/random';

/** Each grade keeps `count` puzzles of its par, spread over those whose chance of a win by luck is within `luck`. */
const GRADES = [
  { par: 2, count: 10, width: 4, fruits: 2, luck: [0.15, 0.67] },
  { par: 3, count: 14, width: 5, fruits: 3, luck: [0.05, 0.34] },
  { par: 4, count: 18, width: 5, fruits: 3, luck: [0.015, 0.13] },
  { par: 5, count: 20, width: 6, fruits: 4, luck: [0.005, 0.05] },
  { par: 6, count: 20, width: 6, fruits: 4, luck: [0.002, 0.02] },
  { par: 7, count: 16, width: 7, fruits: 5, luck: [0.0005, 0.008] },
  { par: 8, count: 12, width: 7, fruits: 6, luck: [0.0002, 0.003] },
  { par: 9, count: 10, width: 8, fruits: 7, luck: [0, 0.001] },
];
const CANDIDATES_PER_PUZZLE = 3;
/** So that a hint is instant from any position. */
const MOST_POSITIONS = 1500;
const TALLEST = 6;

type Grade = (typeof GRADES)[number];
/** Each column's fruit, from the bottom up. */
type Stacks = number[][];

function boardFrom(stacks: Stacks): Board {
  const rows = Math.max(3, ...stacks.map(({ length }) => length));
  return Board.of(Array.from({ length: rows }, (_, row) => stacks.map((stack) => stack[rows - 1 - row] ?? 0)));
}

/** Pushes a run in among the gems, if it would stand on something. */
function withRun(stacks: Stacks, fruit: number, random: Random): Stacks | undefined {
  const length = random.pick([3, 3, 3, 3, 3, 4, 4, 5]);
  const upright = random.below(3) === 0;
  const width = upright ? 1 : length;
  if (width > stacks.length) return undefined;
  const copy = stacks.map((stack) => [...stack]);
  const first = random.below(stacks.length - width + 1);
  const under = copy.slice(first, first + width);
  const height = random.below(Math.min(...under.map((stack) => stack.length)) + 1);
  for (const stack of under) stack.splice(height, 0, ...new Array<number>(upright ? length : 1).fill(fruit));
  return copy.every((stack) => stack.length <= TALLEST) ? copy : undefined;
}

/** Swaps two gems so that no run stands. */
function unswapped(stacks: Stacks, random: Random): Stacks | undefined {
  const board = boardFrom(stacks);
  const swaps = board.gems
    .list()
    .flatMap((cell) => [
      ...(cell % LARGEST_SIDE < board.rows - 1 ? [swapDown(cell)] : []),
      ...(cell < cellAt(0, board.cols - 1) && board.gems.has(cell + cellAt(0, 1)) ? [swapRight(cell)] : []),
    ]);
  for (const swap of random.shuffled(swaps)) {
    const trial = board.clone();
    trial.exchange(swap);
    if (!trial.findRuns())
      return stacks.map((stack, col) => stack.map((_, height) => trial.get(cellAt(board.rows - 1 - height, col))));
  }
  return undefined;
}

function build({ par, width, fruits }: Grade, random: Random): Board | undefined {
  const palette = random.shuffled([1, 2, 3, 4, 5, 6, 7]).slice(0, fruits);
  let stacks: Stacks = Array.from({ length: width }, () => []);
  let swaps = 0;
  for (let tries = 0; swaps < par && tries < 200; tries++) {
    let grown = withRun(stacks, random.pick(palette), random);
    // A second run makes a combo. The last swap needs one, as a lone run has nothing to swap with.
    if (grown && (swaps === 0 || random.below(4) === 0)) grown = withRun(grown, random.pick(palette), random);
    const before = grown && unswapped(grown, random);
    if (before) [stacks, swaps] = [before, swaps + 1];
  }
  return swaps === par && stacks.every(({ length }) => length > 0) ? boardFrom(stacks) : undefined;
}

/** The chance that random swaps win, or nothing if there are too many positions. */
function luckOf(start: Board): number | undefined {
  const cascade = new Cascade(BASIC);
  const known = new Map<string, number>();
  const explore = (board: Board): number => {
    if (board.gems.isEmpty) return 1;
    if (strandedFruit(board) !== undefined || known.size > MOST_POSITIONS) return 0;
    const key = board.fruitKey;
    if (known.has(key)) return known.get(key) as number;
    const swaps = board.findSwaps().list();
    let luck = 0;
    for (const swap of swaps) {
      const next = board.clone();
      cascade.play(next, swap);
      luck += explore(next) / swaps.length;
    }
    known.set(key, luck);
    return luck;
  };
  const luck = explore(start);
  return known.size > MOST_POSITIONS ? undefined : luck;
}

/** From the easiest to the hardest. */
function find(grade: Grade, random: Random): string[] {
  const found = new Map<string, number>();
  while (found.size < grade.count * CANDIDATES_PER_PUZZLE) {
    const board = build(grade, random);
    const luck = board && luckOf(board);
    if (!board || !luck || luck < grade.luck[0] || luck > grade.luck[1] || board.findSwaps().size < 2) continue;
    if (solvePuzzle(board).length === grade.par) found.set(board.layout().board.join(' '), luck);
  }
  const ranked = [...found].sort((a, b) => b[1] - a[1]).map(([rows]) => rows);
  return ranked.filter((_, index) => index % CANDIDATES_PER_PUZZLE === 0);
}

const random = new Random(process.argv[2] ?? 'puzzles');
for (const grade of GRADES) for (const rows of find(grade, random)) console.log(`  [${grade.par}, '${rows}'],`);
