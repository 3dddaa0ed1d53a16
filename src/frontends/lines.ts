/** Longer than any move, so that a line cut to this is still refused, and one without end cannot fill memory. */
const LONGEST_LINE = 10_000;

async function* readLines(): AsyncGenerator<string, undefined> {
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

let lines: ReturnType<typeof readLines> | undefined;

/** The next line of standard input, or nothing at its end. It reads no faster than the answers are taken. */
export async function nextLine(): Promise<string | undefined> {
  return (await (lines ??= readLines()).next()).value;
}

/** Lets the process end although its input is still open. */
export async function stopReading(): Promise<void> {
  await lines?.return(undefined);
}
