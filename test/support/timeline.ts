import { Timeline } from '../../src/animation/timeline';

/** A running Timeline on a clock that moves only by `pass`. */
export function testTimeline({ animation = true } = {}) {
  let now = 0;
  const timers = new Set();
  const clock = {
    now: () => now,
    schedule(ms, action) {
      const timer = { at: now + ms, action };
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
  const seen = [];
  const frame = (name, ms, essential = false) => ({ ms, essential, show: () => seen.push(name) });
  const timeline = new Timeline(0, { animation, clock, onWake() {} });
  timeline.setRunning(true);
  return { timeline, pass, seen, frame, timers };
}
