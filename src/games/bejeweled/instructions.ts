import type { Deal } from '../../../class/match3/deal';
import { MODES } from '../../../class/match3/modes';
import { mechanicsUnder } from './mechanics';
import { MODE_VIEWS } from './modes';

const SPECIALS =
  'Four in a line make a flame, which clears the gems around it when matched. An L or T makes a star: its row and ' +
  'column. Five make a cube: swap it with a fruit to clear all of that fruit. Six make a supernova: three rows and columns.';

function typedMoves(deal: Deal): string[] {
  const { rules } = deal;
  const back = `undo to take a swap back${MODES[deal.mode].goal.canRestart ? ', restart to take them all back' : ''}`;
  return [
    'Columns are letters and rows are numbers: a1 is top left, and b1 is to its right. To swap, type two cells, such as b2 b3.',
    `Type hint for a good swap${rules.undo ? `, ${back}` : ''}, or moves for every legal one. ` +
      'To look around, type board, row 3, column c, a cell such as c3, or a fruit such as kiwi.',
    ...(mechanicsUnder(rules).length > 0
      ? ['Type options for each swap with what it matches, or options and a fruit or cell. Type status for the rest.']
      : []),
    ...(MODE_VIEWS[deal.mode].typedMoves?.(deal) ?? []),
  ];
}

export function instructions(deal: Deal, plain: boolean): string[] {
  const { rules, mode } = deal;
  const goals = [MODE_VIEWS[mode].goal?.(rules), ...mechanicsUnder(rules).map((mechanic) => mechanic.rules(rules))];
  const keys = 'Space holds a gem and an arrow swaps it; w a s d swap at once; or click two, or drag.';
  return [
    `Swap two neighbours to line up three or more of a fruit. They vanish, gems fall, and new lines score as combos. ${goals.filter(Boolean).join(' ')}`,
    ...(plain ? [] : [keys]),
    ...(deal.rules.specials ? [SPECIALS] : []),
    ...(plain ? typedMoves(deal) : []),
  ];
}
