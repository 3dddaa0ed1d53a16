import { expect } from 'chai';
import { arcade } from '../support/command';
import { Home, SEEDED, seededSwaps } from '../support/player';

/** The answer to the last of `lines`. */
function answer(args, lines, verbosity = 'brief') {
  const output = (some) => arcade(args, { input: some.join('\n'), env: { ARCADE_VERBOSITY: verbosity } }).stdout;
  const withoutGoodbye = (text) => text.replace(/You leave with.*\n$/, '');
  return withoutGoodbye(output(lines)).slice(withoutGoodbye(output(lines.slice(0, -1))).length);
}

describe('plain mode by ear', () => {
  for (const game of ['bejeweled', 'scramble', 'simon']) {
    const args = [game, '--seed', '1'];

    it(`tells the score of ${game}, and has a short help, with the rules behind it`, () => {
      expect(answer(args, ['score'])).to.match(/^(Score 0|You have 0 points)/);
      const [short, long] = [answer(args, ['help']), answer(args, ['help', 'help'])];
      expect(short).to.match(/type[^]*repeat, score[^]*help again for the rules\.\n$/i);
      expect(long).to.include(short.split('\n')[0]).and.have.length.above(short.length);
    });
  }

  it('repeats the last answer, as often as asked', () => {
    const row = answer(SEEDED, ['row 3']);
    expect(row).to.match(/^Row 3/);
    expect(answer(SEEDED, ['row 3', 'repeat', 'Repeat'])).to.equal(row);
  });

  it("repeats Simon's question, and never its sequence", () => {
    expect(answer(['simon', '--seed', '1'], ['repeat'])).to.equal('Your turn: repeat 1 colour.\n');
  });

  it('keeps the long help for a pipe', () => {
    expect(answer(SEEDED, ['help'], 'auto')).to.match(/^Swap two[^]*hear this again[^]*Row 8/);
  });

  it('makes a code after a game, and tells the rival in the race', async () => {
    const [{ move, state }] = seededSwaps(1);
    const code = /^\S{20,}/m.exec(await new Home().play(SEEDED, [move, 'resign', 'challenge']))[0];
    expect(answer(['race', code], [move, 'score'])).to.include(`had ${state.score} here`);
  });

  it('does not give the instructions again for a continued game', async () => {
    const home = new Home();
    expect(await home.play(SEEDED, ['hint'])).to.match(/Swap two[^]*Row 8[^]*Options: /);
    expect(await home.play(SEEDED, []))
      .to.match(/Continuing your game[^]*Options: /)
      .and.not.include('Swap two');
  });
});
