import { Timeline } from '../../src/animation/timeline';

/** A running Timeline on a clock that moves only by `pass`. */
export function testTimeline({ motion = true, lateMs = 0 } = {}) {
  let now = 0;
  const timers = new Set();
  const clock = {
    now: () => now,
    schedule(ms, action) {
      const timer = { at: now + ms + lateMs, action };
      timers.add(timer);
      return () => timers.delete(timer);
    },
  };
  const pass = (ms) => {
    const end = now + ms;
    for (let timer; (timer = [...timers].find(({ at }) => at <= end)); timer.action()) {
      timers.delete(timer);
      now = timer.at;
    }
    now = end;
  };
  const wakes = [];
  const timeline = new Timeline(0, { motion, clock, onWake: () => wakes.push(now) });
  timeline.setRunning(true);
  return { timeline, pass, wakes, timers };
}
