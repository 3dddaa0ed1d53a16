import { ahead, assigned, behind, dropped, exchanged, Rows, spread, Step, withAllAbove, withoutLowest } from './bits';
import { Bits, type Gem } from './gems';
import type { Refill } from './refill';

/**
 * Four columns of a board, as one word for each of a gem's eight bits. Runs and swaps are found from which cells
 * hold the same fruit as which neighbour, so their cost does not depend on how many fruits there are.
 */
export class ColumnBitplanes {
  fruit1 = 0;
  fruit2 = 0;
  fruit4 = 0;
  fruit8 = 0;
  /** A supernova is in both of these. */
  flames = 0;
  stars = 0;
  cubes = 0;
  butterflies = 0;

  // The cells whose fruit is also at that neighbour. The `compare` methods set them.
  sameDown = 0;
  sameRight = 0;
  private sameTwoDown = 0;
  private sameTwoRight = 0;
  private sameUpRight = 0;
  private sameDownRight = 0;
  /** `gems`, as of the last comparison. */
  private filled = 0;

  get gems(): number {
    return this.fruit1 | this.fruit2 | this.fruit4 | this.fruit8 | this.cubes;
  }

  get specials(): number {
    return this.flames | this.stars | this.cubes;
  }

  copy(other: ColumnBitplanes): void {
    this.fruit1 = other.fruit1;
    this.fruit2 = other.fruit2;
    this.fruit4 = other.fruit4;
    this.fruit8 = other.fruit8;
    this.flames = other.flames;
    this.stars = other.stars;
    this.cubes = other.cubes;
    this.butterflies = other.butterflies;
  }

  /** A shift counts modulo 32, so a cell of the whole board serves as `place`. */
  get(place: number): Gem {
    return (
      ((this.fruit1 >> place) & 1) |
      (((this.fruit2 >> place) & 1) << 1) |
      (((this.fruit4 >> place) & 1) << 2) |
      (((this.fruit8 >> place) & 1) << 3) |
      (((this.flames >> place) & 1) << 4) |
      (((this.stars >> place) & 1) << 5) |
      (((this.cubes >> place) & 1) << 6) |
      (((this.butterflies >> place) & 1) << 7)
    );
  }

  /** A row's four cells at once, a byte each: the fruit, or 16 for a cube. */
  rowAt(row: number): number {
    return (
      ((this.fruit1 >> row) & Rows.First) |
      (((this.fruit2 >> row) & Rows.First) << 1) |
      (((this.fruit4 >> row) & Rows.First) << 2) |
      (((this.fruit8 >> row) & Rows.First) << 3) |
      (((this.cubes >> row) & Rows.First) << 4)
    );
  }

  set(place: number, gem: Gem): void {
    const mask = 1 << place;
    this.fruit1 = assigned(this.fruit1, mask, spread(gem, 0));
    this.fruit2 = assigned(this.fruit2, mask, spread(gem, 1));
    this.fruit4 = assigned(this.fruit4, mask, spread(gem, 2));
    this.fruit8 = assigned(this.fruit8, mask, spread(gem, 3));
    if ((this.specials | this.butterflies) === 0 && gem <= Bits.Fruit) return;
    this.flames = assigned(this.flames, mask, spread(gem, 4));
    this.stars = assigned(this.stars, mask, spread(gem, 5));
    this.cubes = assigned(this.cubes, mask, spread(gem, 6));
    this.butterflies = assigned(this.butterflies, mask, spread(gem, 7));
  }

  /** Both cells must be in this half. */
  exchange(place: number, distance: number): void {
    const mask = 1 << place;
    this.fruit1 = exchanged(this.fruit1, mask, distance);
    this.fruit2 = exchanged(this.fruit2, mask, distance);
    this.fruit4 = exchanged(this.fruit4, mask, distance);
    this.fruit8 = exchanged(this.fruit8, mask, distance);
    if ((this.specials | this.butterflies) === 0) return;
    this.flames = exchanged(this.flames, mask, distance);
    this.stars = exchanged(this.stars, mask, distance);
    this.cubes = exchanged(this.cubes, mask, distance);
    this.butterflies = exchanged(this.butterflies, mask, distance);
  }

  cellsOf(fruit: number): number {
    return ~(
      (this.fruit1 ^ spread(fruit, 0)) |
      (this.fruit2 ^ spread(fruit, 1)) |
      (this.fruit4 ^ spread(fruit, 2)) |
      (this.fruit8 ^ spread(fruit, 3))
    );
  }

  /** Takes out cells and lets the rest fall. With a `refill`, new fruit then fills the empty cells of `area`. */
  remove(holes: number, area: number, refill?: Refill): void {
    let { fruit1, fruit2, fruit4, fruit8, flames, stars, cubes } = this;
    const isPlain = (flames | stars | cubes | this.butterflies) === 0;
    // Each round closes the lowest hole of all four columns.
    while (holes !== 0) {
      const resting = ~withAllAbove(holes);
      const falling = (~resting >>> 1) & Rows.ButLast;
      holes = (holes & falling) << 1;
      fruit1 = dropped(fruit1, falling, resting);
      fruit2 = dropped(fruit2, falling, resting);
      fruit4 = dropped(fruit4, falling, resting);
      fruit8 = dropped(fruit8, falling, resting);
      if (isPlain) continue;
      this.butterflies = dropped(this.butterflies, falling, resting);
      this.flames = flames = dropped(flames, falling, resting);
      this.stars = stars = dropped(stars, falling, resting);
      this.cubes = cubes = dropped(cubes, falling, resting);
    }
    let gaps = area & ~(fruit1 | fruit2 | fruit4 | fruit8 | cubes);
    while (refill !== undefined && gaps !== 0) {
      const cell = gaps ^ withoutLowest(gaps);
      const fruit = refill.next();
      gaps ^= cell;
      fruit1 |= cell & spread(fruit, 0);
      fruit2 |= cell & spread(fruit, 1);
      fruit4 |= cell & spread(fruit, 2);
      fruit8 |= cell & spread(fruit, 3);
    }
    this.fruit1 = fruit1;
    this.fruit2 = fruit2;
    this.fruit4 = fruit4;
    this.fruit8 = fruit8;
  }

  // Two cells hold the same fruit where none of the four words differs between them. The comparisons are spelt out
  // because a shared method would be too long for V8 to inline.

  /** Compares each cell with those beside it, which is enough to find runs. */
  compareNear(next: ColumnBitplanes): void {
    const { fruit1: a, fruit2: b, fruit4: c, fruit8: d } = this;
    const fruits = a | b | c | d;
    const down = (a ^ (a >>> 1)) | (b ^ (b >>> 1)) | (c ^ (c >>> 1)) | (d ^ (d >>> 1));
    const right =
      (a ^ ahead(a, next.fruit1, Step.Right)) |
      (b ^ ahead(b, next.fruit2, Step.Right)) |
      (c ^ ahead(c, next.fruit4, Step.Right)) |
      (d ^ ahead(d, next.fruit8, Step.Right));
    this.sameDown = fruits & ~down & Rows.ButLast;
    this.sameRight = fruits & ~right;
  }

  /** Compares each cell with those that could be beside it after a swap. */
  compareFar(next: ColumnBitplanes): void {
    const { fruit1: a, fruit2: b, fruit4: c, fruit8: d } = this;
    const fruits = a | b | c | d;
    // The same words, seen from one column to the left.
    const e = ahead(a, next.fruit1, Step.Right);
    const f = ahead(b, next.fruit2, Step.Right);
    const g = ahead(c, next.fruit4, Step.Right);
    const h = ahead(d, next.fruit8, Step.Right);
    const twoDown = (a ^ (a >>> 2)) | (b ^ (b >>> 2)) | (c ^ (c >>> 2)) | (d ^ (d >>> 2));
    const upRight = (a ^ (e << 1)) | (b ^ (f << 1)) | (c ^ (g << 1)) | (d ^ (h << 1));
    const downRight = (a ^ (e >>> 1)) | (b ^ (f >>> 1)) | (c ^ (g >>> 1)) | (d ^ (h >>> 1));
    const twoRight =
      (a ^ ahead(a, next.fruit1, 2 * Step.Right)) |
      (b ^ ahead(b, next.fruit2, 2 * Step.Right)) |
      (c ^ ahead(c, next.fruit4, 2 * Step.Right)) |
      (d ^ ahead(d, next.fruit8, 2 * Step.Right));
    this.filled = fruits | this.cubes;
    this.sameTwoDown = fruits & ~twoDown & Rows.ButLastTwo;
    this.sameTwoRight = fruits & ~twoRight;
    this.sameUpRight = fruits & ~upRight & Rows.ButFirst;
    this.sameDownRight = fruits & ~downRight & Rows.ButLast;
  }

  /** The cells that can swap with the one to their right. */
  swapsRight(previous: ColumnBitplanes, next: ColumnBitplanes): number {
    const { sameDown, sameRight, sameTwoRight, sameUpRight, sameDownRight, cubes } = this;
    const goingRight =
      (sameTwoRight & ahead(sameRight, next.sameRight, 2 * Step.Right)) |
      completes(
        sameUpRight,
        ahead(sameDown, next.sameDown, Step.UpRight - Step.Down),
        sameDownRight,
        ahead(sameDown, next.sameDown, Step.DownRight),
      );
    const comingLeft =
      (behind(sameTwoRight, previous.sameTwoRight, Step.Right) &
        behind(sameRight, previous.sameRight, 2 * Step.Right)) |
      completes(sameDownRight << 1, sameDown << 2, sameUpRight >>> 1, sameDown >>> 1);
    const withCube = cubes | ahead(cubes, next.cubes, Step.Right);
    return (goingRight | comingLeft | withCube) & this.filled & ahead(this.filled, next.filled, Step.Right);
  }

  /** The cells that can swap with the one below them. */
  swapsDown(previous: ColumnBitplanes, next: ColumnBitplanes): number {
    const { sameDown, sameRight, sameTwoDown, sameUpRight, sameDownRight, cubes, filled } = this;
    const goingDown =
      (sameTwoDown & (sameDown >>> 2)) |
      completes(
        behind(sameUpRight, previous.sameUpRight, Step.UpRight),
        behind(sameRight, previous.sameRight, Step.UpRight + Step.Right),
        sameDownRight,
        ahead(sameRight, next.sameRight, Step.DownRight),
      );
    const comingUp =
      ((sameTwoDown << 1) & (sameDown << 2)) |
      completes(
        behind(sameDownRight, previous.sameDownRight, Step.Right),
        behind(sameRight, previous.sameRight, 2 * Step.Right),
        sameUpRight >>> 1,
        ahead(sameRight, next.sameRight, Step.Right),
      );
    return (goingDown | comingUp | cubes | (cubes >>> 1)) & filled & (filled >>> 1) & Rows.ButLast;
  }
}

/** A gem that moves into a line makes a run if it matches on both sides, or on one side where a pair begins. */
function completes(before: number, pairBefore: number, after: number, pairAfter: number): number {
  return (before & (after | pairBefore)) | (after & pairAfter);
}
