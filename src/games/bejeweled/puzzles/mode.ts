import { boardOf } from '../../../../class/match3/board/board';
import { chapterOf } from '../../../../class/match3/puzzles/chapters';
import { PUZZLES } from '../../../../class/match3/puzzles/list';
import Screen from '../../../../class/screen';
import type { Ending } from '../../../contract/scene';
import { countOf } from '../../../text/format';
import { picker } from './picker';
import { firstUnsolved } from '../progress';
import { endHeadline, parVerdict, STUCK } from '../sentences';
import type { BejeweledStage, ModeView } from '../modes';

function begin(stage: BejeweledStage, play: (move: string) => void): void {
  const view = stage.view();
  const { puzzle, unchosen } = stage.record.deal;
  Screen.addCommand('r', 'restart', () => play('restart'));
  if (puzzle !== undefined) Screen.addCommand('l', 'list', () => stage.open(picker(stage, puzzle)));
  if (!stage.canPlay) return;
  Screen.setColoredMessage(
    boardOf(view).findSwaps().size === 0 ? STUCK : [['Clear the whole board. Nothing new falls in.', 'muted']],
  );
  // A player who named no puzzle, and is past the first, is offered the list.
  const next = unchosen && view.swaps === 0 ? firstUnsolved(stage.memory) : 1;
  if (next !== 1) stage.after('list', 0, () => stage.open(picker(stage, 1, next)));
}

function ending(stage: BejeweledStage): Ending {
  const view = stage.view();
  const { puzzle, par, ended } = view;
  const facts = par === null ? [] : [['Par', countOf(par, 'swap')] as const];
  const openList = (): void => stage.open(picker(stage, puzzle ?? 1));
  if (puzzle !== null) Screen.addCommand('l', 'list', openList);
  if (ended !== 'cleared') return { headline: endHeadline(view), facts };
  const solved = {
    headline: puzzle === null ? 'Solved!' : `Puzzle ${puzzle} solved!`,
    facts: [['You took', parVerdict(view)] as const, ...facts],
  };
  if (puzzle === null) return solved;
  if (puzzle >= PUZZLES.length) return { ...solved, next: { label: 'list', open: openList } };
  return { ...solved, next: { label: 'next puzzle', open: () => stage.switchTo({ puzzle: puzzle + 1 }) } };
}

export const puzzle: ModeView = {
  summary: `Clear the board with no refills: ${PUZZLES.length} puzzles.`,
  goal: () => 'Nothing new falls in: clear the whole board. Par is the fewest swaps that can.',
  lesson: 'Clear the board with lines of three.',
  typedMoves: ({ puzzle }) =>
    puzzle ? ['For another puzzle, type next or a number such as puzzle 12. Type list for those solved.'] : [],
  backdrop: () => 'nebula',
  subtitle: ({ puzzle }) => (puzzle === null ? '' : `no. ${puzzle} · ${chapterOf(puzzle).name}`),
  isRiddle: true,
  isNotForPoints: true,
  begin,
  ending,
};
