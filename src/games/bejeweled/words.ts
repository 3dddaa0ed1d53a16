/** The words that the full screen and plain mode share. */
import type { Deal } from '../../../class/match3/deal';
import type { BejeweledView, EndReason, HintEvent } from '../../../class/match3/events';
import { countOf } from '../../text/format';

export const END_HEADLINES: Record<EndReason, string> = {
  'no-swap': 'No swaps left',
  'swap-limit': 'That was the last swap',
  time: 'Time is up',
  cleared: 'Board cleared',
  resigned: 'You gave up',
};

export function hintSentence({ swap, reason }: HintEvent): string {
  return swap ? `Swap ${swap.join(' ')}: it ${reason}.` : `This can no longer be won: ${reason}.`;
}

/** How a solved puzzle compares with its par. */
export function parVerdict({ swaps, par }: BejeweledView): string {
  const taken = countOf(swaps, 'swap');
  if (par === null) return taken;
  return swaps <= par ? `${taken}, at par` : `${taken}, ${swaps - par} over par`;
}

function goal({ rules }: Deal): string {
  const { refills, clock, swapLimit, shuffles, levels } = rules;
  if (!refills) return 'Nothing new falls in: clear the whole board. Par is the fewest swaps that can.';
  if (clock) return `You have ${clock.ms / 1000} seconds, and each special you make adds ${clock.bonusMs / 1000}.`;
  if (swapLimit !== null) return `Score all you can in ${countOf(swapLimit, 'swap')}.`;
  const multiplied = levels ? 'Points are multiplied by the level. ' : '';
  if (shuffles === null) return `${multiplied}The game never ends.`;
  const spare = shuffles > 0 ? `, after ${countOf(shuffles, 'spare shuffle')}` : '';
  return `${multiplied}The game ends when no swap is left${spare}.`;
}

const SPECIALS =
  'Four in a line make a flame, which clears the gems around it when matched. An L or T makes a star: its row and ' +
  'column. Five make a cube: swap it with a fruit to clear all of that fruit. Six make a supernova: three rows and columns.';

function typedMoves({ rules, puzzle }: Deal): string[] {
  const back = rules.refills ? 'undo to take a swap back' : 'undo to take a swap back, restart to take them all back';
  return [
    'Columns are letters and rows are numbers: a1 is top left, and b1 is to its right. To swap, type two cells, such as b2 b3.',
    `Type hint for a good swap${rules.undo ? `, ${back}` : ''}, or moves for every legal one. ` +
      'To look around, type board, row 3, column c, a cell such as c3, or a fruit such as kiwi.',
    ...(puzzle ? ['For another puzzle, type next or a number such as puzzle 12. Type list for those solved.'] : []),
  ];
}

export function instructions(deal: Deal, plain: boolean): string[] {
  const keys = 'Space holds a gem and an arrow swaps it; or click two, or drag.';
  return [
    `Swap two neighbours to line up three or more of a fruit. They vanish, gems fall, and new lines score as combos. ${goal(deal)}`,
    ...(plain ? [] : [keys]),
    ...(deal.rules.specials ? [SPECIALS] : []),
    ...(plain ? typedMoves(deal) : []),
  ];
}
