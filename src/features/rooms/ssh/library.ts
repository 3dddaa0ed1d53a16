import { dataPath } from '../../../../class/package-info';

/** The channel that `arcade join` asks for. */
export const SUBSYSTEM = 'arcade-room';
/** A line that is silent for three of these has dropped. */
export const KEEP_ALIVE = { keepaliveInterval: 5000, keepaliveCountMax: 3 };

/** The build puts ssh2 in a file of its own. */
export function ssh2(): typeof import('ssh2') {
  return require(dataPath('ssh2.js'));
}
