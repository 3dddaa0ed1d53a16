import { textOf, wrap } from '../../class/drawing/text';

const HELP_WIDTH = 80;
/** A longer term has its meaning on the next line. */
const LONGEST_TERM = 35;

/** A titled table for the end of `--help`. */
export function helpSection(title: string, rows: readonly (readonly [term: string, meaning: string])[]): string {
  if (rows.length === 0) return '';
  const column = Math.min(LONGEST_TERM, Math.max(...rows.map(([term]) => term.length))) + 4;
  const lines = rows.flatMap(([term, meaning]) => {
    const fits = term.length <= LONGEST_TERM;
    const wrapped = wrap((fits ? `  ${term}` : '').padEnd(column) + meaning, HELP_WIDTH, column);
    return fits ? wrapped : [`  ${term}`, ...wrapped];
  });
  return `\n${title}:\n${lines.map((line) => textOf(line).trimEnd()).join('\n')}`;
}
