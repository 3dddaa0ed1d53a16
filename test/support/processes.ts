import { contentOf } from './sound-capture';

/** A process that has ended but has not been collected is not running. */
export function isRunning(pid) {
  try {
    process.kill(Number(pid), 0);
    return !contentOf(`/proc/${pid}/stat`).includes(') Z ');
  } catch {
    return false;
  }
}
