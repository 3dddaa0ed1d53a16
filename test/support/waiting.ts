import { spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

/** Waits for something that does not show on a screen. */
export async function eventually(condition) {
  for (const giveUpAt = Date.now() + 20_000; !condition(); await sleep(10)) {
    if (Date.now() > giveUpAt) throw new Error(`This never came true: ${condition}`);
  }
}

/** A process that has ended but that no parent has collected is not running. */
export function isRunning(pid) {
  return /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout);
}
