import { expect } from 'chai';
import { Random } from '../../../class/random';
import { estimate } from '../../../src/features/arena/statistics';

describe("the arena's statistics", () => {
  it("agree with the tables of Student's t", () => {
    for (const [count, critical] of [
      [2, 12.706],
      [3, 4.303],
      [6, 2.571],
      [11, 2.228],
      [1000, 1.962],
    ]) {
      // The standard error of these is 1.
      const values = Array.from({ length: count }, (_, index) => (index === 0 ? count : 0));
      const { mean, interval } = estimate(values);
      expect(interval[1] - mean).to.be.closeTo(critical, 0.001);
      expect(estimate(values.map((value) => value + critical - 1)).p).to.be.closeTo(0.05, 0.0005);
    }
  });

  it('hold the true mean about 95 times in 100', () => {
    const random = new Random('coverage');
    const intervals = Array.from(
      { length: 2000 },
      () => estimate(Array.from({ length: 12 }, () => random.below(101))).interval,
    );
    expect(intervals.filter(([low, high]) => low <= 50 && high >= 50).length).to.be.within(1860, 1930);
  });

  it('claim nothing from one game, and have no trouble with equal ones', () => {
    expect(estimate([7])).to.deep.equal({ mean: 7, interval: null, p: null });
    expect(estimate([0, 0, 0])).to.deep.equal({ mean: 0, interval: [0, 0], p: 1 });
    expect(estimate([5, 5, 5])).to.deep.equal({ mean: 5, interval: [5, 5], p: 0 });
  });
});
