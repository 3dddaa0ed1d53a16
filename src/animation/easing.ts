/** Shapes for motion. Each takes the part of the way that time has gone, from 0 to 1. */

export function between(from: number, to: number, part: number): number {
  return from + (to - from) * part;
}

/** How far `time` is through the `ms` that begin at `from`. */
export function partOf(time: number, from: number, ms: number): number {
  return Math.max(0, Math.min(1, (time - from) / ms));
}

export function smooth(part: number): number {
  return part * part * (3 - 2 * part);
}

export function slowing(part: number): number {
  return 1 - (1 - part) ** 3;
}

/** Goes a little too far, and comes back. */
export function springing(part: number): number {
  return 1 + 2.7 * (part - 1) ** 3 + 1.7 * (part - 1) ** 2;
}

/** Out to 1 and back to 0. */
export function thereAndBack(part: number): number {
  return part >= 1 ? 0 : Math.sin(Math.PI * part);
}

/** A fixed number from 0 to 1 for each `index`, to scatter things the same way in every frame. */
export function scatter(index: number): number {
  const mixed = Math.imul(index + 1, 0x9e3779b1);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return (Math.imul(again ^ (again >>> 13), 0xc2b2ae35) >>> 8) / 2 ** 24;
}
