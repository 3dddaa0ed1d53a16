import { expect } from 'chai';
import { arcade, fixture } from '../support/command';
import { Home } from '../support/player';

const EXAMPLE = ['--mode', 'basic', '--board', fixture('boards', 'brief.txt')];

/** What is said after the opening board. */
function answersTo(lines, args = EXAMPLE, env = {}) {
  const { stdout } = arcade(['bejeweled', ...args], { input: `${lines.join('\n')}\n`, env });
  expect(stdout, 'no art, emoji or escape code').to.match(/^[\n -~]*$/);
  return stdout.slice(/Score 0\..*\n/.exec(stdout).index);
}

describe('Bejeweled in plain mode', () => {
  it('gives the instructions, then the board by row and cell name', () => {
    const { stdout } = arcade(['bejeweled', ...EXAMPLE]);
    expect(stdout).to.match(/type two cells[^]*Row 1: a1 kiwi, b1 strawberry, c1 coconut\.\nRow 2: a2 grape/);
  });

  for (const form of ['swap b2 b3', 'B2 b3', 'b2b3', 'b2-b3', 'swap b2 with b3']) {
    it(`plays the worked example from "${form}"`, () => {
      expect(answersTo([form])).to.match(/3 grapes match from a2 to c2[^]*Combo 2! 3 kiwis[^]*total is 150 points/);
    });
  }

  it('says why a swap is refused', () => {
    expect(answersTo(['a1 b1', 'a1 c1', 'z1 z2'])).to.match(/makes no run[^]*not neighbours[^]*a1 to c3/);
  });

  it('answers questions about the board', () => {
    const questions = ['row 3', 'column b', 'c1', 'grapes', 'moves', 'row 9', 'column z'];
    expect(answersTo(questions).split('\n').slice(1, 8)).to.deep.equal([
      'Row 3: a3 kiwi, b3 grape, c3 orange.',
      'Column b: b1 strawberry, b2 orange, b3 grape.',
      'c1: coconut.',
      'The grapes: a2, c2 and b3.',
      'You can swap: b2 b3.',
      'The rows are 1 to 3.',
      'The columns are a to c.',
    ]);
  });

  it('names each special where it stands, is made and goes off, and gives a hint without the board again', () => {
    const said = answersTo(['board', 'a4 b4', 'g8 h8', 'hint'], [], { SAMPLE_DATA: '1' });
    for (const words of ['h1 orange flame', 'b7 kiwi star', 'a8 coconut supernova', 'h8 cube', 'You make a cube at a4'])
      expect(said).to.include(words);
    expect(said)
      .to.match(/The cube at g8 hits \d+ gems/)
      .and.match(/Swap \w\d \w\d: it [^\n]+\nYou leave/);
  });

  it('tells of a puzzle, its par, a dead end and the next one', () => {
    const said = answersTo(['b1 c1', 'hint', 'restart', 'c1 c2', 'c3 d3'], ['--mode', 'puzzle']);
    expect(said).to.match(/no longer be won[^]*Par is 2 swaps[^]*2 swaps, at par[^]*Type next for puzzle 2/);
  });

  it('goes from puzzle to puzzle, without the instructions again', () => {
    const lines = ['c1 c2', 'c3 d3', 'next', 'Puzzle 120', 'next', 'puzzle 121', 'puzzle', 'list'];
    const said = answersTo(lines, ['--mode', 'puzzle']);
    expect(said)
      .to.match(/Puzzle 2\. Par is 2[^]*Puzzle 120\. Par is 9/)
      .and.not.include('Swap two neighbours');
    expect(said.split('\n').slice(-6, -2)).to.deep.equal([
      'This is the last puzzle.',
      'The puzzles are 1 to 120.',
      'The puzzles are 1 to 120.',
      'You have solved 1 of 120 puzzles, 1 at par. The first unsolved is puzzle 2.',
    ]);
  });

  it('continues a puzzle that was left for another', async () => {
    const terminal = new Home().start(['bejeweled', '--puzzle', '1', '--plain']);
    terminal.send('c1 c2\n', 'next\n', 'puzzle 1\n', 'c3 d3\n');
    await terminal.waitFor(/Continuing your game[^]*You solved it in 2 swaps/);
  });

  it('has no other puzzle to go to in other modes', () => {
    expect(answersTo(['next', 'puzzle 2'])).not.to.include('Puzzle');
  });

  it('refuses lightning, which needs a clock', () => {
    expect(arcade(['bejeweled', '--mode', 'lightning'])).to.include({ status: 2 });
  });
});
