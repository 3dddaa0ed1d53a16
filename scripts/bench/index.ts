/** `npm run bench [name...]` prints the figures that docs/performance.md gives. */
import { cpus } from 'node:os';
import { removeScratchFolders } from '../../test/support/command';

const BENCHMARKS = [
  'startup',
  'play',
  'pictures',
  'bejeweled',
  'scramble',
  'simon',
  'arena',
  'duel',
  'quests',
  'quest-hints',
  'rooms',
  'league',
  'stars',
];

async function main(): Promise<void> {
  const asked = process.argv.slice(2);
  const unknown = asked.find((name) => !BENCHMARKS.includes(name));
  if (unknown) throw new Error(`There is no benchmark "${unknown}". Use: ${BENCHMARKS.join(', ')}.`);
  console.log(`Node ${process.versions.node}, ${cpus()[0].model}`);
  for (const name of asked.length > 0 ? asked : BENCHMARKS) {
    console.log(`\n${name}`);
    // Each is loaded only if asked for.
    const { measure } = require(`./${name}`) as { measure(): Promise<[string, string][]> };
    for (const [label, figure] of await measure()) console.log(`  ${label.padEnd(58)} ${figure}`);
  }
}

main()
  .catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 1;
  })
  .finally(() => {
    removeScratchFolders();
    // A part that has failed may leave a program running.
    process.exit();
  });
