/** The solver's choices, with reasons in words. */
import type { Board } from '../board/board';
import type { Swap } from '../board/cells';
import { Cascade, type StepReport } from '../rules/cascade';
import type { Special } from '../board/gems';
import type { Position } from '../rules/position';
import type { Rating, Situation } from './solver';

const BEST_FIRST: readonly Special[] = ['supernova', 'cube', 'star', 'flame'];
const LENGTHS = ['four', 'five', 'six', 'seven', 'eight'];

export interface Advice {
  /** Completes "That swap …". */
  readonly reason: string;
  /** The further swaps that the reason counts on. */
  readonly followUps?: readonly Swap[];
}

/** How swaps are rated, the best first, and why one of those ratings is good, or better than `rival`. */
export interface Adviser {
  rate(position: Position): Rating[];
  advise(position: Position, best: Rating, rival?: Rating): Advice;
}

/** The most striking thing that a swap does, such as ['makes', 'a cube']. */
type Highlight = readonly [verb: string, object: string];

/** What a swap is sure to do, whatever falls in from above. */
interface Effect {
  readonly after: Board;
  readonly points: number;
  readonly highlight?: Highlight;
  /** How many swaps come before it. */
  readonly delay: number;
}

function highlightOf(steps: readonly StepReport[]): Highlight | undefined {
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

/** The effect of a swap, and then of each follow-up in its plan. */
function effectsOf({ rules, board }: Situation, { swap, plan }: Rating): Effect[] {
  const cascade = new Cascade(rules);
  let after = board;
  return [swap, ...plan].map((played, delay) => {
    const steps: StepReport[] = [];
    after = after.clone();
    cascade.play(after, played, undefined, (step) => steps.push(step));
    return { after, points: cascade.points, highlight: highlightOf(steps), delay };
  });
}

function describeHighlight([verb, object]: Highlight, delay: number): string {
  if (delay === 0) return `${verb} ${object}`;
  if (verb === 'sets off')
    return delay === 1 ? `lines up ${object} to go off` : `${verb} ${object} in ${delay + 1} swaps`;
  return delay === 1 ? `sets up ${object}` : `leads to ${object} in ${delay + 1} swaps`;
}

/** Why a swap is good, or better than `rival`. */
export function adviceFor(situation: Situation, rating: Rating, rival?: Rating): Advice {
  const effects = effectsOf(situation, rating);
  const rivals = rival ? effectsOf(situation, rival) : [];
  const [own] = effects;
  const other = rivals.at(0);
  if (
    other?.highlight?.[0] === 'sets off' &&
    own.points < other.points &&
    own.after.specials.size > other.after.specials.size
  )
    return { reason: `saves ${other.highlight[1]} for a better moment` };

  const isMatched = ({ highlight, delay, points }: Effect): boolean =>
    rivals.some(
      (effect) => effect.highlight?.join() === highlight?.join() && effect.delay <= delay && effect.points >= points,
    );
  // What happens sooner is easier to see, so a later highlight must be much larger to be the one named.
  const weight = ({ points, delay }: Effect): number => points / (1 + delay);
  const best = effects
    .filter((effect) => effect.highlight && !isMatched(effect))
    .sort((a, b) => weight(b) - weight(a))
    .at(0);
  if (best?.highlight)
    return { reason: describeHighlight(best.highlight, best.delay), followUps: rating.plan.slice(0, best.delay) };

  if (other && own.points > other.points) return { reason: 'scores more at once' };
  if (situation.swapsLeft === 1) return { reason: 'has the best chance of a combo' };
  const isRoomier = !other || own.after.findSwaps().size > other.after.findSwaps().size;
  return { reason: isRoomier ? 'keeps more swaps open' : 'has better odds of a combo' };
}
