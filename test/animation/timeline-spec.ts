import { expect } from 'chai';
import { testTimeline } from '../support/timeline';

describe('the timeline', () => {
  it('runs the game clock only while the player can act', () => {
    const { timeline, pass, frame } = testTimeline();
    pass(100);
    timeline.animate([frame('a', 300), frame('b', 200)]);
    pass(550);
    timeline.setRunning(false);
    pass(9000);
    expect(timeline.gameTime).to.equal(150);
  });

  it('holds frames and timers through a pause, with no system timer left', () => {
    const { timeline, pass, seen, frame, timers } = testTimeline();
    timeline.animate([frame('a', 100), frame('b', 100)]);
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

  it('skips decoration, but never an essential frame', () => {
    const { timeline, seen, frame } = testTimeline();
    timeline.animate([frame('a', 100), frame('b', 100), frame('vital', 100, true), frame('c', 100)]);
    timeline.skip();
    expect(seen).to.deep.equal(['a', 'b', 'vital']);
  });

  it('gives time only to essential frames when animation is off', () => {
    const { timeline, pass, seen, frame, timers } = testTimeline({ animation: false });
    timeline.animate([frame('a', 100), frame('vital', 100, true), frame('b', 100)]);
    expect(seen).to.deep.equal(['a', 'vital']);
    pass(100);
    expect([timeline.animating, timers.size]).to.deep.equal([false, 0]);
  });

  it('replaces a timer of the same name', () => {
    const { timeline, pass, seen } = testTimeline();
    timeline.after('idle', 100, () => seen.push('old'));
    timeline.after('idle', 200, () => seen.push('new'));
    pass(500);
    expect(seen).to.deep.equal(['new']);
  });
});
