/** Ordinary output, for when there is no full screen. */
import type { ChalkInstance } from 'chalk';
import { toAscii } from '../../class/drawing/ascii';
import { display } from '../../class/display/display';
import { cleanText, spansOf, type Line } from '../../class/drawing/text';
import { styleOf, type Color } from '../../class/drawing/themes';

function paint(chalk: ChalkInstance, text: string, color: Color): string {
  const { fg, bg, bold } = styleOf(color, 'text', display.appearance);
  if (fg !== undefined) chalk = chalk.ansi256(fg);
  if (bg !== undefined) chalk = chalk.bgAnsi256(bg);
  return (bold ? chalk.bold : chalk)(text);
}

function wantsColor(): boolean {
  return display.appearance.colors > 0 && Boolean(process.stdout.isTTY || process.env.FORCE_COLOR !== undefined);
}

function loadChalk(): ChalkInstance {
  // A game's first frame need not wait for it.
  const { Chalk } = require('chalk') as typeof import('chalk');
  return new Chalk({ level: 2 });
}

/** Prints lines with their colours and symbols, as far as the terminal has them. */
export function printLines(lines: readonly Line[]): void {
  const chalk = wantsColor() && loadChalk();
  const render = (line: Line): string =>
    spansOf(line)
      .map((span) =>
        typeof span === 'string'
          ? cleanText(span)
          : chalk
            ? paint(chalk, cleanText(span[0]), span[1])
            : cleanText(span[0]),
      )
      .join('')
      .trimEnd();
  const text = lines.map((line) => `${render(line)}\n`).join('');
  process.stdout.write(display.appearance.ascii ? toAscii(text) : text);
}

/** Writes over the last line of progress, on stderr. With no text, it erases that. */
export function printProgress(text = ''): void {
  process.stderr.write(`\r\x1b[K${display.appearance.ascii ? toAscii(text) : text}`);
}

/** Prints one line of JSON. The controls that `JSON.stringify` lets through are escaped too. */
export function printJson(value: unknown): void {
  const escape = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  process.stdout.write(`${JSON.stringify(value).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, escape)}\n`);
}
