import { expect } from 'chai';
import { arcade, fixture, playJson, scratchFile } from '../support/command';
import { sorted } from './support';

const SAMPLE = { SAMPLE_DATA: '1' };

function transcript(args, lines, env = {}) {
  const { status, stdout, stderr } = arcade(['scramble', ...args], { input: lines.join('\n'), env });
  expect(status, stderr).to.equal(0);
  return stdout;
}

const only = (list) => ['--words', scratchFile('list.txt', list)];

describe('Scramble in plain mode', () => {
  it('answers repeat, letters and score without a strike', () => {
    const { stdout } = arcade(['scramble'], { env: { SAMPLE_DATA: '1' }, input: 'repeat\nletters\nscore\n' });
    expect(stdout.split('Word 1 of 10 has')).to.have.length(4);
    expect(stdout).to.include('You have 0 points, and 0 of 3 strikes.');
  });

  it('gives the instructions, spells out the letters, and ends with the total and every word', () => {
    const text = transcript(['--count', '2'], ['hint', 'hint', 'dragon', 'Danger', 'pass'], SAMPLE);
    expect(text).to.match(/Unscramble 2 words[^]*\nWord 1 of 2 has 6 letters: ([ADEGNR] ){5}[ADEGNR]\.\n/);
    for (const sentence of [
      'The clue is: a plot where flowers are grown.\nIt begins with G.',
      'DRAGON is wrong. That is strike 1 of 3.',
      'DANGER is right! You have 1 point.',
      'You pass, and have 2 passes left.\nThe word was PLANET.',
      'GARDEN, solved as DANGER: a plot where flowers are grown. Also right: GANDER and RANGED.',
      'You used 2 hints.\nYou won! Your total is 1 point.',
    ])
      expect(text).to.include(sentence);
  });

  it("takes the brief's function forms, and refuses each at the wrong time", () => {
    const lines = ['start()', 'help()', "guess('garden')", 'guess("garden");', 'pass()', 'start()', 'guess(garden)'];
    const text = transcript(only('garden'), lines);
    expect(
      text.match(/already being played|Unscramble 1 word|GARDEN is right|has ended|new game begins/g),
    ).to.deep.equal([
      'Unscramble 1 word',
      'already being played',
      'Unscramble 1 word',
      'GARDEN is right',
      'has ended',
      'has ended',
      'new game begins',
      'GARDEN is right',
    ]);
  });

  it('takes a command for a guess when it uses exactly the letters shown', () => {
    const commands = ['pass', 'help', 'quit', 'start', 'hint', 'wait', 'resign', 'exit', 'guess', 'shuffle'];
    const args = [...only(commands.join('\n')), '--seed', '1'];
    const racks = playJson(['scramble', ...args, '--passes', '10'], new Array(9).fill('pass')).map(({ view }) =>
      sorted(view.letters),
    );
    const answers = racks.map((rack) => commands.find((command) => sorted(command.toUpperCase()) === rack));
    expect(transcript(args, answers)).to.include('Your total is 10 points');
  });

  it('still passes on PASS with pass(), and starts again after START', () => {
    expect(transcript(only('pass'), ['pass()'])).to.include('The word was PASS.');
    expect(transcript(only('start'), ['start', 'start'])).to.include('A new game begins.');
  });

  it('plays twist without a clock, and says what is left to find', () => {
    const text = transcript(['--mode', 'twist'], ['gar', 'red', 'next', 'garden', 'help', 'next', 'resign'], SAMPLE);
    expect(text).to.match(/Still to find: \d+ words of 3 letters, .* and 4 words of 6 letters\./);
    for (const sentence of [
      'untimed',
      'A bonus word: 90 points',
      'First find a word',
      'You have found RED, GARDEN and GAR.',
      'You missed AGE',
      'Round 2 of 2',
      'Your total is 540 points',
    ])
      expect(text).to.include(sentence);
  });

  it('refuses timed, and flags that make no sense together', () => {
    const refusals = {
      '--mode classic': ['--mode', 'timed'],
      'cannot go with --words': [...only('garden'), '--difficulty', 'easy'],
    };
    for (const [message, args] of Object.entries(refusals)) {
      const { status, stderr } = arcade(['scramble', ...args]);
      expect([status, stderr.includes(message)], stderr).to.deep.equal([2, true]);
    }
  });
});

describe('Scramble in JSON mode', () => {
  it('gives the view and events that bots rely on', () => {
    const args = ['scramble', '--words', fixture('words', 'plain.txt'), '--strikes', '2', '--passes', '1'];
    const [opening, right, passed, refused, wrong, last] = playJson(args, [
      'guess pass',
      'pass',
      'pass',
      'guess x',
      'guess y',
    ]);
    expect(opening).to.include({ status: 'playing', score: 0, moves: null });
    expect(opening.view).to.include({ strikes: 0, maxStrikes: 2, passes: 0, maxPasses: 1, wordsLeft: 4 });
    expect(sorted(opening.view.letters)).to.equal('APSS');
    expect(right.events[0]).to.deep.equal({ type: 'correct', word: 'PASS' });
    expect(passed.events).to.deep.include({ type: 'reveal', word: 'QUEEN' });
    expect(refused.view).to.deep.equal(passed.view);
    expect(wrong.events[0]).to.deep.equal({ type: 'strike' });
    expect(last).to.include({ status: 'over', score: 1 });
  });
});
