/** Counts the gems that are cleared: all of them, or those of one fruit. */
import * as v from 'valibot';
import type { Board } from '../board/board';
import { fruitNamed, gemOf } from '../board/gems';
import type { BejeweledEvent } from '../events';
import { fruitSchema, type Mechanic, type MechanicState, type Step } from './mechanic';

export interface Types {
  /** A fruit's letter, or null for any gem. */
  numbers: { readonly fruit: string | null };
  fields: { harvest: { fruit: string | null; picked: number } };
  /** `picked` is the game's total. */
  event: { type: 'pick'; count: number; picked: number };
  ending: never;
}

class Harvest implements MechanicState {
  readonly ended = null;
  readonly points = 0;

  constructor(
    private readonly fruit: string | null,
    public progress: number,
  ) {}

  clone(): Harvest {
    return new Harvest(this.fruit, this.progress);
  }

  onStep({ cleared }: Step, board: Board, events?: BejeweledEvent[]): void {
    const count = (this.fruit ? cleared.and(board.cellsOf(gemOf(this.fruit))) : cleared).size;
    this.progress += count;
    if (count > 0) events?.push({ type: 'pick', count, picked: this.progress });
  }

  view(): Types['fields'] {
    return { harvest: { fruit: this.fruit, picked: this.progress } };
  }

  /** Its count matters only to a quest, which weighs that itself. */
  worth(): number {
    return 0;
  }

  merits(_before: Board, _after: Board, events: readonly BejeweledEvent[]): string[] {
    const count = events.reduce((sum, event) => sum + (event.type === 'pick' ? event.count : 0), 0);
    if (!this.fruit) return count > 4 ? [`clears ${count} gems`] : [];
    const { name, plural } = fruitNamed(this.fruit);
    return count > 0 ? [`picks ${count} ${count === 1 ? name : plural}`] : [];
  }
}

export const harvest: Mechanic<Types> = {
  numbers: { fruit: null },
  stakes: 5,
  schema: () => v.object({ fruit: v.nullable(fruitSchema()) }),
  start: (rules, _board, _random, view) => new Harvest((view?.harvest ?? rules).fruit, view?.harvest?.picked ?? 0),
};
