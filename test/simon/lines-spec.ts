/** Plain mode, JSON mode and the library. The sample game begins green, red, yellow, blue. */
import { expect } from 'chai';
import { arcade, playJson } from '../support/command';
import { programInDocs } from '../support/guide';
import { KEY } from '../support/keys';
import { startArcade } from '../support/memory-terminal';
import { homeWithGameAt } from '../support/simon-play';

const env = { SAMPLE_DATA: 'true' };

/** What plain mode says after its instructions. */
function hear(lines, ...args) {
  const { stdout, status } = arcade(['simon', ...args], { env, input: lines.join('\n') });
  expect(status).to.equal(0);
  return stdout.slice(stdout.indexOf('Level 1')).trimEnd().split('\n');
}

describe('Simon in plain mode', () => {
  it('plays a whole game in sentences, taking every short form', () => {
    expect(hear(['press green', 'Green, RED', 'g', 'r y', 'gr3g'])).to.deep.equal([
      'Level 1. Simon says: green.',
      'Your turn: repeat 1 colour.',
      'Right.',
      'Level 2. Simon says: green, red.',
      'Your turn: repeat 2 colours.',
      'Right.',
      'Level 3. Simon says: green, red, yellow.',
      'Your turn: repeat 3 colours.',
      '1 of 3 so far. 2 more.',
      'Right.',
      'Level 4. Simon says: green, red, yellow, blue.',
      'Your turn: repeat 4 colours.',
      'Wrong: you pressed green, but blue was due.',
      'The last sequence was: green, red, yellow, blue.',
      'Game over. Your total is 3 points.',
      'Type start to play again, or quit to leave.',
    ]);
  });

  it('presses nothing of a line with a bad word', () => {
    const said = hear(['g', 'green pink', 'purple', 'g r']);
    expect(said[5]).to.equal('"pink" is not one of green, red, yellow and blue. Nothing was pressed.');
    expect(said[6]).to.match(/^That is not a move/);
    expect(said[7]).to.equal('Right.');
  });

  it('does not let presses spill into a round that has not been heard', () => {
    expect(hear(['g b b']).slice(2, 5)).to.deep.equal([
      'Right.',
      'Level 2. Simon says: green, red.',
      'Your turn: repeat 2 colours.',
    ]);
  });

  it('says what differs in latest and reverse', () => {
    expect(hear(['g'], '--mode', 'latest')).to.include('Level 2. Simon adds: red.');
    expect(hear(['g'], '--mode', 'reverse')).to.include('Your turn: repeat 2 colours, backwards.');
  });

  it('says whose turn it is in add', () => {
    expect(hear(['g b', 'g b', 'y', 'r'], '--mode', 'add').slice(1, 10)).to.deep.equal([
      'Your turn, Player 1: repeat 1 colour, then add one.',
      'Right.',
      'Player 1 adds blue.',
      'Your turn, Player 2: repeat 2 colours, then add one.',
      'Right.',
      'Your turn, Player 2: add a colour.',
      'Player 2 adds yellow.',
      'Your turn, Player 1: repeat 3 colours, then add one.',
      'Wrong: player 1 pressed red, but green was due.',
    ]);
  });

  it('says who has which pad in knockout, and refuses a line with a pad that is out', () => {
    expect(hear(['r', 'r g', 'y'], '--mode', 'knockout', '--players', '3')).to.include.members([
      'Level 1. Player 1 is out. Player 2 has red. Player 3 has yellow. Simon says: red.',
      'The green pad is out of the game. Nothing was pressed.',
      'Player 3 is the last one left, and wins.',
    ]);
  });

  it('does not play the rest of a wrong line against the next sequence of knockout', () => {
    const heard = hear(['g', 'g r', 'b b b'], '--mode', 'knockout', '--players', '4');
    expect(heard.filter((line) => line.startsWith('Level 1.'))).to.have.length(2);
    expect(heard.at(-2)).to.equal('Your turn: repeat 1 colour.');
  });

  it('on a terminal tells a continued game again, then takes sequences and answers off the screen', async () => {
    const game = startArcade(['simon', '--plain'], { env: homeWithGameAt('by') });
    await game.waitFor('Simon says: blue, yellow.\nPress Enter');
    game.send(KEY.enter);
    await game.waitFor('Your turn: repeat 2 colours.');
    expect(game.text).not.to.include('blue, yellow');
    game.send('blue yellow', KEY.enter);
    await game.waitFor(/Level 3.*\nPress Enter/);
    game.send(KEY.enter);
    await game.waitFor('Your turn: repeat 3 colours.');
    expect(game.text).not.to.match(/blue,? yellow/);
  });
});

describe('Simon in JSON mode', () => {
  it('gives the level, the presses so far, the moves and each playback', () => {
    const [opening, second, partway, over] = playJson(['simon'], new Array(3).fill('press green'), { env });
    expect(opening.events[0]).to.deep.include({ type: 'show', colors: ['green'] });
    expect(opening.moves).to.have.length(4);
    expect(second.events.at(-1)).to.deep.include({ type: 'show', colors: ['green', 'red'] });
    expect(partway.view).to.include({ level: 2, entered: 1 });
    expect(over).to.deep.include({ status: 'over', score: 1, moves: [] });
  });

  it('shows the timeout in place of a late press', () => {
    const [, late] = playJson(['simon', '--skill', '2'], [{ move: 'press green', at: 3000 }], { env });
    expect(late).to.deep.include({ mode: 'toy', status: 'over', events: [{ type: 'timeout', due: 'green' }] });
  });

  it('exits 2 over a flag that the mode cannot take', () => {
    for (const flags of ['--skill 5', '--mode classic --players 2', '--mode knockout --players 1']) {
      const { status, stderr } = arcade(['simon', '--json', ...flags.split(' ')]);
      expect(status, flags).to.equal(2);
      expect(stderr).to.match(/--(skill|players)/);
    }
  });
});

describe('Simon as a library', () => {
  it('runs the example in the docs', () => {
    expect(arcade([], { command: programInDocs('reference/simon.md', 'simon.js') }).stdout).to.equal('playing 1 2\n');
  });
});
