/** Two fruits fill the two pans of a scale. If one gets too far ahead, the scale tips. */
import * as v from 'valibot';
import type { Board } from '../board/board';
import { fruitNamed, gemOf } from '../board/gems';
import type { BejeweledEvent, EndReason } from '../events';
import type { Position } from '../rules/position';
import { fruitSchema, whole, type Mechanic, type MechanicState, type Step } from './mechanic';

export interface BalanceRules {
  /** The letters of the fruit for the left pan and the right. */
  readonly fruits: readonly [string, string];
  /** The greatest difference that the scale bears once a swap has settled. */
  readonly bears: number;
}

type Pans = readonly [number, number];

export interface Types {
  numbers: BalanceRules;
  fields: { scale: BalanceRules & { pans: Pans } };
  event: { type: 'weigh'; pans: Pans; points: number } | { type: 'tip'; fruit: string };
  ending: 'tipped';
}

const POINTS = 30;
/** What the solver would give for a gem in either pan, to level a scale at its limit, and to keep it from tipping. */
const WORTH = { gem: 150, lean: 2000, tip: 20_000 };

const leanOf = ([left, right]: Pans): number => Math.abs(left - right);

class Balance implements MechanicState {
  constructor(
    private readonly rules: BalanceRules,
    private pans: Pans,
    public ended: EndReason | null,
    public points = 0,
  ) {}

  get progress(): number {
    return Math.min(this.pans[0], this.pans[1]);
  }

  clone(): Balance {
    return new Balance(this.rules, this.pans, this.ended, this.points);
  }

  onStep({ cleared }: Step, board: Board, events?: BejeweledEvent[]): void {
    const [left, right] = this.rules.fruits.map((fruit) => cleared.and(board.cellsOf(gemOf(fruit))).size);
    if (left + right === 0) return;
    const points = POINTS * (left + right);
    this.pans = [this.pans[0] + left, this.pans[1] + right];
    this.points += points;
    events?.push({ type: 'weigh', pans: this.pans, points });
  }

  afterSwap(position: Position, _random: unknown, events?: BejeweledEvent[]): void {
    if (leanOf(this.pans) <= this.rules.bears) return;
    this.ended = 'tipped';
    // Another mechanic may just have won the quest.
    if (position.goal.isMet?.(position)) return;
    events?.push({ type: 'tip', fruit: this.rules.fruits[this.pans[0] > this.pans[1] ? 0 : 1] });
  }

  view(): Types['fields'] {
    const { fruits, bears } = this.rules;
    return { scale: { fruits: [...fruits], bears, pans: [...this.pans] } };
  }

  worth(): number {
    const lean = leanOf(this.pans) / this.rules.bears;
    return WORTH.gem * (this.pans[0] + this.pans[1]) - (lean > 1 ? WORTH.tip : WORTH.lean * lean ** 3);
  }

  merits(_before: Board, _after: Board, events: readonly BejeweledEvent[]): string[] {
    const { pans } = events.findLast((event) => event.type === 'weigh') ?? {};
    if (!pans) return leanOf(this.pans) > this.rules.bears / 2 ? ['adds nothing to the heavier pan'] : [];
    const added = this.rules.fruits.flatMap((fruit, side) => {
      const count = pans[side] - this.pans[side];
      const { name, plural } = fruitNamed(fruit);
      return count > 0 ? `${count} ${count === 1 ? name : plural}` : [];
    });
    return [...(leanOf(pans) < leanOf(this.pans) ? ['evens the scale'] : []), `weighs in ${added.join(' and ')}`];
  }
}

export const balance: Mechanic<Types> = {
  numbers: { fruits: ['S', 'K'], bears: 12 },
  stakes: 8,
  schema: () => v.object({ fruits: v.tuple([fruitSchema(), fruitSchema()]), bears: whole(1, 99) }),
  start: (rules, _board, _random, view) =>
    new Balance(view?.scale ?? rules, view?.scale?.pans ?? [0, 0], view?.ended === 'tipped' ? 'tipped' : null),
};
