import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Spreads text over 32 bits: FNV-1a, then MurmurHash3's finaliser, so that "1" and "2" are unrelated. */
function hash32(text: string, salt: number): number {
  let hash = 0x811c9dc5 ^ Math.imul(salt + 1, 0x9e3779b9);
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/** A short name for any text, always the same, and safe in a file name. */
export function fingerprint(text: string): string {
  return [0, 1].map((salt) => (hash32(text, salt) >>> 0).toString(36).padStart(7, '0').slice(-5)).join('');
}

/** The seed of the game that follows the one dealt from `seed`. */
export function nextSeed(seed: string): string {
  return fingerprint(`after ${seed}`);
}

/** Seeded random numbers. Records depend on the exact stream, which a spec pins. */
export class Random {
  private readonly generator: { next(): number; getState(): readonly number[] };

  /** Takes any text as a seed, or the `state` of another Random to carry on from there. */
  constructor(seed: string | readonly number[]) {
    const state = typeof seed === 'string' ? [0, 1, 2, 3].map((salt) => hash32(seed, salt)) : seed;
    this.generator = xoroshiro128plusFromState(state);
  }

  get state(): readonly number[] {
    return this.generator.getState();
  }

  /** A whole number from 0 up to, but not including, `limit`. The bias is below `limit` / 2³². */
  below(limit: number): number {
    return (((this.generator.next() >>> 0) / 0x100000000) * limit) | 0;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  /** A copy of `items` in random order. */
  shuffled<Item>(items: readonly Item[]): Item[] {
    const copy = [...items];
    for (let last = copy.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const moved = copy[last];
      copy[last] = copy[other];
      copy[other] = moved;
    }
    return copy;
  }
}
