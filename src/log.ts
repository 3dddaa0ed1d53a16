/** The debugging log that CONSOLE_VERBOSITY turns on. */

import { cleanLine } from '../class/drawing/text';

const KEPT_LINES = 50;
const lines: string[] = [];

export function verbosity(): 'debug' | 'info' | undefined {
  const level = process.env.CONSOLE_VERBOSITY?.toLowerCase();
  return level === 'debug' || level === 'info' ? level : undefined;
}

export function latestLogLines(count: number): string[] {
  return lines.slice(-count);
}

let toPane = false;

/** Sends lines to the console pane from now on, instead of stderr. */
export function logToPane(): void {
  toPane = true;
}

function write(level: string, message: string): void {
  const line = `[${level}] ${cleanLine(message)}`;
  if (!toPane) process.stderr.write(`${line}\n`);
  else if (lines.push(line) > KEPT_LINES) lines.shift();
}

export function info(message: string): void {
  if (verbosity()) write('info', message);
}

/** Takes a function, so that the message is built only when it will be read. */
export function debug(message: () => string): void {
  if (verbosity() === 'debug') write('debug', message());
}
