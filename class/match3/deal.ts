/** Everything that is fixed before a game begins. */
import { Random } from '../random';
import { dealBoard } from './board/arrange';
import { Board, boardOf, type BoardView } from './board/board';
import { DealError, readBoard } from './board/board-text';
import { CellSet, LARGEST_SIDE } from './board/cells';
import type { BejeweledView } from './events';
import { Position } from './rules/position';
import { PUZZLES } from './puzzles/list';
import { mechanicsIn } from './mechanics';
import { MODES, type ModeName } from './modes';
import { Refill } from './board/refill';
import { FRUIT_COUNTS, type Rules } from './rules/rules';

export interface BejeweledOptions {
  /** By default `classic`, or `puzzle` or `quest` when one is named. */
  readonly mode?: ModeName;
  /** Any text. The same options and moves always give the same game. */
  readonly seed?: string;
  /** How many kinds of fruit: 5 to 10, by default 7. */
  readonly fruits?: number;
  /** The text of a board file, to play in place of a new board. */
  readonly board?: string;
  /** Which puzzle, from 1. */
  readonly puzzle?: number;
  /** Which quest, from 1. */
  readonly quest?: number;
}

export interface Deal extends BoardView {
  readonly mode: ModeName;
  /** Seeds the refills and shuffles. */
  readonly seed: string;
  readonly rules: Rules;
  /** The letters of the first new gems to fall. */
  readonly refill: string;
  /** The number of a built-in puzzle. */
  readonly puzzle?: number;
  /** The fewest swaps that empty the board, where a search has proved it. */
  readonly par?: number;
  /** No puzzle or quest was named, so the first stands in until the player chooses. */
  readonly unchosen?: boolean;
}

function checkRange(name: string, value: number, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max)
    throw new DealError(`${name} must be a whole number from ${min} to ${max}, not ${value}.`);
}

export function checkSize(rules: Rules, rows: number, cols: number): void {
  const [name] = mechanicsIn(rules);
  if (name && (rows !== LARGEST_SIDE || cols !== LARGEST_SIDE))
    throw new DealError(`${name} needs a board of ${LARGEST_SIDE}×${LARGEST_SIDE}, and this one is ${cols}×${rows}.`);
}

/** A new board in the shape that the rules give it. */
export function boardFor(rules: Rules, random: Random): Board {
  const board = new Board(LARGEST_SIDE, LARGEST_SIDE);
  const fixed = rules.quest && [...rules.quest.holes, ...(rules.walls?.cells ?? [])];
  if (fixed?.length) board.earth = CellSet.named(fixed);
  return dealBoard(board, rules.fruits, random);
}

export function openingOf(deal: Deal, view?: BejeweledView, goal = MODES[deal.mode].goal): Position {
  const refill = new Refill(new Random(deal.seed), deal.rules.fruits, deal.refill);
  return Position.opening({ rules: deal.rules, goal }, boardOf(view ?? deal), refill, view);
}

/** A quest has its own number of fruits. */
export function rulesOf(mode: ModeName, fruits: number, quest = 1): Rules {
  if (!Object.hasOwn(MODES, mode)) throw new DealError(`There is no mode "${mode}".`);
  checkRange('fruits', fruits, FRUIT_COUNTS.min, FRUIT_COUNTS.max);
  const { rules, quests } = MODES[mode];
  if (quests) checkRange('quest', quest, 1, quests.count);
  return quests?.rulesAt(quest) ?? { ...rules, fruits };
}

/** `random` lays out the board. Throws a DealError over options that make no game. */
export function makeDeal(options: BejeweledOptions, random?: Random): Deal {
  const { seed = '', fruits = FRUIT_COUNTS.usual, board, puzzle, quest } = options;
  const { mode = puzzle !== undefined ? 'puzzle' : quest !== undefined ? 'quest' : 'classic' } = options;
  const rules = rulesOf(mode, fruits, quest);
  if (rules.quest ? board !== undefined : quest !== undefined)
    throw new DealError('A quest takes no other board or mode.');
  if (puzzle !== undefined && (!MODES[mode].goal.boards || board !== undefined))
    throw new DealError('A numbered puzzle takes no other board or mode.');
  const { boards, parOf } = MODES[mode].goal;
  const common = { mode, seed, rules, refill: '' };

  if (board !== undefined) {
    const { gems, refill } = readBoard(board, rules.specials);
    checkSize(rules, gems.length, gems[0].length);
    const deal = { ...common, ...Board.of(gems).layout(), refill };
    const par = parOf?.(openingOf(deal).board);
    return par === undefined ? deal : { ...deal, par };
  }
  if (!boards) {
    const layout = boardFor(rules, random ?? new Random(`deal ${seed}`)).layout();
    return { ...common, ...layout, ...(rules.quest && quest === undefined && { unchosen: true }) };
  }
  const number = puzzle ?? 1;
  checkRange('puzzle', number, 1, boards.count);
  const numbered = { ...boards.at(number).layout(), puzzle: number, par: PUZZLES[number - 1][0] };
  return { ...common, ...numbered, ...(puzzle === undefined && { unchosen: true }) };
}
