/** The puzzles in named runs, one for each par. */
export interface Chapter {
  readonly name: string;
  /** The numbers of its first and last puzzles. */
  readonly first: number;
  readonly last: number;
}

export const CHAPTERS: readonly Chapter[] = [
  { name: 'Seedlings', first: 1, last: 10 },
  { name: 'Window Box', first: 11, last: 24 },
  { name: 'Kitchen Garden', first: 25, last: 42 },
  { name: 'Market Day', first: 43, last: 62 },
  { name: 'The Orchard', first: 63, last: 82 },
  { name: 'The Hothouse', first: 83, last: 98 },
  { name: 'The Thicket', first: 99, last: 110 },
  { name: 'Harvest Moon', first: 111, last: 120 },
];

export function chapterOf(puzzle: number): Chapter {
  return CHAPTERS.find(({ last }) => puzzle <= last) ?? CHAPTERS[CHAPTERS.length - 1];
}

export function puzzlesOf({ first, last }: Chapter): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
