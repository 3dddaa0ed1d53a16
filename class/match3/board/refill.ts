import { Random } from '../../random';
import { gemOf } from './gems';

/** Where new gems come from: any that were written down beforehand, and then chance. */
export class Refill {
  constructor(
    readonly random: Random,
    readonly fruits: number,
    private readonly letters = '',
    private used = 0,
  ) {}

  next(): number {
    return this.used < this.letters.length ? gemOf(this.letters[this.used++]) : 1 + this.random.below(this.fruits);
  }

  clone(): Refill {
    return new Refill(new Random(this.random.state), this.fruits, this.letters, this.used);
  }
}
