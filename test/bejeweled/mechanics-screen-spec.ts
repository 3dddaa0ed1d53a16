/** The newer modes, and trying mistakes again, in a real terminal. */
import { expect } from 'chai';
import { join } from 'node:path';
import { Bejeweled } from '../../class/bejeweled';
import { makeDeal } from '../../class/match3/deal';
import { Random } from '../../class/random';
import { arcade, playJson, scratchFolder } from '../support/command';
import { KEY, keysForSwap } from '../support/keys';
import { startArcade } from '../support/memory-terminal';

/** As `keysForSwap`, but with the keys that swap at once. */
const keysFor = ([from, to]) => keysForSwap(`swap ${from} ${to}`).slice(0, -4) + (from[0] === to[0] ? 's' : 'd');

describe('The newer modes on the full screen', () => {
  const SIGNS = {
    butterflies: [/>oo<[^]*\}..\{/, /SPIDER in 7 swaps|FREED +1/],
    poker: [/>Flush[^]*SKULL +in 5 hands/, /Match more of it|wild card/],
    mine: [/TO DIG 16[^]*::::/, /SWAPS +39/],
    ice: [/BONUS +x1[^]*\|..\|/, /TIME +0:02/],
  };
  for (const [mode, [opening, later]] of Object.entries(SIGNS)) {
    it(`shows what is at stake in ${mode}, in the least window, in ASCII without colour`, async () => {
      const args = ['bejeweled', '--mode', mode, '--seed', '3', '--ascii', '--no-color'];
      const terminal = startArcade(args, { cols: 60, rows: 20 });
      await terminal.waitFor(opening);
      terminal.send(keysFor(playJson(args)[0].moves[0].split(' ').slice(1)));
      await terminal.waitFor(/SCORE +[1-9]/);
      await terminal.waitFor(later);
    });
  }

  it('plays the better swap out in a review, and poses the position until it is found', async () => {
    const record = join(scratchFolder(), 'game.jsonl');
    const game = new Bejeweled(makeDeal({ mode: 'sprint', seed: '3' }, new Random('deal 3')));
    const moves = Array.from({ length: 6 }, () =>
      game
        .moves()
        .slice(0, 1)
        .find((move) => game.play(move)),
    );
    playJson(['bejeweled', '--mode', 'sprint', '--seed', '3', '--record', record], moves);
    const { swaps, costliest } = JSON.parse(arcade(['review', record, '--json']).stdout);
    expect(costliest.length).to.be.above(1);
    const [first, second] = costliest.map((number) => swaps[number - 1]);

    const terminal = startArcade(['review', record]);
    await terminal.waitFor('Better:');
    terminal.send(' ');
    await terminal.waitFor(
      `${first.followUps.length + 1} of ${first.followUps.length + 1}: ${first.followUps.at(-1).join(' ')}`,
    );
    terminal.send('r');
    await terminal.waitFor(`You played ${first.played.join(' ')}`);
    terminal.send(keysFor(first.played));
    await terminal.waitFor('Try again');
    terminal.send(keysFor(first.best));
    await terminal.waitFor('Found!');
    terminal.send('n', 'h');
    await terminal.waitFor(`${second.best.join(' ')}: it`);
    terminal.send(KEY.escape);
    await terminal.waitFor('ACCURACY');
  });
});
