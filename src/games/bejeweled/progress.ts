/** What is remembered of a game that is won, and which puzzles are solved. */
import type { Deal } from '../../../class/match3/deal';
import type { BejeweledEvent, BejeweledView } from '../../../class/match3/events';
import { PUZZLES } from '../../../class/match3/puzzles/list';
import type { GameMemory, MemoryNote, PlayedGame } from '../../contract/memory';
import { noteOfWin } from './quests/progress';

export type PuzzleMark = 'open' | 'solved' | 'par';

const keyFor = (number: number, hinted: boolean): string => `puzzle ${number}${hinted ? ' with hints' : ''}`;

function fewestSwaps(memory: GameMemory, key: string): number | undefined {
  const counts = memory
    .recall(key)
    .flatMap(({ value }) => (Number.isInteger(value) && Number(value) > 0 ? Number(value) : []));
  return counts.length > 0 ? Math.min(...counts) : undefined;
}

/** The fewest swaps in which the player has solved a puzzle without hints. */
export function bestOn(memory: GameMemory, number: number): number | undefined {
  return fewestSwaps(memory, keyFor(number, false));
}

export function progress({
  status,
  deal,
  view,
  events,
}: PlayedGame<Deal, BejeweledView, BejeweledEvent>): MemoryNote[] {
  if (status === 'won' && deal.rules.quest) return [noteOfWin(deal.rules.quest.number, view().quest?.stars ?? 1)];
  if (status !== 'won' || deal.puzzle === undefined) return [];
  const hinted = [...events].some(({ type }) => type === 'hint');
  return [[keyFor(deal.puzzle, hinted), view().swaps]];
}

export function markOf(memory: GameMemory, number: number): PuzzleMark {
  const best = bestOn(memory, number);
  if (best !== undefined) return best <= PUZZLES[number - 1][0] ? 'par' : 'solved';
  return fewestSwaps(memory, keyFor(number, true)) ? 'solved' : 'open';
}

export function puzzlesMarked(memory: GameMemory, ...marks: PuzzleMark[]): number[] {
  return PUZZLES.map((_, index) => index + 1).filter((number) => marks.includes(markOf(memory, number)));
}

export function firstUnsolved(memory: GameMemory): number {
  return puzzlesMarked(memory, 'open')[0] ?? PUZZLES.length;
}
