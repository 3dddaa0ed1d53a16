/** What the three ways of sending pictures have in common. */
import type { Frame, PlacedPicture, Rect } from '../drawing/frame';

export interface PictureOutput {
  /** The bytes that bring the terminal's pictures up to this frame, or as near as about `budget` bytes can. */
  update(frame: Frame, budget: number): string;
  /** Whether the last update left some of its frame unsent. */
  readonly behind: boolean;
  /** The bytes that free whatever the terminal holds. The output is not used afterwards. */
  dispose(): string;
}

export function moveTo(column: number, row: number): string {
  return `\x1b[${row + 1};${column + 1}H`;
}

/** Covers the chosen cells of an area with rectangles: runs along each row, joined to equal runs in the row above. */
export function rectanglesOf(area: Rect, isChosen: (x: number, y: number) => boolean, mostRows = Infinity): Rect[] {
  const rectangles: { x: number; y: number; width: number; height: number }[] = [];
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      const left = x;
      while (x < area.x + area.width && isChosen(x, y)) x++;
      const width = x - left;
      if (width === 0) continue;
      const above = rectangles.findLast(
        (other) => other.x === left && other.width === width && other.y + other.height === y,
      );
      if (above && above.height < mostRows) above.height++;
      else rectangles.push({ x: left, y, width, height: 1 });
    }
  }
  return rectangles;
}

/** The parts of a picture that nothing has been painted over. */
export function uncoveredParts({ styles, width }: Frame, { area, style }: PlacedPicture): Rect[] {
  return rectanglesOf(area, (x, y) => styles[y * width + x] === style);
}

export function inPixels({ x, y, width, height }: Rect, { graphics: { cell } }: Frame): Rect {
  return { x: x * cell.width, y: y * cell.height, width: width * cell.width, height: height * cell.height };
}
