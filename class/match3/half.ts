import { ahead, assigned, behind, dropped, exchanged, Rows, spread, Step, withAllAbove, withoutLowest } from './bits';
import type { Gem } from './gems';
import type { Refill } from './refill';

/**
 * Four columns of a board, as one word for each of a gem's seven bits. Runs and swaps are found from which cells
 * hold the same fruit as which neighbour, so their cost does not depend on how many fruits there are.
 */
export class Half {
  fruit1 = 0;
  fruit2 = 0;
  fruit4 = 0;
  fruit8 = 0;
  /** A supernova is in both of these. */
  flames = 0;
  stars = 0;
  cubes = 0;

  // The cells whose fruit is also at that neighbour. The `compare` methods set them.
  sameDown = 0;
  sameRight = 0;
  private sameTwoDown = 0;
  private sameTwoRight = 0;
  private sameUpRight = 0;
  private sameDownRight = 0;

  get fruits(): number {
    return this.fruit1 | this.fruit2 | this.fruit4 | this.fruit8;
  }

  get gems(): number {
    return this.fruits | this.cubes;
  }

  get specials(): number {
    return this.flames | this.stars | this.cubes;
  }

  copy(other: Half): void {
    this.fruit1 = other.fruit1;
    this.fruit2 = other.fruit2;
    this.fruit4 = other.fruit4;
    this.fruit8 = other.fruit8;
    this.flames = other.flames;
    this.stars = other.stars;
    this.cubes = other.cubes;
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
      (((this.cubes >> place) & 1) << 6)
    );
  }

  set(place: number, gem: Gem): void {
    const mask = 1 << place;
    this.fruit1 = assigned(this.fruit1, mask, spread(gem, 0));
    this.fruit2 = assigned(this.fruit2, mask, spread(gem, 1));
    this.fruit4 = assigned(this.fruit4, mask, spread(gem, 2));
    this.fruit8 = assigned(this.fruit8, mask, spread(gem, 3));
    this.flames = assigned(this.flames, mask, spread(gem, 4));
    this.stars = assigned(this.stars, mask, spread(gem, 5));
    this.cubes = assigned(this.cubes, mask, spread(gem, 6));
  }

  /** Both cells must be in this half. */
  exchange(place: number, distance: number): void {
    const mask = 1 << place;
    this.fruit1 = exchanged(this.fruit1, mask, distance);
    this.fruit2 = exchanged(this.fruit2, mask, distance);
    this.fruit4 = exchanged(this.fruit4, mask, distance);
    this.fruit8 = exchanged(this.fruit8, mask, distance);
    this.flames = exchanged(this.flames, mask, distance);
    this.stars = exchanged(this.stars, mask, distance);
    this.cubes = exchanged(this.cubes, mask, distance);
  }

  /** Puts new fruit in the empty cells of `area`. */
  fill(area: number, refill: Refill): void {
    let { fruit1, fruit2, fruit4, fruit8 } = this;
    for (let gaps = area & ~this.gems; gaps !== 0; gaps = withoutLowest(gaps)) {
      const cell = gaps ^ withoutLowest(gaps);
      const fruit = refill.next();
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

  cellsOf(fruit: number): number {
    return ~(
      (this.fruit1 ^ spread(fruit, 0)) |
      (this.fruit2 ^ spread(fruit, 1)) |
      (this.fruit4 ^ spread(fruit, 2)) |
      (this.fruit8 ^ spread(fruit, 3))
    );
  }

  /** Takes out cells and lets the rest fall. Each round closes the lowest hole of all four columns. */
  remove(holes: number): void {
    while (holes !== 0) {
      const resting = ~withAllAbove(holes);
      const falling = (~resting >>> 1) & Rows.ButLast;
      this.fruit1 = dropped(this.fruit1, falling, resting);
      this.fruit2 = dropped(this.fruit2, falling, resting);
      this.fruit4 = dropped(this.fruit4, falling, resting);
      this.fruit8 = dropped(this.fruit8, falling, resting);
      this.flames = dropped(this.flames, falling, resting);
      this.stars = dropped(this.stars, falling, resting);
      this.cubes = dropped(this.cubes, falling, resting);
      holes = dropped(holes, falling, 0);
    }
  }

  /** Compares each cell with those beside it, which is enough to find runs. */
  compareNear(next: Half): void {
    this.sameDown = this.sameAs(next, Step.Down) & Rows.ButLast;
    this.sameRight = this.sameAs(next, Step.Right);
  }

  /** Compares each cell with those that could be beside it after a swap. */
  compareFar(next: Half): void {
    this.sameTwoDown = this.sameAs(next, 2 * Step.Down) & Rows.ButLastTwo;
    this.sameTwoRight = this.sameAs(next, 2 * Step.Right);
    this.sameUpRight = this.sameAs(next, Step.UpRight) & Rows.ButFirst;
    this.sameDownRight = this.sameAs(next, Step.DownRight) & Rows.ButLast;
  }

  /** The cells that can swap with the one to their right. */
  swapsRight(previous: Half, next: Half): number {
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
    return (goingRight | comingLeft | withCube) & this.gems & ahead(this.gems, next.gems, Step.Right);
  }

  /** The cells that can swap with the one below them. */
  swapsDown(previous: Half, next: Half): number {
    const { sameDown, sameRight, sameTwoDown, sameUpRight, sameDownRight, cubes, gems } = this;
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
    return (goingDown | comingUp | cubes | (cubes >>> 1)) & gems & (gems >>> 1) & Rows.ButLast;
  }

  private sameAs(next: Half, distance: number): number {
    const { fruit1, fruit2, fruit4, fruit8 } = this;
    const differing =
      (fruit1 ^ ahead(fruit1, next.fruit1, distance)) |
      (fruit2 ^ ahead(fruit2, next.fruit2, distance)) |
      (fruit4 ^ ahead(fruit4, next.fruit4, distance)) |
      (fruit8 ^ ahead(fruit8, next.fruit8, distance));
    return (fruit1 | fruit2 | fruit4 | fruit8) & ~differing;
  }
}

/** A gem that moves into a line makes a run if it matches on both sides, or on one side where a pair begins. */
function completes(before: number, pairBefore: number, after: number, pairAfter: number): number {
  return (before & (after | pairBefore)) | (after & pairAfter);
}
