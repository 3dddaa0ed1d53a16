/** Longer than any move, so that a line cut to this is still refused, and one without end cannot fill memory. */
const LONGEST_LINE = 10_000;

/** Standard input, a line at a time, read no faster than standard output takes the answers. */
export async function* inputLines(): AsyncGenerator<string, void> {
  let rest = '';
  for await (const chunk of process.stdin.setEncoding('utf8')) {
    const lines = (rest + String(chunk)).split('\n');
    rest = (lines.pop() ?? '').slice(0, LONGEST_LINE);
    for (const line of lines) {
      yield line.slice(0, LONGEST_LINE).trim();
      if (process.stdout.writableNeedDrain) await new Promise((resolve) => process.stdout.once('drain', resolve));
    }
  }
  if (rest.trim() !== '') yield rest.trim();
}
