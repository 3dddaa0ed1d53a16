/** Rates swaps for a board that is shared: by what each scores, less what it leaves. It sees no refills. */
import { Random } from '../../random';
import type { Swap } from '../board/cells';
import { Refill } from '../board/refill';
import { SwapSet } from '../board/swap-set';
import type { Step } from '../mechanics/mechanic';
import { Cascade } from '../rules/cascade';
import type { Position } from '../rules/position';
import { adviceFor, type Advice, type Adviser } from '../solver/advice';
import type { Rating } from '../solver/solver';

/** All that a player may go by. */
export type Table = Pick<Position, 'rules' | 'board' | 'legal'>;

export interface Outlook {
  /** False in the game's last turn, when it no longer matters what is left. */
  readonly hasReply: boolean;
  /** In a race, the points that this player and the other still need. */
  readonly needs?: readonly [own: number, other: number];
}

/** The refills to imagine for each swap. A crowded board gets fewer, so as to keep to about so many positions. */
export interface Effort {
  readonly refills: number;
  readonly positions: number;
}

interface ReplyRating extends Rating {
  readonly goesAgain: boolean;
  /** What it scores, and the worth of the best swap after it, on average. */
  readonly points: number;
  readonly leaves: number;
}

/** In points. */
const WORTH = { extraSwap: 220, race: 3000 };
/** An adviser glances at every swap, and then looks harder at the best few. */
const ADVISER = { glance: { refills: 12, positions: 2000 }, look: { refills: 64, positions: 3500 }, finalists: 4 };

export const earnsAnother = ({ step, made }: Pick<Step, 'step'> & { made: readonly unknown[] }): boolean =>
  step === 1 && made.length > 0;

/** The best first. */
export function weighReplies(
  { rules, board, legal }: Table,
  effort: Effort,
  outlook: Outlook,
  swaps = legal.list(),
): ReplyRating[] {
  const { hasReply, needs: [ownNeed, otherNeed] = [Infinity, Infinity] } = outlook;
  const [cascade, after, trial, replies] = [new Cascade(rules), board.clone(), board.clone(), new SwapSet()];
  const refills = Math.min(effort.refills, Math.ceil(effort.positions / (swaps.length * legal.size)));
  const imagined = new Refill(new Random('imagined'), rules.fruits);

  const bestSureSwap = (need: number): number => {
    after.findSwaps(replies);
    let best = 0;
    for (let index = 0; index < replies.size; index++) {
      cascade.play(trial.copy(after), replies.at(index));
      const { points, specialsMade } = cascade;
      best = Math.max(best, points >= need ? WORTH.race : points + (specialsMade > 0 ? WORTH.extraSwap : 0));
    }
    return best;
  };

  const rate = (swap: Swap): ReplyRating => {
    let goesAgain = false;
    cascade.play(after.copy(board), swap, undefined, (step) => (goesAgain ||= earnsAnother(step)));
    const refill = imagined.clone();
    let [worth, points, leaves] = [0, 0, 0];
    for (let sample = 0; sample < refills; sample++) {
      cascade.play(after.copy(board), swap, refill);
      const scored = cascade.points;
      const next = bestSureSwap(goesAgain ? ownNeed - scored : otherNeed);
      const prospect = goesAgain ? next - (hasReply ? WORTH.extraSwap : 0) : hasReply ? -next : 0;
      worth += scored + (scored >= ownNeed ? 2 * WORTH.race : prospect);
      points += scored;
      leaves += next;
    }
    return { swap, plan: [], goesAgain, worth: worth / refills, points: points / refills, leaves: leaves / refills };
  };

  return swaps.map(rate).sort((a, b) => b.worth - a.worth);
}

/** The swaps that drop out are rated by how far they then trailed the eventual best. */
function weighTwice(table: Table, outlook: Outlook): ReplyRating[] {
  const rough = weighReplies(table, ADVISER.glance, outlook);
  const finalists = rough.splice(0, ADVISER.finalists);
  const fine = weighReplies(
    table,
    ADVISER.look,
    outlook,
    finalists.map(({ swap }) => swap),
  );
  const shift = fine[0].worth - (finalists.find(({ swap }) => swap === fine[0].swap) as ReplyRating).worth;
  return [...fine, ...rough.map((rating) => ({ ...rating, worth: rating.worth + shift }))].sort(
    (a, b) => b.worth - a.worth,
  );
}

export function offersSpecial({ rules, board }: Pick<Table, 'rules' | 'board'>): boolean {
  const cascade = new Cascade(rules);
  const swaps = board.findSwaps().list();
  return swaps.some((swap) => (cascade.play(board.clone(), swap), cascade.specialsMade > 0));
}

function leavesSpecial({ rules, board }: Table, swap: Swap): boolean {
  const after = board.clone();
  new Cascade(rules).play(after, swap);
  return offersSpecial({ rules, board: after });
}

/** For hints and the review. `other` is what the other player is called. */
export function adviserForTwo(outlook: Outlook, other: string): Adviser {
  let ratings: ReplyRating[] = [];
  const advise = (position: Position, best: ReplyRating, played?: ReplyRating): Advice => {
    if (best.goesAgain && !played?.goesAgain) return { reason: 'earns another swap' };
    if (best.goesAgain)
      return { reason: best.points > (played?.points ?? 0) ? 'scores more' : 'sets up a better swap' };
    // A hint is held against the swap that scores most, which is the one that a player would think of.
    const rival = played ?? ratings.reduce((most, each) => (each.points > most.points ? each : most));
    const isCautious = outlook.hasReply && rival.leaves - best.leaves > best.points - rival.points;
    if (!isCautious) return best.swap === rival.swap ? { reason: 'scores most' } : adviceFor(position, best, rival);
    const isDenial = leavesSpecial(position, rival.swap) && !leavesSpecial(position, best.swap);
    return { reason: isDenial ? `leaves ${other} no special to make` : `leaves less for ${other}` };
  };
  return { rate: (position) => (ratings = weighTwice(position, outlook)), advise };
}
