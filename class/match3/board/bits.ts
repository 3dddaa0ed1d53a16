/**
 * Every bit trick of the board.
 *
 * A set of cells is 64 bits, held as two 32-bit words because those are what JavaScript computes with quickly. The
 * left word has columns a to d and the right word e to h. Each column is a byte, with its top row in the lowest bit:
 *
 *         a  b  c  d   e  f  g  h
 *     1   0  8 16 24   0  8 16 24
 *     2   1  9 17 25   1  9 17 25
 *     …
 *     8   7 15 23 31   7 15 23 31
 *
 * So one shift moves every cell at once, gravity never leaves a word, and counting up through the bits visits the
 * columns from left to right, each from the top down: the order in which new gems arrive.
 */

/** How many bits away a neighbour is. */
export const enum Step {
  Down = 1,
  UpRight = 7,
  Right = 8,
  DownRight = 9,
}

/** A shift up or down spills into the next column. These cut off the rows that would. */
export const enum Rows {
  ButLast = 0x7f7f7f7f,
  ButLastTwo = 0x3f3f3f3f,
  FirstFour = 0x0f0f0f0f,
  First = 0x01010101,
  ButFirst = ~0x01010101,
}

/** The cells for which the cell `distance` bits later is in the set. `next` is the word to the right. */
export function ahead(word: number, next: number, distance: number): number {
  return (word >>> distance) | (next << (32 - distance));
}

/** The cells for which the cell `distance` bits earlier is in the set. `previous` is the word to the left. */
export function behind(word: number, previous: number, distance: number): number {
  return (word << distance) | (previous >>> (32 - distance));
}

/** The given cells and all that are above them, by smearing each column upwards in doubling strides. */
export function withAllAbove(word: number): number {
  word |= (word >>> 1) & Rows.ButLast;
  word |= (word >>> 2) & Rows.ButLastTwo;
  return word | ((word >>> 4) & Rows.FirstFour);
}

/** Moves the `falling` cells of a word down a row, and leaves only the `resting` ones beside them. */
export function dropped(word: number, falling: number, resting: number): number {
  return ((word & falling) << 1) | (word & resting);
}

/** A word of all ones or all zeros, as that bit of `value` is. The bit goes to the top, where a shift copies it. */
export function spread(value: number, bit: number): number {
  return (value << (31 - bit)) >> 31;
}

/** Gives the cells of `mask` the bits that they have in `source`. */
export function assigned(word: number, mask: number, source: number): number {
  return (word & ~mask) | (source & mask);
}

/** Exchanges the cell of `mask` with the one `distance` bits later, by flipping both where they differ. */
export function exchanged(word: number, mask: number, distance: number): number {
  const differing = (word ^ (word >> distance)) & mask;
  return word ^ differing ^ (differing << distance);
}

/** Adds up bits in pairs, then fours, then bytes; the multiplication sums the bytes. */
export function countBits(word: number): number {
  word = (word - ((word >>> 1) & 0x55555555)) | 0;
  word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
  return Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Subtracting 1 borrows from the lowest bit that is set. */
export function withoutLowest(word: number): number {
  return word & (word - 1);
}

/** The place of the lowest bit that is set. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word ^ withoutLowest(word));
}

/** The place of a set bit, counting from the lowest as 0. */
export function nthBit(word: number, index: number): number {
  for (; index > 0; index--) word = withoutLowest(word);
  return lowestBit(word);
}

/** One word of a rectangle: the same byte of rows, copied into each of its columns. Parts off the word are cut off. */
export function rectangle(top: number, left: number, bottom: number, right: number): number {
  const rows = (0xff << Math.max(0, top)) & (0xff >>> Math.max(0, 7 - bottom));
  let word = 0;
  for (let col = Math.max(0, left); col <= Math.min(3, right); col++) word |= rows << (col * Step.Right);
  return word;
}
