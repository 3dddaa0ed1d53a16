/** What a terminal can show, learnt by asking it, and the look that follows. */
import type { Appearance, Look, Rgb } from '../drawing/themes';
import type { Finding } from './environment';

const ASK_KITTY = '\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\';
const ASK_BACKGROUND = '\x1b]11;?\x1b\\';
export const ASK_CELL_SIZE = '\x1b[16t\x1b[14t';
const SIXEL = '4';
const CELL_PIXELS = { least: 3, most: 200 };

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** tmux and GNU screen pass no pictures on, and take kitty's question for a title. */
function inMultiplexer({ TMUX, STY, TERM = '' } = process.env): boolean {
  return Boolean(TMUX || STY) || /^(screen|tmux)/.test(TERM);
}

export function questions(): string {
  return (inMultiplexer() ? '' : ASK_KITTY + ASK_CELL_SIZE) + ASK_BACKGROUND;
}

/** Whether the terminal's name promises pictures. That decides only what is shown until it has answered. */
export function promisesPictures({ TERM, TERM_PROGRAM, WT_SESSION, KONSOLE_VERSION } = process.env): boolean {
  const named = /kitty|ghostty|wezterm|foot|iterm/i.test(`${TERM} ${TERM_PROGRAM}`);
  return !inMultiplexer() && (named || Boolean(WT_SESSION ?? KONSOLE_VERSION));
}

export class Abilities {
  answered = false;
  kitty = false;
  sixel = false;
  /** In pixels. */
  cell?: Size;
  background?: Rgb;
  readonly trueColor = /truecolor|24bit/i.test(process.env.COLORTERM ?? '') || process.env.FORCE_COLOR === '3';
  private cellIsExact = false;

  /** Takes in one answer. `window` is in cells. */
  learn(answer: string, window: Size): void {
    const attributes = /^\[\?([\d;]*)c$/.exec(answer)?.[1];
    const [, sizeOf, height, width] = /^\[([46]);(\d+);(\d+)t$/.exec(answer) ?? [];
    const color = /^\]11;rgba?:([\da-f]+)\/([\da-f]+)\/([\da-f]+)/i.exec(answer);
    if (answer.startsWith('_Gi=31;OK')) this.kitty = true;
    else if (attributes !== undefined) {
      this.answered = true;
      this.sixel = attributes.split(';').slice(1).includes(SIXEL) && !inMultiplexer();
    } else if (sizeOf === '6') this.cellIsExact = this.setCell(Number(width), Number(height));
    else if (sizeOf && !this.cellIsExact) this.setCell(Number(width) / window.width, Number(height) / window.height);
    else if (color) {
      const [red, green, blue] = color.slice(1).map((part) => parseInt(part.repeat(2).slice(0, 2), 16));
      this.background = [red, green, blue];
    }
  }

  /** The best look that the terminal and the player's settings allow. */
  look({ ascii, colors, graphics = 'auto' }: Appearance): Finding<Look> {
    if (ascii || colors < 256)
      return { value: 'emoji', reason: ascii ? 'text only, as ASCII is on' : 'text only, with fewer than 256 colours' };
    if (graphics !== 'auto') return { value: graphics, reason: 'as you have set' };
    if (this.cell && this.kitty) return { value: 'kitty', reason: "the terminal has kitty's graphics protocol" };
    if (this.cell && this.sixel) return { value: 'sixel', reason: 'the terminal has sixel graphics' };
    if (inMultiplexer()) return { value: 'blocks', reason: 'tmux and GNU screen pass no pictures on' };
    if (this.kitty || this.sixel)
      return { value: 'blocks', reason: 'the terminal has graphics, but does not tell the size of its cells' };
    return { value: 'blocks', reason: this.answered ? 'the terminal has no graphics' : 'the terminal did not answer' };
  }

  private setCell(width: number, height: number): boolean {
    const sound = [width, height].every((side) => side >= CELL_PIXELS.least && side <= CELL_PIXELS.most);
    if (sound) this.cell = { width: Math.floor(width), height: Math.floor(height) };
    return sound;
  }
}
