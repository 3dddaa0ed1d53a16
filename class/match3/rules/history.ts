import type { Swap } from '../board/cells';
import type { Position } from './position';

/** A swap is replayed in a moment, so a long game need keep few of its positions. */
const SWAPS_PER_COPY = 32;

/** The way back through a game, for undo. */
export class History {
  private readonly swaps: Swap[] = [];
  private readonly copies: Position[] = [];

  get length(): number {
    return this.swaps.length;
  }

  /** Notes a swap that is about to be played in `position`. */
  add(position: Position, swap: Swap): void {
    if (this.length % SWAPS_PER_COPY === 0) this.copies[this.length / SWAPS_PER_COPY] = position.clone();
    this.swaps.push(swap);
  }

  /** Forgets all but the first `length` swaps, of which there must be more, and returns the position after them. */
  rewind(length: number): Position {
    const copy = Math.floor(length / SWAPS_PER_COPY);
    const position = this.copies[copy].clone();
    this.swaps.length = length;
    for (const swap of this.swaps.slice(copy * SWAPS_PER_COPY)) position.play(swap);
    return position;
  }
}
