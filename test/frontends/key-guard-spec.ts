import { expect } from 'chai';
import { KeyGuard } from '../../src/frontends/screen/key-guard';
import { testTimeline } from '../support/timeline';

/** Whether each key is stopped, when the keys come after these gaps. */
function stopped(gaps) {
  const { timeline, pass } = testTimeline();
  const guard = new KeyGuard(timeline);
  guard.raise();
  return gaps.map((ms) => {
    pass(ms);
    return guard.stops();
  });
}

describe("an end screen's guard", () => {
  it('lets a key through after half a second of quiet', () => {
    expect(stopped([500])).to.deep.equal([false]);
  });

  it('stays up while the player finishes a word or a sequence', () => {
    expect(stopped([330, 330, 330, 330, 600])).to.deep.equal([true, true, true, true, false]);
  });

  it('gives way after three seconds, whatever is pressed', () => {
    expect(stopped(Array(8).fill(400))).to.deep.equal([...Array(7).fill(true), false]);
  });
});
