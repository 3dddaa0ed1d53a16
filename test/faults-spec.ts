/** Faults that players met between the parts, each kept with its right result. */
import { expect } from 'chai';
import { playJson } from './support/command';
import { startArcade } from './support/memory-terminal';
import { Home, SEEDED, seededSwaps } from './support/player';

describe('plain mode', () => {
  for (const [game, word] of [
    ['scramble', 'menu'],
    ['scramble', 'back'],
    ['bejeweled', 'menu'],
    ['simon', 'back'],
  ]) {
    it(`leaves ${game} for the menu at "${word}", which costs nothing`, async () => {
      const home = new Home();
      expect(await home.play([game, '--seed', '1'], [word])).to.include('Welcome to the arcade.');
      expect(home.run('replay').stderr).to.include('No game has been played yet');
    });
  }

  it("repeats Simon's sequence while it is still on the screen", async () => {
    const terminal = startArcade(['simon', '--plain'], { env: { SAMPLE_DATA: '1' } });
    await terminal.waitFor('when you are ready');
    terminal.send('repeat\r');
    await terminal.waitFor(/repeat\n[^]*Simon says: green/);
    terminal.send('\r');
    await terminal.waitForGone('Simon says');
  });
});

describe("a friend's code", () => {
  it('of a daily is refused until your own daily is played', async () => {
    const [friend, own] = [new Home(), new Home()];
    await friend.play(['daily', 'scramble'], ['pass', 'resign']);
    const { code } = friend.json('challenge');
    expect(await own.play([], [code])).to.include('That is the deal of your own daily');
    await own.play(['daily', 'scramble'], ['pass', 'resign']);
    expect(await own.play([], [code])).to.match(/Scramble, \w+ mode, race/);
  });

  it('says what broke a tie', async () => {
    const friend = new Home();
    await friend.play(['scramble', '--mode', 'jumble', '--seed', '1'], ['pass', 'resign']);
    const letters = playJson(['scramble', '--mode', 'jumble', '--seed', '1'])[0].view.letters;
    const said = await new Home().play(['race', friend.json('challenge', '--name', 'Ada').code], [letters, 'resign']);
    expect(said)
      .to.include('Ada wins on the tie-break.')
      .and.match(/You had 1 strike, .* Ada had 0 strikes/);
  });
});

describe('a game that was carried to another computer', () => {
  it('is no longer unfinished here once its ending is imported back', async () => {
    const [here, there] = [new Home(), new Home()];
    await here.play(SEEDED, [seededSwaps(1)[0].move]);
    there.run('import', here.path);
    await there.play(SEEDED, ['resign']);
    here.run('import', there.path);
    expect(here.json('scores')).to.have.length(1);
    expect(await here.play(SEEDED, [])).not.to.include('Continuing');
  });
});
