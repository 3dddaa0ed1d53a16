import type { Random } from '../../random';
import type { Board } from '../board/board';
import type { Swap } from '../board/cells';
import type { BejeweledEvent, EndReason } from '../events';
import type { Position } from '../rules/position';
import type { MechanicFields } from '.';
import type { MechanicState, Step } from './mechanic';

/** Several mechanics that act as one, each in its turn. */
export class CombinedMechanics implements MechanicState {
  /** `aim` is the place among them of the one whose progress counts. */
  constructor(
    private readonly parts: readonly MechanicState[],
    private readonly aim = 0,
  ) {}

  get progress(): number | undefined {
    return this.parts[this.aim].progress;
  }

  get points(): number {
    return this.sum(({ points }) => points);
  }

  get ended(): EndReason | null {
    return this.parts.find(({ ended }) => ended)?.ended ?? null;
  }

  get multiplier(): number {
    return this.parts.reduce((product, { multiplier = 1 }) => product * multiplier, 1);
  }

  get addedSwaps(): number {
    return this.sum(({ addedSwaps = 0 }) => addedSwaps);
  }

  get deadline(): number | undefined {
    return this.parts.flatMap(({ deadline }) => deadline ?? []).sort((a, b) => a - b)[0];
  }

  clone(): CombinedMechanics {
    return new CombinedMechanics(
      this.parts.map((part) => part.clone()),
      this.aim,
    );
  }

  onExchange(swap: Swap): void {
    for (const part of this.parts) part.onExchange?.(swap);
  }

  onStep(step: Step, board: Board, events?: BejeweledEvent[]): void {
    for (const part of this.parts) part.onStep(step, board, events);
  }

  afterSwap(position: Position, random: Random, events?: BejeweledEvent[]): void {
    for (const part of this.parts) if (!this.ended) part.afterSwap?.(position, random, events);
  }

  expire(random: Random, events?: BejeweledEvent[]): void {
    const { deadline } = this;
    for (const part of this.parts) if (part.deadline === deadline) part.expire?.(random, events);
  }

  view(board: Board): MechanicFields {
    return Object.assign({}, ...this.parts.map((part) => part.view(board))) as MechanicFields;
  }

  worth(position: Position): number {
    return this.sum((part) => part.worth(position));
  }

  merits(before: Board, after: Board, events: readonly BejeweledEvent[]): string[] {
    return this.parts.flatMap((part) => part.merits(before, after, events));
  }

  private sum(amountOf: (part: MechanicState) => number): number {
    return this.parts.reduce((sum, part) => sum + amountOf(part), 0);
  }
}
