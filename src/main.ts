/** What `bin/arcade.js` runs, once bundled. */
import { runCli } from './cli';
import { loadGames } from './games';
import { ownPlayer } from './own-player';

/** Loading `v8` would delay the first frame, and a code cache is valid for one set of flags only. */
const AFTER_START_UP_MS = 400;

/** Each frame is garbage by the next, and V8 answers steady garbage by growing its heap by tens of megabytes. */
function keepHeapSmall(): void {
  const v8 = require('node:v8') as typeof import('node:v8');
  for (const flag of ['--semi-space-growth-factor=1', '--optimize-for-size']) v8.setFlagsFromString(flag);
}

const player = ownPlayer();
void runCli(player, { games: loadGames, library: () => require('./index') }, process.argv.slice(2));
setImmediate(() => player.display.isFullScreen && setTimeout(keepHeapSmall, AFTER_START_UP_MS).unref());
