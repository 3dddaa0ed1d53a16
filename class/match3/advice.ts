/** The solver's choices, with reasons in words. */
import type { Board } from './board';
import { Cascade, type StepReport } from './cascade';
import { swapNames, type Swap } from './cells';
import type { HintEvent } from './events';
import { FRUITS, type Special } from './gems';
import { solvePuzzle, strandedFruit } from './puzzle-search';
import type { Rules } from './rules';
import { rateSwaps, type Situation } from './solver';

const BEST_FIRST: readonly Special[] = ['supernova', 'cube', 'star', 'flame'];
const LENGTHS = ['four', 'five', 'six', 'seven', 'eight'];

/** What a swap is sure to do, whatever falls in from above. */
interface Effect {
  readonly after: Board;
  readonly points: number;
  /** Its most striking part, such as "a cube", after a verb for doing it. */
  readonly feat?: readonly [verb: string, object: string];
}

function featOf(steps: readonly StepReport[]): Effect['feat'] {
  const strongest = (specials: readonly { special: Special }[]): Special | undefined =>
    BEST_FIRST.find((kind) => specials.some(({ special }) => special === kind));
  const made = strongest(steps.flatMap((step) => step.made));
  const fired = strongest(steps.flatMap((step) => step.blasts));
  const runs = steps.flatMap((step) => step.runs);
  const longest = Math.max(...runs.map(({ length }) => length));
  if (made && (made !== 'flame' || !fired)) return ['makes', `a ${made}`];
  if (fired) return ['sets off', `a ${fired}`];
  if (longest > 3) return ['makes', `a run of ${LENGTHS[longest - 4]}`];
  if (steps.length > 1) return ['starts', 'a combo'];
  return runs.length > 1 ? ['makes', 'two runs at once'] : undefined;
}

function effectOf(rules: Rules, board: Board, swap: Swap): Effect {
  const steps: StepReport[] = [];
  const cascade = new Cascade(rules);
  const after = board.clone();
  cascade.play(after, swap, undefined, (step) => steps.push(step));
  return { after, points: cascade.points, feat: featOf(steps) };
}

/** The best that the next swap is sure of. */
function followUp(rules: Rules, board: Board): Effect | undefined {
  const effects = board
    .findSwaps()
    .list()
    .map((swap) => effectOf(rules, board, swap));
  return effects.filter(({ feat }) => feat).sort((a, b) => b.points - a.points)[0];
}

/** Why `swap` is good, or better than `rival`, in words that complete "That swap …". */
export function reasonFor({ rules, board, swapsLeft, shufflesLeft }: Situation, swap: Swap, rival?: Swap): string {
  const own = effectOf(rules, board, swap);
  const other = rival === undefined ? undefined : effectOf(rules, board, rival);
  const differs = (a?: Effect, b?: Effect): boolean => a?.feat?.join() !== b?.feat?.join();
  if (own.feat && differs(own, other) && own.points >= (other?.points ?? 0)) return own.feat.join(' ');
  if (swapsLeft !== 1) {
    if (other && own.after.specials.size > other.after.specials.size && !own.feat) return 'saves a special for later';
    const next = followUp(rules, own.after);
    const otherNext = other && followUp(rules, other.after);
    if (next?.feat && differs(next, otherNext) && next.points >= (otherNext?.points ?? 0)) {
      const [verb, object] = next.feat;
      return verb === 'sets off' ? `lines up ${object} to go off` : `sets up ${object}`;
    }
  }
  if (other && own.points > other.points) return 'scores more at once';
  if (swapsLeft === 1) return 'has the best chance of a combo';
  const roomier = !other || own.after.findSwaps().size > other.after.findSwaps().size;
  return roomier && shufflesLeft !== null ? 'keeps swaps in hand' : 'leads to better swaps later';
}

/** Why a puzzle's board cannot be emptied. */
export function whyLost(board: Board): string {
  const fruit = strandedFruit(board);
  if (fruit !== undefined) return `too few ${FRUITS[fruit - 1].plural} are left to make a run`;
  return board.findSwaps().size === 0 ? 'no swap is left' : 'every order of swaps leaves gems behind';
}

/** The board must have a swap, unless it is a puzzle's. */
export function hintFor(situation: Situation): HintEvent {
  const hint = (swap: Swap, reason: string): HintEvent => ({ type: 'hint', swap: swapNames(swap), reason });
  if (situation.rules.refills) {
    const [{ swap }] = rateSwaps(situation);
    return hint(swap, reasonFor(situation, swap));
  }
  const { board } = situation;
  const solution = solvePuzzle(board);
  if (solution === 'lost') return { type: 'hint', swap: null, reason: whyLost(board) };
  if (solution === 'unknown') return hint(board.findSwaps().at(0), 'is legal; the board is too large to solve');
  const [swap, ...rest] = solution;
  return hint(swap, rest.length === 0 ? 'clears the board' : `leads to a clear board in ${solution.length} swaps`);
}
