/** The chapters of puzzles, with the board of the one under the Cursor. */
import type { Canvas } from '../../../../class/drawing/canvas';
import { Picture } from '../../../../class/drawing/picture';
import { pad, type Line } from '../../../../class/drawing/text';
import type { Color } from '../../../../class/drawing/themes';
import { chapterOf, CHAPTERS, puzzlesOf } from '../../../../class/match3/puzzles/chapters';
import { PUZZLES } from '../../../../class/match3/puzzles/list';
import Screen from '../../../../class/screen';
import type { GameMemory } from '../../../contract/memory';
import type { Heading, Page, PageMaker, Stage } from '../../../contract/scene';
import { countOf } from '../../../text/format';
import { meter } from '../../../ui/charts';
import { drawBackdrop, drawPieces, drawSquares } from '../draw/board';
import { piecesOnGrid } from '../draw/grid';
import { bestOn, markOf, type PuzzleMark } from '../progress';

type Keeper = Pick<Stage, 'memory' | 'switchTo' | 'status'>;

const PER_ROW = 5;
const LIST = { width: 30, number: 6, rows: CHAPTERS.length + 5 };
const PREVIEW = { width: 50, rows: 22 };
const MARKS: Record<PuzzleMark, readonly [sign: string, color: Color]> = {
  open: [' ', 'text'],
  solved: ['✓', 'good'],
  par: ['★', 'accent'],
};

function describe(memory: GameMemory, number: number): Line {
  const best = bestOn(memory, number);
  const unranked = markOf(memory, number) === 'open' ? 'Not solved yet.' : 'Solved with hints.';
  const yours = best === undefined ? unranked : `Your best is ${best}.`;
  return [[`Puzzle ${number}`, 'strong'], `: par is ${countOf(PUZZLES[number - 1][0], 'swap')}. ${yours}`];
}

function paintPreview(canvas: Canvas, number: number): void {
  const grid = PUZZLES[number - 1][1].split(' ').map((row) => [...row]);
  const [down, across] = [grid.length, grid[0].length];
  // A small board does not get larger gems than one of five rows.
  const room = canvas.middle(canvas.width, Math.floor(canvas.height * Math.min(1, down / 5)));
  const picture = new Picture(room, {
    across,
    down,
    blockRows: 3,
    textUnits: [
      [6, 3],
      [4, 2],
      [3, 1],
    ],
  });
  drawBackdrop(picture, down, across, 'nebula');
  drawSquares(picture, down, across);
  drawPieces(picture, piecesOnGrid(grid));
}

class Picker implements Page {
  private readonly marks: PuzzleMark[];

  constructor(
    private readonly memory: GameMemory,
    private selected: number,
    private readonly choose: (number: number) => void,
  ) {
    this.marks = PUZZLES.map((_, index) => markOf(memory, index + 1));
    Screen.addCommand('left', 'puzzle', () => this.step(-1));
    Screen.addCommand('right', 'puzzle', () => this.step(1));
    Screen.addCommand('up', 'chapter', () => this.onWheel(-1));
    Screen.addCommand('down', 'chapter', () => this.onWheel(1));
    const play = (): void => choose(this.selected);
    for (const key of ['return', 'space']) Screen.addCommand(key, 'play', play);
  }

  heading(): Heading {
    const [solved, atPar] = [this.marks.filter((mark) => mark !== 'open'), this.marks.filter((mark) => mark === 'par')];
    return {
      subtitle: 'puzzles',
      figures: [MARKS.solved, ` ${solved.length} solved   `, MARKS.par, ` ${atPar.length} at par`],
    };
  }

  paint(body: Canvas): void {
    const area = body.middle(Math.min(body.width, LIST.width + 2 + PREVIEW.width), Math.min(body.height, PREVIEW.rows));
    const above = area.region(0, 0, area.width, area.height - 2);
    const list = above.region(0, (above.height - LIST.rows) >> 1, LIST.width, LIST.rows);
    this.paintChapters(list);
    this.paintNumbers(list.region(0, CHAPTERS.length + 1));
    paintPreview(above.region(LIST.width + 2, 1), this.selected);
    area.centered(area.height - 1, describe(this.memory, this.selected));
  }

  onWheel(step: number): void {
    this.open(CHAPTERS.indexOf(chapterOf(this.selected)) + step);
  }

  private step(by: number): void {
    this.selected = Math.max(1, Math.min(PUZZLES.length, this.selected + by));
  }

  /** A chapter opens at its first unsolved puzzle. */
  private open(index: number): void {
    if (index < 0 || index >= CHAPTERS.length) return;
    const numbers = puzzlesOf(CHAPTERS[index]);
    this.selected = numbers.find((number) => this.marks[number - 1] === 'open') ?? numbers[0];
  }

  private paintChapters(canvas: Canvas): void {
    CHAPTERS.forEach((chapter, index) => {
      const row = canvas.region(0, index, canvas.width, 1);
      const marks = puzzlesOf(chapter).map((number) => this.marks[number - 1]);
      const solved = marks.filter((mark) => mark !== 'open').length;
      const whole = solved < marks.length ? 'open' : marks.includes('solved') ? 'solved' : 'par';
      const isOpen = chapter === chapterOf(this.selected);
      row.text(0, 0, [
        [`${isOpen ? '▸' : ' '} ${pad(chapter.name, 15)}`, isOpen ? 'accent' : 'text'],
        ...meter(solved / marks.length, 6, 'good'),
        [pad(`${solved}/${marks.length}`, 6, 'left'), 'muted'],
        MARKS[whole],
      ]);
      row.onClick(() => this.open(index));
    });
  }

  private paintNumbers(canvas: Canvas): void {
    puzzlesOf(chapterOf(this.selected)).forEach((number, index) => {
      const cell = canvas.region((index % PER_ROW) * LIST.number, Math.floor(index / PER_ROW), LIST.number, 1);
      const [sign, color] = MARKS[this.marks[number - 1]];
      const isSelected = number === this.selected;
      if (isSelected) cell.fill('selected');
      cell.centered(0, pad(`${isSelected ? '▸' : ''}${number}`, 4, 'left') + sign, isSelected ? 'text' : color);
      cell.onClick(() => this.choose(number));
    });
  }
}

/** `current` is the puzzle behind the list. */
export function picker(stage: Keeper, current: number, first = current): PageMaker {
  return (_host, close) =>
    new Picker(stage.memory, Math.min(first, PUZZLES.length), (number) =>
      close(() => {
        if (number !== current || stage.status !== 'playing') stage.switchTo({ puzzle: number });
      }),
    );
}
