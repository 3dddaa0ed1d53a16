import { expect } from 'chai';
import { colorsOf, GAME_OVER, homeWithGameAt, keysFor, otherThan, startSimon } from '../support/simon-play';

const SAMPLE = { SAMPLE_DATA: 'true' };

describe("Simon's modes on the full screen", () => {
  it('plays back Last and Longest, and keeps Longest for another run', async () => {
    const env = homeWithGameAt('by');
    const first = await startSimon([], { env });
    first.send(keysFor(await first.begin()));
    await first.waitFor('Watch');
    first.send('q');
    await first.exitStatus();

    const second = await startSimon(['--new'], { env });
    const last = await second.begin();
    second.send(keysFor([otherThan(last[0])]));
    await second.waitFor(GAME_OVER);
    second.send('o');
    expect(await second.watch('Longest', 'Wrong!')).to.deep.equal(colorsOf('by'));
    second.send('l');
    expect(await second.watch('Last', 'Wrong!')).to.deep.equal(last);
    expect(second.text).to.include(GAME_OVER);
  });

  it('in toy runs the clock only in your turn, and ends when it runs out', async () => {
    const game = await startSimon(['--mode', 'toy'], { env: { ...SAMPLE } });
    const startedAt = game.now();
    await game.begin();
    await game.waitFor(GAME_OVER);
    expect(game.now() - startedAt).to.be.at.least(3000 + 420);
    expect(game.text).to.include('Too slow!').and.include('Due green');
  });

  it('in add says whose turn it is', async () => {
    const game = await startSimon(['--mode', 'add', '--players', '3'], { env: SAMPLE });
    await game.begin();
    expect(game.text).to.include('Your turn, Player 1');
    game.send('g');
    await game.waitFor('add a colour of your own');
    game.send('b', 'gby');
    await game.waitFor('Your turn, Player 3');
    game.send('gr');
    await game.waitFor('Player 3 pressed red');
  });

  it('in knockout names the owner of each pad, puts pads out and names the winner', async () => {
    const game = await startSimon(['--mode', 'knockout', '--players', '3'], { env: SAMPLE });
    expect(game.find('Player 2').y).to.equal(game.find('R  red').y + 1);
    await game.begin();
    game.send('r');
    await game.waitFor('Player 1 loses green.');
    expect(await game.watch()).to.deep.equal(['red']);
    expect(game.text).to.include('green is out');
    game.send('g', 'y');
    await game.waitFor('Player 3 Wins, Press Any Key to Restart');
  });
});
