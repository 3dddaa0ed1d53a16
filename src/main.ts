/** What `bin/arcade.js` runs, once bundled. */
import { runCli } from './cli';
import { GAMES } from './games';

runCli(GAMES, process.argv.slice(2));
