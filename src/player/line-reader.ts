import type { Terminal } from '../../class/terminal/terminal';

/** Longer than any move, so that a line cut to this is still refused, and one without end cannot fill memory. */
const LONGEST_LINE = 10_000;

export type LineReader = AsyncGenerator<string, undefined>;

/** A terminal's input, a line at a time. It reads no faster than the answers are taken. */
export async function* readLines({ input, output }: Terminal): LineReader {
  let rest = '';
  for await (const chunk of input.setEncoding('utf8')) {
    const lines = (rest + String(chunk)).split('\n');
    rest = (lines.pop() ?? '').slice(0, LONGEST_LINE);
    for (const line of lines) {
      yield line.slice(0, LONGEST_LINE).trim();
      if (output.writableNeedDrain) await new Promise((resolve) => output.once('drain', resolve));
    }
  }
  if (rest.trim() !== '') yield rest.trim();
}
