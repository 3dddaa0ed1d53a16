import type { Deal } from '../../../class/match3/deal';
import { modeOf } from '../../../class/match3/modes';
import { boardModeOf } from './modes';

const SPECIALS =
  'Four in a line make a flame, which clears the gems around it when matched. An L or T makes a star: its row and ' +
  'column. Five make a cube: swap it with a fruit to clear all of that fruit. Six make a supernova: three rows and columns.';

function typedMoves(deal: Deal): string[] {
  const { rules } = deal;
  const back = `undo to take a swap back${modeOf(rules).canRestart ? ', restart to take them all back' : ''}`;
  return [
    'Columns are letters and rows are numbers: a1 is top left, and b1 is to its right. To swap, type two cells, such as b2 b3.',
    `Type hint for a good swap${rules.undo ? `, ${back}` : ''}, or moves for every legal one. ` +
      'To look around, type board, row 3, column c, a cell such as c3, or a fruit such as kiwi.',
    ...(boardModeOf(deal).twist
      ? ['Type options for each swap with what it matches, or options and a fruit or cell. Type status for the rest.']
      : []),
    ...(boardModeOf(deal).typedMoves?.(deal) ?? []),
  ];
}

export function instructions(deal: Deal, plain: boolean): string[] {
  const keys = 'Space holds a gem and an arrow swaps it; w a s d swap at once; or click two, or drag.';
  return [
    `Swap two neighbours to line up three or more of a fruit. They vanish, gems fall, and new lines score as combos. ${boardModeOf(deal).goal(deal)}`,
    ...(plain ? [] : [keys]),
    ...(deal.rules.specials ? [SPECIALS] : []),
    ...(plain ? typedMoves(deal) : []),
  ];
}
