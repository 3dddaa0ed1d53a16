import { toAscii } from '../../class/drawing/ascii';
import type { Display } from '../../class/display/display';
import { cleanText, spansOf, type Line } from '../../class/drawing/text';
import { styleOf } from '../../class/drawing/themes';

/** Ordinary output, for when there is no full screen. */
export class Printer {
  constructor(private readonly display: Display) {}

  /** Prints each as it is, but for anything that a terminal would obey. */
  say(...lines: readonly string[]): void {
    this.display.print(lines.map((line) => `${cleanText(line)}\n`).join(''));
  }

  /** Prints lines with their colours and symbols, as far as the terminal has them. */
  lines(lines: readonly Line[]): void {
    const { appearance, terminal } = this.display;
    const wantsColor = appearance.colors > 0 && (terminal.hasScreen || terminal.env.FORCE_COLOR !== undefined);
    // A game's first frame need not wait for chalk.
    const chalk = wantsColor ? new (require('chalk') as typeof import('chalk')).Chalk({ level: 2 }) : undefined;
    const render = (line: Line): string[] =>
      spansOf(line).map((span) => {
        if (typeof span === 'string' || !chalk) return cleanText(typeof span === 'string' ? span : span[0]);
        const { fg, bg, bold } = styleOf(span[1], 'text', appearance);
        const inked = fg === undefined ? chalk : chalk.ansi256(fg);
        const filled = bg === undefined ? inked : inked.bgAnsi256(bg);
        return (bold ? filled.bold : filled)(cleanText(span[0]));
      });
    const text = lines.map((line) => `${render(line).join('').trimEnd()}\n`).join('');
    this.display.print(appearance.ascii ? toAscii(text) : text);
  }

  /** Writes over the last line of progress, where someone is watching. With no text, it erases that. */
  progress(text = ''): void {
    const { appearance, terminal } = this.display;
    if (terminal.errors.isTTY && terminal.env.TERM !== 'dumb')
      terminal.errors.write(`\r\x1b[K${appearance.ascii ? toAscii(text) : text}`);
  }

  /** Prints one line of JSON. The controls that `JSON.stringify` lets through are escaped too. */
  json(value: unknown): void {
    const escape = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
    this.display.print(`${JSON.stringify(value).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, escape)}\n`);
  }
}
