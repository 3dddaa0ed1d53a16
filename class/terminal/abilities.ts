/** What a terminal can show, learnt by asking it, and the look that follows. */
import type { Appearance, Look, Rgb } from '../drawing/themes';
import type { Finding } from './environment';
import { KNOWN_TERMINALS, type KnownTerminal } from './known-terminals';
import type { Environment, Size } from './terminal';

const ASK_NAME = '\x1b[>0q\x1b[>c';
const ASK_KITTY = '\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\';
const ASK_SIXEL_COLORS = '\x1b[?1;1;0S';
const ASK_BACKGROUND = '\x1b]11;?\x1b\\';
/** Of a cell, of the window, of the largest sixel, and of a cell in iTerm2's way. */
export const ASK_SIZES = '\x1b[16t\x1b[14t\x1b[?2;1;0S\x1b]1337;ReportCellSize\x1b\\';
const SIXEL = '4';
const SIXEL_COLORS_NEEDED = 256;
const CELL_PIXELS = { least: 3, most: 200 };

/** tmux and GNU screen take kitty's question for a title. */
function inMultiplexer({ TMUX, STY, ZELLIJ, TERM = '' }: Environment): boolean {
  return Boolean(TMUX || STY || ZELLIJ) || /^(screen|tmux)/.test(TERM);
}

function cellOf(width: number, height: number): Size | undefined {
  const isSound = [width, height].every((side) => side >= CELL_PIXELS.least && side <= CELL_PIXELS.most);
  return isSound ? { width: Math.floor(width), height: Math.floor(height) } : undefined;
}

export class Abilities {
  answered = false;
  background?: Rgb;
  /** In pixels. xterm drops a larger sixel without a word. */
  largestSixel?: Size;
  private name?: string;
  private version?: string;
  private hasKitty = false;
  private hasSixel = false;
  private sixelColors = SIXEL_COLORS_NEEDED;
  private readonly cells: { exact?: Size; fromWindow?: Size; fromPoints?: Size } = {};

  constructor(private readonly env: Environment) {}

  get questions(): string {
    return ASK_NAME + (inMultiplexer(this.env) ? '' : ASK_KITTY + ASK_SIXEL_COLORS + ASK_SIZES) + ASK_BACKGROUND;
  }

  /** A terminal that gives a name is never taken for another whose version number it imitates. */
  get terminal(): KnownTerminal | undefined {
    const told = this.name ?? this.version;
    return told === undefined ? undefined : KNOWN_TERMINALS.find(({ answer }) => answer.test(told));
  }

  /** Changes whenever an answer has told something new. */
  get known(): string {
    return JSON.stringify({ ...this, env: undefined });
  }

  /** In pixels. */
  get cell(): Size | undefined {
    const { exact, fromWindow, fromPoints } = this.cells;
    return this.terminal?.cellInPoints ? fromPoints : (exact ?? fromWindow);
  }

  get trueColor(): boolean {
    const { COLORTERM = '', FORCE_COLOR, STY, TMUX } = this.env;
    // GNU screen inherits COLORTERM from the terminal around it.
    const isPromised = /truecolor|24bit/i.test(COLORTERM) && (!STY || Boolean(TMUX));
    return FORCE_COLOR === '3' || (this.terminal?.trueColor ?? isPromised);
  }

  /** The look that the environment suggests, for the frames before the terminal has answered. */
  get expectedLook(): Look {
    const { TERM = '', TERM_PROGRAM = '', WT_SESSION, KONSOLE_VERSION } = this.env;
    if (inMultiplexer(this.env)) return 'blocks';
    const named = KNOWN_TERMINALS.find(({ variable }) => variable?.test(TERM) || variable?.test(TERM_PROGRAM));
    return named?.look ?? ((WT_SESSION ?? KONSOLE_VERSION) ? 'sixel' : 'blocks');
  }

  /** Takes in one answer. `window` is in cells. */
  learn(answer: string, window: Size): void {
    const { cells } = this;
    const read = (pattern: RegExp, take: (...parts: string[]) => unknown): void => {
      const match = pattern.exec(answer);
      if (match) take(...match.slice(1));
    };
    read(/^P>\|([ -~]+)/, (name) => (this.name = name));
    read(/^\[>([\d;]+)c$/, (version) => (this.version = version));
    read(/^_Gi=31;OK/, () => (this.hasKitty = true));
    read(/^\[\?1;0;(\d+)S$/, (colors) => (this.sixelColors = +colors));
    read(
      /^\[\?2;0;([1-9]\d*);([1-9]\d*)S$/,
      (width, height) => (this.largestSixel = { width: +width, height: +height }),
    );
    read(/^\[6;(\d+);(\d+)t$/, (height, width) => (cells.exact = cellOf(+width, +height)));
    read(/^\[4;(\d+);(\d+)t$/, (height, width) => {
      cells.fromWindow = cellOf(+width / window.width, +height / window.height);
    });
    read(/^\]1337;ReportCellSize=([\d.]+);([\d.]+);([\d.]+)/, (height, width, scale) => {
      cells.fromPoints = cellOf(+width * +scale, +height * +scale);
    });
    read(/^\]11;rgba?:([\da-f]+)\/([\da-f]+)\/([\da-f]+)/i, (...parts) => {
      const [red, green, blue] = parts.map((part) => parseInt(part.repeat(2).slice(0, 2), 16));
      this.background = [red, green, blue];
    });
    read(/^\[\?([\d;]*)c$/, (attributes) => {
      this.answered = true;
      this.hasSixel = attributes.split(';').slice(1).includes(SIXEL);
    });
  }

  /** The best look that the terminal and the player's settings allow. */
  look({ ascii, colors, graphics = 'auto' }: Appearance): Finding<Look> {
    if (ascii || colors < 256)
      return { value: 'emoji', reason: ascii ? 'text only, as ASCII is on' : 'text only, with fewer than 256 colours' };
    if (graphics !== 'auto') return { value: graphics, reason: 'as you have set' };
    const { terminal } = this;
    if (!terminal) {
      const reason = this.answered ? `${this.name ?? 'this terminal'} is not known` : 'the terminal did not answer';
      return { value: this.expectedLook === 'emoji' ? 'emoji' : 'blocks', reason };
    }
    const obstacle = this.obstacleTo(terminal.look);
    return { value: obstacle ? 'blocks' : terminal.look, reason: `${terminal.name}: ${obstacle ?? terminal.reason}` };
  }

  private obstacleTo(look: Look): string | undefined {
    if (look !== 'kitty' && look !== 'sixel') return undefined;
    if (!(look === 'kitty' ? this.hasKitty : this.hasSixel)) return 'its graphics are turned off';
    if (look === 'sixel' && this.sixelColors < SIXEL_COLORS_NEEDED)
      return `its sixels have only ${this.sixelColors} colours`;
    return this.cell ? undefined : 'it does not tell the size of its cells';
  }
}
