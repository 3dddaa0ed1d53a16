import type Command from '../command';
import type { Line } from '../drawing/text';
import { HUES, isColor, type Color } from '../drawing/themes';
import type { Paint } from './grid';

const FIRST_CODES = { text: 30, background: 40 };

/** The classic API keeps each of its eight colours as an ANSI code. The theme's colours are kept by name. */
export function codeOf(color: Color, use: keyof Paint): string {
  const hue = HUES.findIndex((name) => name === color);
  return hue < 0 ? color : `\x1b[${FIRST_CODES[use] + hue}m`;
}

export function colorOf(code: unknown): Color | undefined {
  if (typeof code !== 'string' || code === '') return undefined;
  return isColor(code) ? code : HUES[Number(/^\x1b\[(?:\d;)?(?:[349]|10)([0-7])m$/.exec(code)?.[1])];
}

/** All that `Screen` holds. Each scene has its own, so none can disturb another's grid, message or keys. */
export class ScreenState {
  grid: string[][] = [];
  textColors: string[][] = [];
  backgroundColors: string[][] = [];
  numRows = 0;
  numCols = 0;
  initialized = false;
  gridLines = false;
  message = '';
  /** The message with its colours, where it was given any. */
  coloredMessage?: { text: string; lines: readonly Line[] };
  commands: Record<string, Command> = {};

  /** Starts with the lines and keys that a program set before any scene was made. */
  constructor(earlier?: ScreenState) {
    if (earlier) Object.assign(this, { gridLines: earlier.gridLines, commands: { ...earlier.commands } });
  }

  paintAt(row: number, col: number): Paint {
    return { text: colorOf(this.textColors[row]?.[col]), background: colorOf(this.backgroundColors[row]?.[col]) };
  }
}
