/** The quest on the full screen. */
import { expect } from 'chai';
import { Bejeweled } from '../../class/bejeweled';
import { Random } from '../../class/random';
import { policies } from '../../src/games/bejeweled/policies';
import { KEY, keysForSwap } from '../support/keys';
import { startArcade } from '../support/memory-terminal';
import { Home } from '../support/player';

const SMALL = { cols: 60, rows: 20 };
const ASCII = ['--ascii', '--no-color'];

/** A seed on which the policy comes to this end, and the keys that it takes. */
function gameEnding(quest, policy, status) {
  for (let seed = 1; ; seed++) {
    const [game, random, keys] = [new Bejeweled({ quest, seed: `${seed}` }), new Random('keys'), []];
    while (game.status === 'playing') {
      const move = policies[policy](game, random);
      game.play(move);
      keys.push(keysForSwap(move));
    }
    if (game.status === status) return { args: ['bejeweled', '--quest', `${quest}`, '--seed', `${seed}`], keys };
  }
}

function homeWithWins(numbers) {
  const home = new Home();
  for (const number of numbers) home.memory('bejeweled').remember(`quest ${number}`, 2);
  return home;
}

describe('The quest on the full screen', () => {
  const SIGNS = {
    2: [/GOLD +0 goal 52/, /x1 +x1/, /grey lead/],
    4: [/FUSE +19 swaps/, /o\*19/, /numbered bomb/],
    5: [/VV 0 +0 ##/, /11 spare/],
    6: [/ROOM +32/, /filling up/],
    7: [/WALLS +0 goal/, /_\|_\|/],
    8: [/YOU +0 goal/, /Pip -+\+[^]*waiting/, /You take turns/],
  };
  for (const [quest, signs] of Object.entries(SIGNS)) {
    it(`shows and teaches quest ${quest} in the least window, in ASCII without colour`, async () => {
      const terminal = startArcade(['bejeweled', '--quest', quest, ...ASCII], SMALL);
      for (const sign of signs) await terminal.waitFor(sign);
    });
  }

  it('says how near a loss was, and tries again at one key', async () => {
    const { args, keys } = gameEnding(1, 'random', 'over');
    const terminal = startArcade([...args, ...ASCII], SMALL);
    await terminal.waitFor('PICKED');
    terminal.send(...keys);
    await terminal.waitFor(/You had +\d+ of 180 gems[^]*\d+ more\./);
    await terminal.pass(2000);
    terminal.send(KEY.enter);
    await terminal.waitFor(/PICKED +0 goal/);
  });

  it('starts with the Cursor on the board, where the corner is a hole', async () => {
    await startArcade(['bejeweled', '--quest', '2', ...ASCII], SMALL).waitFor(/ 1 \.{8}\[\S\S\]/);
  });

  it("shows the rival's turn, and takes no swap until it is over", async () => {
    const game = new Bejeweled({ quest: 8, seed: '1' });
    const terminal = startArcade(['bejeweled', '--quest', '8', '--seed', '1', ...ASCII], SMALL);
    await terminal.waitFor('waiting');
    const [first] = game.moves();
    game.play(first);
    terminal.send(keysForSwap(first));
    await terminal.waitFor(/playing[^]*Pip swapped/);
    terminal.send(keysForSwap(game.moves()[0]));
    await terminal.waitFor(new RegExp(`SWAPS +${game.view().swapsLeft} left[^]*waiting`));
  });

  it('opens on the map once a quest is won, and keeps a closed chapter closed', async () => {
    const terminal = homeWithWins([1, 2]).start(['bejeweled', '--mode', 'quest']);
    await terminal.waitFor(/2\/40 won[^]*3\. Cabbage Whites/);
    terminal.send(KEY.down, KEY.enter);
    await terminal.waitFor('Win 2 more quests in The Orchard');
    terminal.send(KEY.up, KEY.enter);
    await terminal.waitFor('FREED');
  });

  it('draws the map as a landscape with a sign for each quest, which a click plays', async () => {
    const terminal = homeWithWins([1, 2]).start(['bejeweled', '--mode', 'quest', '--graphics', 'blocks']);
    await terminal.waitFor(/Orchard +Coast +Desert +Peaks +Volcano[^]*2 ★★☆[^]*1 ★★☆[^]*▸3 next/);
    // The bomb, which is quest 4.
    terminal.send('\x1b[<0;33;12M\x1b[<0;33;12m');
    await terminal.waitFor('DEFUSED');
  });

  it('tells the tale of a finished chapter, and then the end', async () => {
    const { args, keys } = gameEnding(40, 'greedy', 'won');
    const home = homeWithWins([33, 34, 35, 36, 37, 38, 39]);
    const terminal = home.start([...args, ...ASCII, '--no-animation'], SMALL);
    await terminal.waitFor('Old Quince');
    terminal.send(...keys);
    await terminal.waitFor('The Last Seed is won!');
    expect(home.memory('bejeweled').recall('quest 40')).to.have.length(1);
    await terminal.pass(2000);
    for (const page of ['The Volcano is finished', 'The End', '8/40 won']) {
      terminal.send(KEY.enter);
      await terminal.waitFor(page);
    }
  });
});
