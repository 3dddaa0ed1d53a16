/**
 * The only file that uses blessed. blessed remembers what the terminal shows and works out the bytes that change it.
 * Its widgets, input, terminfo and signal handlers each have traps (see docs/architecture.md), so they go unused.
 */
import BlessedScreen, { type Cell } from 'blessed/lib/widgets/screen';
import { RIGHT_HALF, type Frame } from '../drawing/frame';
import { cellsOf } from '../drawing/text';
import type { Style } from '../drawing/themes';

const DEFAULT_COLOR = 0x1ff;
const PLAIN = (DEFAULT_COLOR << 9) | DEFAULT_COLOR;
const BLANK: Cell = [PLAIN, ' '];
const EMOJI_SELECTOR = '\ufe0f';
/** blessed goes to the start of each changed row, even when it goes straight on elsewhere. */
const NEEDLESS_MOVE = /\x1b\[\d+;1H(?=\x1b\[\d+;\d+H)/g;

function attributes({ fg = DEFAULT_COLOR, bg = DEFAULT_COLOR, bold, underline, inverse }: Style): number {
  const flags = (bold ? 1 : 0) | (underline ? 2 : 0) | (inverse ? 8 : 0);
  return (flags << 18) | (fg << 9) | bg;
}

/** Keeps rows aligned and clean even where the terminal draws an emoji in one cell, as many do those like ❤️. */
function bytesFor(char: string, x: number): string {
  if (char === RIGHT_HALF) return `\x1b[${x + 2}G`;
  return char.length > 1 && char.includes(EMOJI_SELECTOR) && cellsOf(char) === 2 ? `  \x1b[${x + 1}G${char}` : char;
}

/**
 * Stands in for blessed's Program, which misreads modern terminfo files, is slow to compile them, and runs `tmux -V`.
 * Every terminal in use understands these few ANSI sequences. With no relative move among them blessed places each
 * change absolutely, so its habit of counting an emoji as one cell does no harm.
 */
class AnsiProgram {
  output = '';
  cols = 0;
  rows = 0;
  readonly options = {};
  readonly cursorHidden = true;
  readonly tput = {
    unicode: true,
    numbers: {},
    strings: {},
    cup: (y: number, x: number): string => `\x1b[${y + 1};${x + 1}H`,
    sc: (): string => '',
    rc: (): string => '',
  };

  setupTput(): void {}
  on(): void {}

  clear(): void {
    this.output += '\x1b[m\x1b[H\x1b[2J';
  }

  _write(text: string): void {
    this.output += text;
  }
}

/** blessed's screen, less its ways of entering the terminal and reducing colours: `full-screen.ts` and themes do those. */
class QuietScreen extends BlessedScreen {
  override enter(): void {}
  override postEnter(): void {}
  override _reduceColor(color: number): number {
    return color;
  }

  /** Making a cell for each place is slow, so all begin as the same one. */
  override alloc(): void {
    const { cols, rows } = this.program;
    this.lines = Array.from({ length: rows }, () => Object.assign(new Array<Cell>(cols).fill(BLANK), { dirty: false }));
    this.olines = this.lines.map((line) => line.slice());
    this.program.clear();
  }
}

export class TextOutput {
  private readonly program = new AnsiProgram();
  private readonly screen: BlessedScreen;

  constructor() {
    // blessed would keep every screen for ever, and add process handlers that exit 0 on SIGTERM and miss SIGHUP.
    const { bind } = BlessedScreen;
    BlessedScreen.bind = () => undefined;
    this.screen = new QuietScreen({ program: this.program });
    BlessedScreen.bind = bind;
  }

  /** Forgets what the terminal shows, so that the next frame is sent whole. */
  forget(): void {
    this.program.cols = 0;
  }

  /** The bytes that turn the last frame into this one. */
  update({ width, height, chars, styles }: Frame): string {
    const { program, screen } = this;
    if (program.cols !== width || program.rows !== height) {
      program.cols = width;
      program.rows = height;
      screen.alloc();
    }
    let style: Style | undefined;
    let look = 0;
    for (let y = 0; y < height; y++) {
      const line = screen.lines[y];
      const drawn = screen.olines[y];
      for (let x = 0; x < width; x++) {
        const index = y * width + x;
        const char = chars[index].length === 1 ? chars[index] : bytesFor(chars[index], x);
        if (styles[index] !== style) look = attributes((style = styles[index]));
        const cell = line[x];
        if (cell[0] === look && cell[1] === char) continue;
        line[x] = [look, char];
        line.dirty = true;
        // blessed changes the cells that it has drawn in place.
        if (drawn[x] === BLANK) drawn[x] = [PLAIN, ' '];
      }
    }
    screen.draw(0, height - 1);
    const { output } = program;
    program.output = '';
    return output.replace(NEEDLESS_MOVE, '');
  }
}
