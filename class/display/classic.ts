import { Canvas } from '../drawing/canvas';
import { display } from './display';
import { measureGrid, paintGrid, type Cells, type Paint } from './grid';
import type { Layer } from './layer';
import { Frame } from '../drawing/frame';
import { guardExit } from '../terminal/shutdown';
import { cleanText, pad, textOf, widthOf, wrap, type Line } from '../drawing/text';

/** The Screen's fields, read afresh at each frame because games assign to them. */
interface Source {
  readonly grid: Cells;
  readonly gridLines: boolean;
  readonly message: unknown;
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
  private printed = '';

  constructor(
    private readonly source: Source,
    private readonly paintAt: (row: number, col: number) => Paint,
  ) {}

  open(): void {
    guardExit();
    display.onInput = (input) => {
      // What was printed answered the last key. Quitting keeps it, since it may be the result.
      if (input.kind === 'key' && input.name !== 'q' && !input.name.startsWith('ctrl+')) this.printed = '';
    };
    display.open(this, { mouse: false, farewell: () => this.asText() });
  }

  render(): void {
    this.printed = '';
    if (display.isFullScreen) display.paint();
    else process.stdout.write(this.asText());
  }

  minimumSize(): { width: number; height: number } {
    const { width, height } = measureGrid(this.source.grid, { lines: this.source.gridLines });
    return { width: width + 2, height: height + 2 };
  }

  onKey(name: string): void {
    console.log(`${name} is not a command.`);
    this.source.printCommands();
  }

  onPrinted(text: string): void {
    this.printed = (this.printed + cleanText(text)).slice(-MOST_PRINTED_CHARACTERS);
    // Games print and then wait in a busy loop, so a later frame would come too late. A flood can wait for one.
    if (this.printed.length < PRINTED_AT_ONCE) display.paint();
    else display.paintSoon();
  }

  paint(canvas: Canvas): void {
    const board = this.minimumSize();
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
    this.paintBoard(canvas.region((canvas.width - board.width) >> 1, top, board.width, board.height));
    lines.forEach((line, index) => canvas.text(x, top + board.height + gap + index, line));
  }

  private get message(): string {
    return cleanText(String(this.source.message ?? ''));
  }

  /** Classic games assume white on black, so the board brings that with it, on a light terminal too. */
  private paintBoard(canvas: Canvas): void {
    canvas.fill('black');
    const onBlack = (row: number, col: number): Paint => ({ background: 'black', ...this.paintAt(row, col) });
    paintGrid(canvas.frame(), this.source.grid, onBlack, { lines: this.source.gridLines });
  }

  private asText(): string {
    const { width, height } = this.minimumSize();
    const sheet = new Frame(width, height, display.appearance);
    this.paintBoard(Canvas.of(sheet));
    return `${sheet.rows().join('\n')}\n${this.message && `${this.message}\n`}${this.printed}`;
  }
}
