/** The faults that recur in Simon games. The sample game begins green, red. */
import { expect } from 'chai';
import { KEY } from '../support/keys';
import { colorsOf, GAME_OVER, homeWithGameAt, litPad, startSimon } from '../support/simon-play';

const startSample = () => startSimon([], { env: { SAMPLE_DATA: 'true' } });
const firstLight = (game) => game.waitFor(litPad);

describe("Simon's classic faults", () => {
  it('playback does not overlap the last press', async () => {
    const game = await startSample();
    await game.begin();
    const [from, pressedAt] = [game.story.length, game.now()];
    game.send('g');
    await game.watch();
    const story = game.story.slice(from);
    const lights = story.map(({ lit }) => lit).filter((lit, index, all) => index === 0 || lit !== all[index - 1]);
    expect(lights.slice(0, 5)).to.deep.equal(['green', undefined, 'green', undefined, 'red']);
    expect(story.find(({ hub, lit }) => hub === 'Watch' && lit).at - pressedAt).to.be.at.least(800);
  });

  it('no timer of the old game flashes in the new one', async () => {
    const game = await startSimon([], { env: homeWithGameAt('rbybr') });
    game.send('x');
    await firstLight(game);
    game.send(KEY.escape);
    await game.waitFor('New game');
    const from = game.story.length;
    game.send(KEY.down, KEY.enter);
    await game.waitFor('level 1');
    const [color] = await game.watch();
    game.send(color[0]);
    const second = await game.watch();
    // By now the old playback would have run to its end.
    const lights = game.story.slice(from).flatMap(({ lit }) => lit ?? []);
    expect(lights).to.deep.equal([color, color, ...second]);
  });

  it('keys and clicks during playback do not count, then or later', async () => {
    const game = await startSample();
    const watching = game.begin('xbbyy2 ');
    await firstLight(game);
    game.send('rb');
    game.click('B  blue');
    expect(await watching).to.deep.equal(['green']);
    // The round's last press, and more behind it.
    game.send('g', 'gybb');
    expect(await game.watch()).to.deep.equal(colorsOf('gr'));
    await game.waitFor('0 of 2');
  });

  for (const [key, kind] of [
    ['g', 'right'],
    ['b', 'wrong'],
  ]) {
    it(`the key that starts the game is not a ${kind} press`, async () => {
      const game = await startSample();
      expect(await game.begin(key)).to.deep.equal(['green']);
      await game.waitFor('0 of 1');
    });
  }

  it('the key that restarts the game is not a press either', async () => {
    const game = await startSample();
    await game.begin();
    game.send('b');
    await game.waitFor(GAME_OVER);
    await game.restart('b');
    expect(await game.watch()).to.deep.equal(['green']);
    await game.waitFor('0 of 1');
  });

  it('pausing during playback does not leave it stuck: it starts again, as a second look', async () => {
    const game = await startSimon(['--seed', '1']);
    game.send((await game.begin())[0][0]);
    await game.waitFor('Watch');
    await firstLight(game);
    game.send(KEY.escape);
    await game.waitFor('Resume');
    expect(litPad(game.text)).to.equal(undefined);
    const sequence = await game.begin(KEY.enter);
    expect(sequence).to.have.length(2);
    game.send(sequence[0] === 'red' ? 'g' : 'r');
    await game.waitFor('assisted');
  });

  it('five right keys typed at once all count', async () => {
    const game = await startSimon([], { env: homeWithGameAt('grrby') });
    await game.begin();
    game.send('grrby');
    await game.waitFor('level 6');
  });

  it('playback does not go on behind the too-small notice', async () => {
    const game = await startSimon([], { env: homeWithGameAt('gr') });
    game.send('x');
    await firstLight(game);
    game.resize(40, 10);
    await game.waitFor('Window too small');
    // Only waiting can show that nothing happens. This is longer than the whole playback.
    await game.pass(1200);
    const from = game.story.length;
    game.resize(80, 24);
    expect(await game.watch()).to.deep.equal(colorsOf('gr'));
    expect(game.story[from]).to.include({ hub: 'Watch', lit: undefined });
  });
});
