/** The end screen's words and keys. */
import type { Deal } from '../../../class/match3/deal';
import type { BejeweledEvent, BejeweledView } from '../../../class/match3/events';
import { PUZZLES } from '../../../class/match3/puzzles/list';
import Screen from '../../../class/screen';
import { countOf, formatNumber } from '../../text/format';
import type { Ending, Stage } from '../../contract/scene';
import { parOf, shareOfPar } from './daily';
import { openPicker } from './puzzles/picker';
import { openReview } from './review/page';
import { END_HEADLINES, parVerdict } from './words';

export type BejeweledStage = Stage<BejeweledView, BejeweledEvent, Deal>;
type Fact = readonly [label: string, value: string];

function puzzleEnding(stage: BejeweledStage, view: BejeweledView): Ending {
  const { puzzle, par, ended } = view;
  const solved = ended === 'cleared';
  if (puzzle !== null) {
    const openList = (): void => openPicker(stage, puzzle);
    const isLast = puzzle >= PUZZLES.length;
    if (solved) Screen.addCommand('r', 'play again', Screen.commands.return.action);
    if (solved && !isLast) Screen.addCommand('return', 'next puzzle', () => stage.switchTo({ puzzle: puzzle + 1 }));
    if (solved && isLast) Screen.addCommand('return', 'list', openList);
    Screen.addCommand('l', 'list', openList);
  }
  const parFact: Fact[] = par === null ? [] : [['Par', countOf(par, 'swap')]];
  if (!solved) return { headline: END_HEADLINES.resigned, facts: parFact };
  return {
    headline: puzzle === null ? 'Solved!' : `Puzzle ${puzzle} solved!`,
    facts: [['You took', parVerdict(view)], ...parFact],
  };
}

export function endingOf(stage: BejeweledStage): Ending {
  const view = stage.view();
  const { deal } = stage.record;
  const { ended, level, swaps, longestCombo, bestMove, score } = view;
  if (swaps > 0) Screen.addCommand('v', 'review', () => openReview(stage.record));
  if (!deal.rules.refills) return puzzleEnding(stage, view);

  const facts: Fact[] = [];
  if (stage.daily) facts.push(['Par', `${formatNumber(parOf(deal))} (you made ${shareOfPar(score, parOf(deal))})`]);
  if (level !== null) facts.push(['Level', `${level}`]);
  facts.push(
    ['Swaps', formatNumber(swaps)],
    ['Longest combo', longestCombo > 1 ? `×${longestCombo}` : 'none'],
    ['Best move', countOf(bestMove, 'point')],
  );
  return { headline: `Game over: ${END_HEADLINES[ended ?? 'resigned'].toLowerCase()}`, facts };
}
