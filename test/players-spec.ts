/** Many players in one process, each with a terminal, a clock and a store of their own. */
import { expect } from 'chai';
import { loadGames } from '../src/games';
import { KEY, keysForSwap } from './support/keys';
import { MemoryTerminal, startArcade } from './support/memory-terminal';
import { Home, SEEDED, seededSwaps } from './support/player';

describe('two players in one process', () => {
  const SAMPLE = { SAMPLE_DATA: 'true' };

  it('play different games at once, each with their own keys, settings and scores', async () => {
    const [ada, bo] = [new Home(), new Home()];
    const [swap] = seededSwaps(1);
    const gems = ada.start(SEEDED);
    const words = bo.start(['scramble', '--ascii'], { cols: 100 });
    await Promise.all([gems.waitFor('BEJEWELED'), words.waitFor('SCRAMBLE')]);
    words.send('?');
    gems.send(keysForSwap(swap.move));
    await words.waitFor('How to play Scramble');
    await gems.waitFor(new RegExp(`score +${swap.state.score}\\b`, 'i'));
    expect(gems.text).not.to.include('How to play');
    expect(words.text).to.match(/^[ -~\n]*$/);
    expect(gems.text).not.to.match(/^[ -~\n]*$/);

    gems.send('q');
    expect(await gems.exitStatus()).to.equal(0);
    words.send(KEY.enter);
    await words.waitForGone('How to play');
    expect(ada.json('replay')).to.include({ game: 'bejeweled', score: swap.state.score });
    expect(bo.run('replay').stderr).to.include('No game has been played yet');
  });

  it("do not wait for each other's terminals, and a stalled one piles up no frames", async () => {
    const stalled = startArcade(['bejeweled', '--mode', 'lightning'], { env: { ARCADE_GRAPHICS: 'blocks' } });
    const lively = startArcade(['scramble'], { env: SAMPLE });
    await Promise.all([stalled.waitFor('BEJEWELED'), lively.waitFor('SCRAMBLE')]);
    const release = stalled.stall();
    for (let key = 0; key < 200; key++) {
      stalled.send(KEY.ctrlL);
      await stalled.pass(20);
    }
    const startedAt = lively.now();
    lively.send('garden', KEY.enter);
    await lively.waitFor('✓ GARDEN');
    expect(lively.now() - startedAt).to.be.below(100);
    expect(stalled.player.terminal.output.writableLength).to.be.below(200_000);

    stalled.send('?');
    release();
    await stalled.waitFor('How to play Bejeweled');
  });

  it("do not share an error: one's visit ends, and the other plays on", async () => {
    const [simon] = loadGames('simon');
    const broken = { ...simon, scene: () => ({ paint: () => undefined, show: () => JSON.parse('{') }) };
    const lively = startArcade(['scramble'], { env: SAMPLE });
    const failing = new MemoryTerminal().run(['simon'], { games: () => [broken] });
    expect(await failing.exitStatus()).to.equal(1);
    expect(failing.text).to.include('something went wrong');
    lively.send('garden', KEY.enter);
    await lively.waitFor('✓ GARDEN');
  });
});
