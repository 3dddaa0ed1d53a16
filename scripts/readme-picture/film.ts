/** Plays the real program in a pseudo-terminal that answers as kitty does, and keeps what it sends. */
import { setTimeout as sleep } from 'node:timers/promises';
import { ARCADE } from '../../test/support/command';
import { Probe } from '../bench/probe';
import { COLS, ROWS, type Take } from './gif';

/** Keys or an action, and how long to watch after them. What happens during steps marked `unseen` is cut. */
export type Step = readonly [keys: string | ((shown: string) => void), ms: number, unseen?: 'unseen'];

const FRAME_END = '\x1b[?2026l';

export async function film(args: readonly string[], steps: readonly Step[]): Promise<Take> {
  const probe = new Probe(
    [...ARCADE, ...args],
    { ARCADE_SOUND: 'on', PATH: '' },
    { look: 'kitty', cols: COLS, rows: ROWS },
  );
  const take: { at: number; bytes: string }[] = [];
  let beganAt = Infinity;
  let pending = '';
  probe.watcher = (data) => {
    pending += data;
    // A frame with pictures may come in several reads, and is shown whole.
    if (pending.lastIndexOf('\x1b[?2026h') > pending.lastIndexOf(FRAME_END)) return;
    take.push({ at: Math.max(0, performance.now() - beganAt), bytes: pending });
    pending = '';
  };
  await probe.sees(FRAME_END);
  for (const [keys, ms, unseen] of steps) {
    if (!unseen) beganAt = Math.min(beganAt, performance.now());
    if (typeof keys === 'string') probe.send(keys);
    else keys(take.map(({ bytes }) => bytes).join(''));
    await sleep(ms);
  }
  probe.watcher = undefined;
  take.push({ at: performance.now() - beganAt, bytes: '' });
  await probe.stop();
  return take;
}
