import type { Clock } from '../../../../class/clock';

/** Guests are painted by the host's one thread, so they get half the usual frames. */
const BEAT_MS = 32;

/** A clock for all the guests of a room. Their timers take turns, and keys are read between any two of them. */
export function fairClock(clock: Clock): Clock {
  const due = new Set<() => void>();
  let isWorking = false;
  const work = (): void => {
    const [next] = due;
    isWorking = due.delete(next);
    if (!isWorking) return;
    clock.soon(work);
    next();
  };
  return {
    now: () => clock.now(),
    date: () => clock.date(),
    soon: (action) => clock.soon(action),
    schedule(ms, action, idle) {
      const now = clock.now();
      const turn = (): void => action();
      const enqueue = (): void => {
        due.add(turn);
        if (!isWorking) clock.soon(work);
        isWorking = true;
      };
      const cancel = clock.schedule(Math.ceil((now + ms) / BEAT_MS) * BEAT_MS - now, enqueue, idle);
      return () => void (due.delete(turn) || cancel());
    },
  };
}
