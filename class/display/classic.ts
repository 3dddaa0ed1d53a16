import Command from '../command';
import { Canvas } from '../drawing/canvas';
import { processTerminal, systemClock } from '../terminal/process-terminal';
import { Display } from './display';
import { standaloneScreen } from './in-hand';
import { measureGrid, paintGrid, type GridLayout, type Paint } from './grid';
import { colorOf } from './screen-state';
import type { Layer } from './layer';
import { Frame } from '../drawing/frame';
import type { Input } from '../terminal/input';
import { cleanText, pad, textOf, widthOf, wrap, type Line } from '../drawing/text';

/** The Screen's fields that only a classic game has, read afresh at each frame because games assign to them. */
interface Source {
  readonly borderChar: string;
  readonly spacerCount: number;
  readonly defaultTextColor: string;
  readonly defaultBackgroundColor: string;
  printCommands(): void;
}

const MOST_PRINTED_CHARACTERS = 100_000;
const PRINTED_AT_ONCE = 2000;
/** Text starts at the board's left edge, or further left, so as to have this much room. */
const TEXT_WIDTH = 44;

/** Fits lines into fewer rows: without blank ones, side by side, and if need be only the latest. */
function inColumns(lines: readonly Line[], rows: number, width: number): string[] {
  const texts = lines.map((line) => textOf(line).trimEnd()).filter(Boolean);
  const columnWidth = texts.reduce((most, text) => Math.max(most, widthOf(text)), 0) + 2;
  const kept = texts.slice(-rows * Math.max(1, Math.floor(width / columnWidth)));
  return Array.from({ length: Math.min(rows, kept.length) }, (_, row) =>
    kept
      .filter((_, index) => index % rows === row)
      .map((text) => pad(text, columnWidth))
      .join('')
      .trimEnd(),
  );
}

/** A game that uses the Screen on its own: a framed grid, the message, and whatever it has printed since `render`. */
export class ClassicLayer implements Layer {
  readonly display = new Display(processTerminal, systemClock, { farewell: () => this.asText() });
  readonly screen = standaloneScreen;
  /** Its timers cannot be stopped, so it is never hidden: the board shrinks, and at worst is cut. */
  readonly fitsAnyWindow = true;
  private printed = '';

  constructor(private readonly source: Source) {}

  commands(): Command[] {
    // A game may have put anything with an `execute` under a key.
    return Object.entries(this.screen.commands).map(([key, command]) => new Command(key, '', () => command.execute()));
  }

  intercept(input: Input): boolean {
    // What was printed answered the last key. Quitting keeps it, since it may be the result.
    if (input.kind === 'key' && input.name !== 'q' && !input.name.startsWith('ctrl+')) this.printed = '';
    return false;
  }

  render(): void {
    this.printed = '';
    if (this.display.isFullScreen) this.display.paint();
    else this.display.print(this.asText());
  }

  onKey(name: string): void {
    console.log(`${name} is not a command.`);
    this.source.printCommands();
  }

  onPrinted(text: string): void {
    this.printed = (this.printed + cleanText(text)).slice(-MOST_PRINTED_CHARACTERS);
    // Games print and then wait in a busy loop, so a later frame would come too late. A flood can wait for one.
    if (this.printed.length < PRINTED_AT_ONCE) this.display.paint();
    else this.display.paintSoon();
  }

  paint(canvas: Canvas): void {
    const board = this.fitBoard(canvas);
    const left = Math.max(0, (canvas.width - Math.max(board.width, TEXT_WIDTH)) >> 1);
    const wrapped = (text: string) =>
      text
        ? text
            .trimEnd()
            .split('\n')
            .flatMap((line) => wrap(line, canvas.width - left))
        : [];
    const room = canvas.height - board.height;
    const message = wrapped(this.message);
    const printed = wrapped(this.printed);
    const spare = room - message.length;
    const lines = [...message, ...(printed.length > spare ? inColumns(printed, spare, canvas.width) : printed)];
    const gap = lines.length < room ? 1 : 0;
    // The board sits high and stays put, unless the text needs its room.
    const top = Math.max(0, Math.min(Math.floor(room / 4), room - gap - lines.length));
    const x = Math.min(left, canvas.width - Math.max(0, ...lines.map(widthOf)));
    this.paintBoard(
      canvas.region(Math.max(0, canvas.width - board.width) >> 1, top, board.width, board.height),
      board.layout,
    );
    if (board.width > canvas.width || room < 0)
      canvas.text(0, 0, ` The board needs a window of ${board.width}×${board.height}. `, 'notice');
    lines.forEach((line, index) => canvas.text(x, top + board.height + gap + index, line));
  }

  private get message(): string {
    return cleanText(String(this.screen.message ?? ''));
  }

  /** The roomiest layout that fits: the space around each cell goes first, and then the lines between them. */
  private fitBoard(window: { width: number; height: number }): { layout: GridLayout; width: number; height: number } {
    const { grid, gridLines } = this.screen;
    const bare = measureGrid(grid, {}).cellWidth - 2;
    const spaces = 2 * Math.max(0, Math.floor(this.source.spacerCount) || 0);
    const boards = [gridLines, false]
      .flatMap((lines) => [spaces, Math.min(1, spaces), 0].map((space) => ({ lines, cellWidth: bare + space })))
      .map((layout) => ({
        layout,
        width: measureGrid(grid, layout).width + 2,
        height: measureGrid(grid, layout).height + 2,
      }));
    return (
      boards.find(({ width, height }) => width <= window.width && height <= window.height) ?? boards[boards.length - 1]
    );
  }

  /** Classic games assume white on black, so the board brings that with it, on a light terminal too. */
  private paintBoard(canvas: Canvas, layout: GridLayout): void {
    const { borderChar, defaultBackgroundColor, defaultTextColor } = this.source;
    const paper = colorOf(defaultBackgroundColor) ?? 'black';
    const paintAt = (row: number, col: number): Paint => {
      const { text, background = paper } = this.screen.paintAt(row, col);
      // The usual text takes whichever of black and white reads on its background.
      return { text: text === 'white' && text === colorOf(defaultTextColor) ? undefined : text, background };
    };
    const hasOwnBorder = widthOf(String(borderChar).trim()) === 1;
    canvas.fill(paper, hasOwnBorder ? borderChar : ' ');
    const inside = hasOwnBorder ? canvas.region(1, 1, canvas.width - 2, canvas.height - 2) : canvas.frame();
    paintGrid(inside, this.screen.grid, paintAt, layout);
  }

  asText(): string {
    const { width, height, layout } = this.fitBoard({
      width: processTerminal.hasScreen ? processTerminal.size.width : Infinity,
      height: Infinity,
    });
    const frame = new Frame(width, height, this.display.appearance);
    this.paintBoard(Canvas.of(frame), layout);
    return `${frame.rows().join('\n')}\n${this.message && `${this.message}\n`}${this.printed}`;
  }
}
