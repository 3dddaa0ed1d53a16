/** What `bin/arcade.js` runs, once bundled. */
import { runCli } from './cli';
import { GAMES } from './games';

const SETTLED_MS = 300;

// Each frame is garbage by the next, and V8 answers steady garbage by growing its nursery to tens of megabytes.
// This waits because loading `v8` would delay the first frame, and a code cache is valid for one set of flags only.
setTimeout(() => {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  (require('node:v8') as typeof import('node:v8')).setFlagsFromString('--semi-space-growth-factor=1');
}, SETTLED_MS).unref();

runCli(GAMES, process.argv.slice(2));
