/** The player at this process's own terminal. */
import { resolve } from 'node:path';
import { guardExit } from '../class/terminal/process-exit';
import { processTerminal, systemClock } from '../class/terminal/process-terminal';
import { soundSystem } from './audio/players';
import { Player } from './player/player';
import { copyThroughSystem } from './player/system-clipboard';

const envPaths = (): typeof import('env-paths') => require('env-paths');

export function ownPlayer(): Player {
  const { env } = processTerminal;
  const home = env.ARCADE_HOME && resolve(env.ARCADE_HOME);
  const player = new Player({
    terminal: processTerminal,
    clock: systemClock,
    folders: home ? { data: home, config: home } : envPaths().default('terminal-arcade', { suffix: '' }),
    random: Math.random,
    soundSystem: () => soundSystem(process.platform, env),
    copy: (text) => copyThroughSystem(text, env),
  });
  // The files on the command line are read first, and may be pipes that never end.
  guardExit(false);
  setImmediate(guardExit);
  process.on('uncaughtException', (error) => player.fail(error));
  return player;
}
