import { Timeline } from '../../src/animation/timeline';
import { FakeClock } from './fake-clock';

/** A running Timeline on a clock that moves only by `pass`. */
export function testTimeline({ motion = true, lateMs = 0 } = {}) {
  const clock = new FakeClock(undefined, lateMs);
  const wakes = [];
  const timeline = new Timeline(clock, 0, { motion, onWake: () => wakes.push(clock.now()) });
  timeline.setRunning(true);
  return { timeline, pass: (ms) => clock.pass(ms), wakes, timers: clock.timers };
}
