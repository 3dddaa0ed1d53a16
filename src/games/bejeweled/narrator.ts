/** The game in sentences, for plain mode. */
import { boardOf, type BoardView } from '../../../class/match3/board/board';
import {
  cellAt,
  cellName,
  colOf,
  COLUMN_NAMES,
  parseCell,
  rowOf,
  swapNames,
  type Cell,
} from '../../../class/match3/board/cells';
import { Bits, fruitNamed, fruitOf, FRUITS, gemOf, specialOf, type Gem } from '../../../class/match3/board/gems';
import type { BejeweledEvent, BejeweledView, ClearEvent } from '../../../class/match3/events';
import type { MechanicFields } from '../../../class/match3/mechanics';
import { PUZZLES } from '../../../class/match3/puzzles/list';
import type { Narrator } from '../../contract/narrator';
import { countOf, formatNumber, listOf } from '../../text/format';
import { brief, listOptions, optionsOf } from './brief';
import { askMechanics, mechanicsOf } from './mechanics';
import { pickPuzzle } from './puzzles/plain-picker';
import { pickQuest, questEnding } from './quests/plain';
import { nameOfQuest, progressOf } from './quests/words';
import { endHeadline, factsOf, hintSentence, parVerdict } from './sentences';

const TWO_CELLS = /^(?:swap\s*)?([a-z]\d+)(?:[\s,-]*|\s+(?:with|and)\s+)([a-z]\d+)$/;

type Layout = BoardView & MechanicFields;

function gemName(gem: Gem): string {
  return (
    [FRUITS[fruitOf(gem) - 1]?.name, specialOf(gem), gem & Bits.Butterfly && 'butterfly'].filter(Boolean).join(' ') ||
    'empty'
  );
}

function contentOf(layout: Layout, cell: Cell): string {
  const board = boardOf(layout);
  const notes = mechanicsOf(layout).flatMap(({ noteOn }) => noteOn?.(layout, cellName(cell)) ?? []);
  return board.earth.has(cell) ? (notes[0] ?? 'hole') : [gemName(board.get(cell)), ...notes].join(' ');
}

function describeLine(layout: Layout, title: string, cells: readonly Cell[]): string {
  const filled = cells.filter((cell) => layout.board[rowOf(cell)][colOf(cell)] !== '.');
  return `${title}: ${filled.map((cell) => `${cellName(cell)} ${contentOf(layout, cell)}`).join(', ') || 'empty'}.`;
}

function describeRow(layout: Layout, row: number): string {
  const cells = Array.from(layout.board[0], (_, col) => cellAt(row, col));
  return describeLine(layout, `Row ${row + 1}`, cells);
}

function describeColumn(layout: Layout, col: number): string {
  const cells = Array.from(layout.board, (_, row) => cellAt(row, col));
  return describeLine(layout, `Column ${COLUMN_NAMES[col]}`, cells);
}

export function describeBoard(layout: BoardView): string[] {
  return layout.board.map((_, row) => describeRow(layout, row));
}

function describeStanding(view: BejeweledView): string {
  const { score, level, levelGems, levelGoal, swapsLeft, shufflesLeft, puzzle, par, swaps } = view;
  const sentences = [
    puzzle !== null && `Puzzle ${puzzle}.`,
    view.quest && `Quest ${view.quest.number}, ${nameOfQuest(view.quest.number)}: ${progressOf(view)}.`,
    par !== null && `Par is ${countOf(par, 'swap')}, and you have made ${swaps}.`,
    `Score ${formatNumber(score)}.`,
    levelGoal !== null && `Level ${level}, with ${countOf(levelGoal - (levelGems ?? 0), 'gem')} to go.`,
    swapsLeft !== null && `${countOf(swapsLeft, 'swap')} left.`,
    shufflesLeft && `${countOf(shufflesLeft, 'spare shuffle')}.`,
    ...mechanicsOf(view).map((mechanic) => mechanic.standing?.(view, false)),
  ];
  return sentences.filter(Boolean).join(' ');
}

function describeView(view: BejeweledView): string {
  return [...describeBoard(view), describeStanding(view)].join('\n');
}

function describeClear({ step, points, runs, blasts, made }: ClearEvent): string {
  const sentences = [
    ...(step > 1 ? [`Combo ${step}!`] : []),
    ...runs.map(
      ({ fruit, cells }) => `${cells.length} ${fruitNamed(fruit).plural} match from ${cells[0]} to ${cells.at(-1)}.`,
    ),
    ...blasts.map(({ special, cell, cells }) => `The ${special} at ${cell} hits ${countOf(cells.length, 'gem')}.`),
    ...made.map(({ special, cell }) => `You make a ${special} at ${cell}.`),
    `That scores ${countOf(points, 'point')}.`,
  ];
  return sentences.join(' ');
}

function describeEvent(event: BejeweledEvent, view: BejeweledView): string | undefined {
  switch (event.type) {
    case 'swap':
      return `You swap ${event.from} and ${event.to}.`;
    case 'clear':
      return describeClear(event);
    case 'level':
      return `You reach level ${event.level}!`;
    case 'time':
      return `You gain ${countOf(event.addedMs / 1000, 'second')}.`;
    case 'shuffle':
      return 'No swap was left, so the gems are shuffled.';
    case 'finale':
      return 'The specials that are left go off.';
    case 'hint':
      return hintSentence(event);
    case 'undo':
      return 'You take back a swap.';
    case 'restart':
      return 'You start the puzzle again.';
    case 'stuck':
      return 'No swap is left. Type undo or restart.';
    case 'end':
      return `${endHeadline({ ...view, ended: event.reason })}.`;
    default:
      return askMechanics(view, (mechanic) => mechanic.describe?.(event));
  }
}

/** `options`, `options kiwi` or `options c3`: the swaps, or those that concern a fruit or a cell, with what they match. */
function describeOptions(subject: string, view: BejeweledView): string {
  const fruit = FRUITS.find(({ name, plural }) => subject === name || subject === plural);
  const cell = parseCell(subject);
  if (subject && !fruit && cell === undefined) return 'Type options alone, or with a fruit or a cell.';
  const chosen = optionsOf(view).filter(({ fruits, cells }) =>
    fruit ? fruits.includes(fruit.letter) : cell === undefined || cells.includes(cell),
  );
  return `Options: ${listOptions(chosen) || 'none'}.`;
}

/** Answers a question about the board, or gives nothing if the line is not one. */
function lookAround(line: string, view: BejeweledView): string | undefined {
  const board = boardOf(view);
  if (line === 'board' || line === 'look') return describeView(view);
  if (line === 'score' || line === 'status') return describeStanding(view);
  if (/^(options?|o)\b/.test(line)) return describeOptions(line.replace(/^\w+\s*/, ''), view);
  if (line === 'specials')
    return `Specials: ${
      board.specials
        .list()
        .map((cell) => `${cellName(cell)} ${contentOf(view, cell)}`)
        .join(', ') || 'none'
    }.`;
  if (line === 'moves') {
    const swaps = board
      .findSwaps()
      .list()
      .sort((a, b) => a - b);
    return `You can swap: ${swaps.map((swap) => swapNames(swap).join(' ')).join(', ') || 'nothing'}.`;
  }
  const [, row, column] = /^row\s*(\d+)$|^col(?:umn)?\s*([a-z])$/.exec(line) ?? [];
  if (row) return board.rows >= +row && +row > 0 ? describeRow(view, +row - 1) : `The rows are 1 to ${board.rows}.`;
  if (column) {
    const col = COLUMN_NAMES.slice(0, board.cols).indexOf(column);
    return col >= 0 ? describeColumn(view, col) : `The columns are a to ${COLUMN_NAMES[board.cols - 1]}.`;
  }
  const cell = parseCell(line);
  if (cell !== undefined && board.cells.has(cell)) return `${line}: ${contentOf(view, cell)}.`;
  const fruit = FRUITS.find(({ name, plural }) => line === name || line === plural);
  return fruit && `The ${fruit.plural}: ${listOf(board.cellsOf(gemOf(fruit.letter)).names()) || 'none'}.`;
}

function ending(view: BejeweledView): string[] {
  const { ended, puzzle, level, swaps, longestCombo, bestMove } = view;
  if (view.quest) return questEnding(view);
  if (ended === 'cleared') {
    const hasNext = puzzle !== null && puzzle < PUZZLES.length;
    const next = hasNext ? [`Type next for puzzle ${puzzle + 1}.`] : [];
    return [`You solved it in ${parVerdict(view)}.`, ...next];
  }
  if (swaps === 0) return [];
  return [
    ...factsOf(view).map(([label, value]) => `${label}: ${value}.`),
    `You made ${countOf(swaps, 'swap')}${level === null ? '' : ` and reached level ${level}`}. ` +
      `Your longest combo was ${countOf(longestCombo, 'step')}, and your best move scored ${formatNumber(bestMove)}.`,
  ];
}

export const narrator: Narrator<BejeweledView, BejeweledEvent> = {
  event: describeEvent,
  view: (view, events) => (events[0]?.type === 'hint' ? undefined : describeView(view)),
  brief: (events, view) => brief(events, view, (event) => describeEvent(event, view)),
  parse(typed, view, _status, memory) {
    const line = typed.trim().toLowerCase();
    const cells = TWO_CELLS.exec(line);
    if (cells) return [`swap ${cells[1]} ${cells[2]}`];
    if (view.quest) return lookAround(line, view) ?? pickQuest(line, view.quest.number, memory);
    return lookAround(line, view) ?? (view.puzzle === null ? undefined : pickPuzzle(line, view.puzzle, memory));
  },
  ending,
};
