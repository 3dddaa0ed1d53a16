/** The memory of which puzzles are solved, and how well. */
import type { Deal } from '../../../../class/match3/deal';
import type { BejeweledEvent, BejeweledView } from '../../../../class/match3/events';
import { PUZZLES } from '../../../../class/match3/puzzles/list';
import type { FinishedGame, GameMemory, Remembered } from '../../../contract/game';

export type PuzzleMark = 'open' | 'solved' | 'par';

const keyFor = (number: number, hinted: boolean): string => `puzzle ${number}${hinted ? ' with hints' : ''}`;

function asSwaps(kept: unknown): number | undefined {
  return Number.isInteger(kept) && (kept as number) > 0 ? (kept as number) : undefined;
}

/** The fewest swaps in which the player has solved a puzzle without hints. */
export function bestOn(memory: GameMemory, number: number): number | undefined {
  return asSwaps(memory.recall(keyFor(number, false)));
}

export function progress(
  remembered: Remembered,
  finished: FinishedGame<Deal, BejeweledView, BejeweledEvent>,
): Remembered {
  const { ended, puzzle, swaps } = finished.view;
  if (ended !== 'cleared' || puzzle === null) return {};
  const key = keyFor(
    puzzle,
    [...finished.events].some(({ type }) => type === 'hint'),
  );
  return { [key]: Math.min(swaps, asSwaps(remembered[key]) ?? Infinity) };
}

/** Of two counts of swaps the fewer is kept. Of anything else, whichever says that something was done. */
export function mergeMemory(_key: string, ours: unknown, theirs: unknown): unknown {
  const counts = [ours, theirs].flatMap((kept) => asSwaps(kept) ?? []);
  return counts.length > 0 ? Math.min(...counts) : ours || theirs;
}

export function markOf(memory: GameMemory, number: number): PuzzleMark {
  const best = bestOn(memory, number);
  if (best !== undefined) return best <= PUZZLES[number - 1][0] ? 'par' : 'solved';
  return asSwaps(memory.recall(keyFor(number, true))) ? 'solved' : 'open';
}

export function puzzlesMarked(memory: GameMemory, ...marks: PuzzleMark[]): number[] {
  return PUZZLES.map((_, index) => index + 1).filter((number) => marks.includes(markOf(memory, number)));
}

export function firstUnsolved(memory: GameMemory): number {
  return puzzlesMarked(memory, 'open')[0] ?? PUZZLES.length;
}
