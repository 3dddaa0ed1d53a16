/** The memory of which puzzles are solved, and how well. */
import type { BejeweledView } from '../../../../class/match3/events';
import { PUZZLES } from '../../../../class/match3/puzzles/list';
import type { GameMemory } from '../../../contract/game';

export type PuzzleMark = 'open' | 'solved' | 'par';

/** The fewest swaps in which the player has solved a puzzle. */
export function bestOn(memory: GameMemory, number: number): number | undefined {
  const swaps = memory.recall(`puzzle ${number}`);
  return Number.isInteger(swaps) && (swaps as number) > 0 ? (swaps as number) : undefined;
}

export function noteSolved({ ended, puzzle, swaps }: BejeweledView, memory: GameMemory): void {
  if (ended !== 'cleared' || puzzle === null) return;
  if (swaps < (bestOn(memory, puzzle) ?? Infinity)) memory.remember(`puzzle ${puzzle}`, swaps);
}

export function markOf(memory: GameMemory, number: number): PuzzleMark {
  const best = bestOn(memory, number);
  return best === undefined ? 'open' : best <= PUZZLES[number - 1][0] ? 'par' : 'solved';
}

export function puzzlesMarked(memory: GameMemory, ...marks: PuzzleMark[]): number[] {
  return PUZZLES.map((_, index) => index + 1).filter((number) => marks.includes(markOf(memory, number)));
}

export function firstUnsolved(memory: GameMemory): number {
  return puzzlesMarked(memory, 'open')[0] ?? PUZZLES.length;
}
