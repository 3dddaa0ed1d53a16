import type { Swap } from '../board/cells';
import type { Position } from './position';

/** A swap is replayed in a moment, so a long game need keep few of its positions. */
const SWAPS_PER_COPY = 32;

/** The way back through a game, for undo. It never changes, so copies of a game can share it. */
export class History {
  readonly length: number;
  /** The position before its last swap, now and then. */
  private readonly copy?: Position;

  /** Notes a swap that is about to be played in `position`. */
  constructor(
    private readonly earlier: History | undefined,
    position: Position,
    private readonly swap: Swap,
  ) {
    this.length = (earlier?.length ?? 0) + 1;
    if (this.length % SWAPS_PER_COPY === 1) this.copy = position.clone();
  }

  /** The first `length` swaps, of which there must be more, and the position after them. */
  rewound(length: number): { history?: History; position: Position } {
    const steps: History[] = [this];
    for (let last = steps[0]; last.length > length + 1 || !last.copy; steps.push(last)) last = last.earlier as History;
    const position = (steps.at(-1)?.copy as Position).clone();
    const kept = steps.filter((step) => step.length <= length).reverse();
    for (const { swap } of kept) position.play(swap);
    return { history: kept.at(-1) ?? steps.at(-1)?.earlier, position };
  }
}
