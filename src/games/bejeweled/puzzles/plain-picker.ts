/** The list of puzzles in plain mode: `list`, `chapters`, `next` and `puzzle 12`. */
import { CHAPTERS, puzzlesOf, type Chapter } from '../../../../class/match3/puzzles/chapters';
import { PUZZLES } from '../../../../class/match3/puzzles/list';
import type { GameMemory } from '../../../contract/memory';
import type { Switch } from '../../../contract/narrator';
import { listOf } from '../../../text/format';
import { markOf, puzzlesMarked } from '../progress';

function describeProgress(memory: GameMemory): string {
  const [atPar, overPar, open] = (['par', 'solved', 'open'] as const).map((mark) => puzzlesMarked(memory, mark));
  const sentences = [
    `You have solved ${atPar.length + overPar.length} of ${PUZZLES.length} puzzles, ${atPar.length} at par.`,
    overPar.length > 0 && `Over par, or with hints: ${listOf(overPar.map(String))}.`,
    open.length > 0 && `The first unsolved is puzzle ${open[0]}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

function describeChapter(memory: GameMemory, chapter: Chapter): string {
  const numbers = puzzlesOf(chapter);
  const solved = numbers.filter((number) => markOf(memory, number) !== 'open').length;
  return `${chapter.name}, puzzles ${chapter.first} to ${chapter.last}: ${solved} of ${numbers.length} solved.`;
}

/** Gives nothing if the line is not about choosing a puzzle. */
export function pickPuzzle(line: string, current: number, memory: GameMemory): Switch | string | undefined {
  if (line === 'list') return describeProgress(memory);
  if (line === 'chapters') return CHAPTERS.map((chapter) => describeChapter(memory, chapter)).join('\n');
  if (line === 'next')
    return current < PUZZLES.length ? { flags: { puzzle: current + 1 } } : 'This is the last puzzle.';
  if (!line.startsWith('puzzle')) return undefined;
  const puzzle = Number(/^puzzle\s*(\d+)$/.exec(line)?.[1]);
  return puzzle >= 1 && puzzle <= PUZZLES.length ? { flags: { puzzle } } : `The puzzles are 1 to ${PUZZLES.length}.`;
}
