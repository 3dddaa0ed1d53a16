import { expect } from 'chai';
import { Histogram } from '../../class/match3/solver/simulation';
import { arcade, ARCADE } from '../support/command';
import { KEY } from '../support/keys';
import { spawnArcade } from '../support/pseudo-terminal';

function simulate(mode, policy, games, ...more) {
  const args = ['simulate', 'bejeweled', '--mode', mode, '--policy', policy, '--games', `${games}`, '--json', ...more];
  // The solver is twice as quick in the bundle, which repays a process.
  return JSON.parse(arcade(args, { command: policy === 'solver' ? ARCADE : undefined }).stdout);
}

describe('arcade simulate', () => {
  it('gives the known figures for basic, played at random', () => {
    const figures = simulate('basic', 'random', 5000);
    expect(figures).to.have.keys(
      'games',
      'moves',
      'meanMoves',
      'meanScore',
      'meanCascade',
      'meanGems',
      'movesPerSecond',
    );
    expect(figures.meanMoves).to.be.closeTo(71.9, 2.5);
    expect(figures.meanCascade).to.be.closeTo(1.2947, 0.005);
    expect(figures.meanGems).to.be.closeTo(4.125, 0.02);
  });

  it('gives the known scores for sprint, and a solver that doubles greedy', () => {
    const [random, greedy] = ['random', 'greedy'].map((policy) => simulate('sprint', policy, 1500).meanScore);
    expect(random).to.be.closeTo(3350, 100);
    expect(greedy).to.be.closeTo(6364, 200);
    expect(simulate('sprint', 'solver', 12).meanScore).to.be.above(2 * greedy);
  });

  it('has a solver that stays alive', () => {
    const [greedy, solver] = ['greedy', 'solver'].map(
      (policy) => simulate('classic', policy, 4, '--fruits', '8', '--max-moves', '250').meanMoves,
    );
    expect(solver).to.be.above(2.5 * greedy);
  });

  it('plays the same games for the same seed', () => {
    const [a, again, b] = ['a', 'a', 'b'].map((seed) => simulate('classic', 'greedy', 5, '--seed', seed).meanScore);
    expect(a).to.equal(again).and.not.equal(b);
  });

  it('stops a game at 10,000 moves, or where it is told to', () => {
    expect(simulate('zen', 'random', 2).moves).to.equal(20_000);
    expect(simulate('zen', 'random', 2, '--max-moves', '7').moves).to.equal(14);
  });

  it('charges two seconds a swap in lightning, and takes the puzzles in turn', () => {
    expect(simulate('lightning', 'random', 200).meanMoves).to.be.within(30, 45);
    expect(simulate('puzzle', 'solver', 10).meanMoves).to.equal(2);
  });

  it('prints a histogram that counts every game', () => {
    const { stdout } = arcade(['simulate', 'bejeweled', '--mode', 'basic', '--games', '500']);
    const counts = [...stdout.matchAll(/^ +[\d,]+\+? +█* (\d+)$/gm)].map(([, count]) => Number(count));
    expect(counts.length).to.be.within(5, 14);
    expect(counts.reduce((sum, count) => sum + count)).to.equal(500);
  });

  it('keeps that histogram the same size, however high the scores', () => {
    const histogram = new Histogram();
    const { length } = histogram.counts;
    for (const score of [0, 60, 1e9]) histogram.add(score);
    expect(histogram.counts).to.have.length(length);
    expect([histogram.counts[0], histogram.counts[Math.floor(1e9 / histogram.width)]]).to.deep.equal([2, 1]);
  });

  it('shows progress on a terminal, and stops at Ctrl-C', async () => {
    const terminal = spawnArcade(['simulate', 'bejeweled', '--games', '1000000000'], { bare: true });
    await terminal.waitFor(/0%: [\d,]+ of 1,000,000,000 games/);
    terminal.send(KEY.ctrlC);
    expect((await terminal.exited).exitCode).to.equal(130);
  });

  it('exits 2 over a bad argument, naming it', () => {
    for (const [args, cause] of [
      [['simon'], 'must be bejeweled'],
      [['bejeweled', '--policy', 'clever'], '--policy must be random, greedy or solver'],
      [['bejeweled', '--games', '0'], '--games must be a whole number'],
    ]) {
      const { status, stderr } = arcade(['simulate', ...args]);
      expect([status, stderr.includes(cause)], stderr).to.deep.equal([2, true]);
    }
  });
});
