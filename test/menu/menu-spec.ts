import { expect } from 'chai';
import { loadGames } from '../../src/games';
import { scratchFile, today } from '../support/command';
import { KEY } from '../support/keys';
import { Home } from '../support/player';

const GAMES = loadGames();

describe('the front door', () => {
  let home;
  beforeEach(() => (home = new Home()));

  it("shows all of a game's modes at 60×20, with a line on the one selected and which to try first", async () => {
    const terminal = home.start([], { cols: 60, rows: 20 });
    for (const [index, { modes }] of GAMES.entries()) {
      terminal.send(`${index + 1}`);
      await terminal.waitFor(modes[0].summary);
      expect(modes.filter(({ name }) => !terminal.text.includes(` ${name} `))).to.deep.equal([]);
      expect(terminal.text).to.match(new RegExp(`${modes[0].name} +start here`));
      terminal.send(KEY.escape);
      await terminal.waitFor('Settings');
    }
  });

  it('plays a past day from the calendar', async () => {
    const terminal = home.start([]);
    terminal.send('p', KEY.right, KEY.up, KEY.enter);
    await terminal.waitFor(`practice ${today(-7)}`);
  });

  it('asks for a file until it can be played, and takes one that is dropped in quotes', async () => {
    const terminal = home.start([]);
    terminal.send('1', 'f', 'nowhere', KEY.enter);
    await terminal.waitFor('no such file');
    terminal.send('\x15');
    terminal.paste(`'${scratchFile('my words.txt', 'quartz\nplanet\n')}' `);
    terminal.send(KEY.enter);
    await terminal.waitFor('word 1 of 2');
  });
});

describe('the plain menu', () => {
  let home;
  beforeEach(() => (home = new Home()));

  it('says what is waiting, and continues it', async () => {
    await home.play(['bejeweled', '--puzzle', '5'], ['hint']);
    expect(await home.play([], ['continue'])).to.match(
      /Type continue for Bejeweled puzzle 5, after 1 move[^]*Continuing/,
    );
  });

  it('has scores, stats, badges, modes, days and settings, all in sentences', async () => {
    await home.play(['daily', 'scramble'], ['x', 'y', 'z']);
    const lines = [
      'help',
      'scores',
      'stats',
      'badges simon',
      'modes simon',
      'result',
      'days',
      'set name Ada L',
      'settings',
    ];
    const output = await home.play([], lines);
    for (const part of [
      '1st: 0 points',
      '1 game played',
      'Elephant, in Simon',
      'start with classic',
      'stars so far',
      ': 0 stars.',
      'Name is Ada L.',
    ])
      expect(output).to.include(part);
    expect(output).to.match(/^[ -~\r\n]+$/);
  });

  it('starts a game with options, a past day and a race', async () => {
    expect(await home.play([], ['scramble count 0', 'scramble count 3'])).to.match(
      /count must[^]*classic mode, count 3/,
    );
    expect(await home.play([], ['daily 2026-06-01'])).to.include('practice');
    expect(await home.play([], ['race bejeweled sprint greedy'])).to.include('The greedy bot had 0');
  });
});
