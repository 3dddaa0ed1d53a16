import { expect } from 'chai';
import { testTimeline } from '../support/timeline';

describe('the timeline', () => {
  it('runs the game clock only while the player can act', () => {
    const { timeline, pass } = testTimeline();
    pass(100);
    timeline.animate({ ms: 500, stopsClock: true });
    timeline.animate({ ms: 900 });
    pass(550);
    timeline.holdClock(true);
    pass(100);
    timeline.holdClock(false);
    timeline.setRunning(false);
    pass(9000);
    expect(timeline.gameTime).to.equal(150);
  });

  it('holds animations and timers through a pause, with no system timer left', () => {
    const { timeline, pass, timers } = testTimeline();
    const seen = [];
    timeline.animate({
      ms: 200,
      cues: [
        [0, () => seen.push('a')],
        [100, () => seen.push('b')],
      ],
    });
    timeline.after('idle', 150, () => seen.push('idle'));
    pass(60);
    timeline.setRunning(false);
    expect(timers.size).to.equal(0);
    pass(9000);
    timeline.setRunning(true);
    pass(39);
    expect(seen).to.deep.equal(['a']);
    pass(51);
    expect(seen).to.deep.equal(['a', 'b', 'idle']);
  });

  it('skips decoration and its cues, but never an essential animation', () => {
    const { timeline, pass } = testTimeline();
    const decoration = timeline.animate({ ms: 100, cues: [[50, () => expect.fail('a skipped cue ran')]] });
    const vital = timeline.animate({ ms: 100, essential: true });
    timeline.skip();
    pass(64);
    expect([decoration.time, decoration.running, vital.time, vital.running]).to.deep.equal([100, false, 64, true]);
  });

  it('gives time only to essential animations when animation is off, and no fades', () => {
    const { timeline, pass, timers } = testTimeline({ motion: false });
    const decoration = timeline.animate({ ms: 300, stopsClock: true });
    const vital = timeline.animate({ ms: 100, essential: true, stopsClock: true });
    pass(32);
    expect([decoration.running, vital.running, vital.progress(30, 50), vital.progress(40, 50)]).to.deep.equal([
      false,
      true,
      1,
      0,
    ]);
    pass(68);
    expect([timeline.busy, timers.size]).to.deep.equal([false, 0]);
  });

  it('ticks sixty times a second while something moves, and sleeps at rest and in a still', () => {
    const { timeline, pass, wakes, timers } = testTimeline();
    timeline.animate({ ms: Infinity, stopsClock: true });
    timeline.animate({ ms: 1000 });
    pass(5000);
    expect([wakes.length, timers.size]).to.deep.equal([63, 0]);
  });

  it('drops late frames, and still ends on time', () => {
    const { timeline, pass, wakes } = testTimeline({ lateMs: 30 });
    timeline.animate({ ms: 1000 });
    pass(5000);
    expect(wakes.length).to.be.below(35);
    expect(wakes.at(-1)).to.be.within(1000, 1030);
  });

  it('lets a stall delay signals that must be seen, and skips none of them', () => {
    const { timeline, pass } = testTimeline({ lateMs: 400 });
    const signals = timeline.animate({ ms: 600, essential: true, stopsClock: true });
    const seen = new Set();
    for (let frame = 0; frame < 100 && signals.running; frame++, pass(100)) seen.add(Math.floor(signals.time / 100));
    expect([[...seen], signals.running]).to.deep.equal([[0, 1, 2, 3, 4, 5], false]);
  });

  it('replaces a timer of the same name', () => {
    const { timeline, pass } = testTimeline();
    const seen = [];
    timeline.after('idle', 100, () => seen.push('old'));
    timeline.after('idle', 200, () => seen.push('new'));
    pass(500);
    expect(seen).to.deep.equal(['new']);
  });
});
