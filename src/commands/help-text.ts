import { textOf, wrap } from '../../class/display/text';

const HELP_WIDTH = 80;

/** A titled table for the end of `--help`. */
export function helpSection(title: string, rows: readonly (readonly [term: string, meaning: string])[]): string {
  if (rows.length === 0) return '';
  const width = Math.max(...rows.map(([term]) => term.length)) + 2;
  const lines = rows.flatMap(([term, meaning]) => wrap(`  ${term.padEnd(width)}${meaning}`, HELP_WIDTH, width + 2));
  return `\n${title}:\n${lines.map((line) => textOf(line).trimEnd()).join('\n')}`;
}
