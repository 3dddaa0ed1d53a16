/** The list of puzzles. */
import type { Canvas } from '../../../../class/drawing/canvas';

import { pad, type Line } from '../../../../class/drawing/text';
import type { Color } from '../../../../class/drawing/themes';
import { PUZZLES } from '../../../../class/match3/puzzles/list';
import Screen from '../../../../class/screen';
import { countOf } from '../../../text/format';

import type { GameMemory } from '../../../contract/game';
import type { Page, PageMaker, Stage } from '../../../contract/scene';
import { bestOn, markOf, puzzlesMarked, type PuzzleMark } from './progress';

type Keeper = Pick<Stage, 'memory' | 'switchTo' | 'status'>;

const PER_ROW = 10;
const MARKS: Record<PuzzleMark, readonly [sign: string, color: Color]> = {
  open: [' ', 'text'],
  solved: ['✓', 'good'],
  par: ['★', 'accent'],
};

function tallyLine(memory: GameMemory): Line {
  const solved = puzzlesMarked(memory, 'solved', 'par').length;
  return [MARKS.solved, ` ${solved} solved   `, MARKS.par, ` ${puzzlesMarked(memory, 'par').length} at par`];
}

/** `current` is the puzzle behind the list. */
export function picker(stage: Keeper, current: number, first = current): PageMaker {
  return (_host, close) => makePage(stage, current, first, close);
}

function makePage(stage: Keeper, current: number, first: number, close: (next: () => void) => void): Page {
  let selected = Math.min(first, PUZZLES.length);
  const move = (step: number): void => {
    if (selected + step >= 1 && selected + step <= PUZZLES.length) selected += step;
  };
  const choose = (number: number): void =>
    close(() => {
      if (number !== current || stage.status !== 'playing') stage.switchTo({ puzzle: number });
    });

  const paintList = (body: Canvas): void => {
    const rows = Math.ceil(PUZZLES.length / PER_ROW);
    const width = Math.min(7, Math.floor(body.width / PER_ROW));
    const pitch = body.height >= 2 * rows + 4 ? 2 : 1;
    const area = body.middle(width * PER_ROW, rows * pitch + 2);
    PUZZLES.forEach((_, index) => {
      const number = index + 1;
      const cell = area.region((index % PER_ROW) * width, Math.floor(index / PER_ROW) * pitch, width, 1);
      const [sign, color] = MARKS[markOf(stage.memory, number)];
      const isSelected = number === selected;
      if (isSelected) cell.fill('selected');
      cell.centered(0, pad(`${isSelected ? '▸' : ''}${number}`, 4, 'left') + sign, isSelected ? 'text' : color);
      cell.onClick(() => choose(number));
    });
    const best = bestOn(stage.memory, selected);
    const yours =
      best === undefined
        ? markOf(stage.memory, selected) === 'open'
          ? 'Not solved yet.'
          : 'Solved with hints.'
        : `Your best is ${best}.`;
    area.centered(area.height - 1, [
      [`Puzzle ${selected}`, 'strong'],
      `: par is ${countOf(PUZZLES[selected - 1][0], 'swap')}. ${yours}`,
    ]);
  };

  for (const [key, step] of Object.entries({ left: -1, right: 1, up: -PER_ROW, down: PER_ROW }))
    Screen.addCommand(key, 'move', () => move(step));
  const chooseSelected = (): void => choose(selected);
  for (const key of ['return', 'space']) Screen.addCommand(key, 'play', chooseSelected);
  return {
    paint: paintList,
    heading: () => ({ subtitle: 'puzzles', figures: tallyLine(stage.memory) }),
    onWheel: (step) => move(step * PER_ROW),
  };
}
