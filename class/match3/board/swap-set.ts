import { countBits, nthBit } from './bits';
import { CellSet, firstCell, swapDown, swapRight, type Swap } from './cells';

/** Swaps, as the cells that can go down and the cells that can go right. Counting or picking one builds no list. */
export class SwapSet {
  size = 0;
  private readonly down = new CellSet();
  private readonly right = new CellSet();
  private downInLeft = 0;
  private downInAll = 0;
  private rightInLeft = 0;

  assign(downLeft: number, downRight: number, rightLeft: number, rightRight: number): this {
    this.down.left = downLeft;
    this.down.right = downRight;
    this.right.left = rightLeft;
    this.right.right = rightRight;
    this.downInLeft = countBits(downLeft);
    this.downInAll = this.downInLeft + countBits(downRight);
    this.rightInLeft = countBits(rightLeft);
    this.size = this.downInAll + this.rightInLeft + countBits(rightRight);
    return this;
  }

  copy({ down, right }: SwapSet): void {
    this.assign(down.left, down.right, right.left, right.right);
  }

  has(swap: Swap): boolean {
    const cell = firstCell(swap);
    return (swap === swapDown(cell) ? this.down : this.right).has(cell);
  }

  /** `index` is from 0 up to, but not including, `size`. */
  at(index: number): Swap {
    if (index < this.downInLeft) return swapDown(nthBit(this.down.left, index));
    if (index < this.downInAll) return swapDown(32 + nthBit(this.down.right, index - this.downInLeft));
    const rest = index - this.downInAll;
    if (rest < this.rightInLeft) return swapRight(nthBit(this.right.left, rest));
    return swapRight(32 + nthBit(this.right.right, rest - this.rightInLeft));
  }

  list(): Swap[] {
    const swaps: Swap[] = [];
    for (let index = 0; index < this.size; index++) swaps.push(this.at(index));
    return swaps;
  }
}
