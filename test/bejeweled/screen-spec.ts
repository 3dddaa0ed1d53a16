/** Bejeweled in a real terminal. */
import { expect } from 'chai';
import { Bejeweled } from '../../class/bejeweled';
import { fixture, scratchFolder } from '../support/command';
import { clickAt } from '../support/emulated-terminal';
import { KEY } from '../support/keys';
import { startArcade } from '../support/memory-terminal';
import { Home } from '../support/player';

const EXAMPLE = ['bejeweled', '--mode', 'basic', '--board', fixture('boards', 'brief.txt')];
const SAMPLE = { env: { SAMPLE_DATA: 'true' } };
const FRUIT = /[🍓🍊🍋🥝🍇🥥🍉💎]/gu;

async function start(args, options) {
  const terminal = startArcade(args, options);
  await terminal.waitFor('Esc pause');
  return terminal;
}

/** Where a cell is on screen, by the letters above the board and the numbers beside it. */
function spotOf(terminal, [letter, digit]) {
  const top = terminal.lines.find((line) => /^ +a +b +c/.test(line));
  return { x: top.indexOf(letter), y: terminal.lines.findIndex((line) => new RegExp(`^ +${digit} `).test(line)) };
}

function clickSwap(terminal, cells) {
  terminal.send(...cells.map((cell) => clickAt(spotOf(terminal, cell))));
}

describe('Bejeweled on the full screen', () => {
  it('plays the worked example to its end by keys, reviews it, and plays again', async () => {
    const terminal = await start(EXAMPLE);
    await terminal.waitFor('[🥝]');
    terminal.send(KEY.down, KEY.right, ' ');
    await terminal.waitFor('«🍊»');
    await terminal.waitFor('Holding b2');
    terminal.send(KEY.down);
    await terminal.waitFor('No swaps left');
    expect(terminal.output).to.include('COMBO');
    await terminal.waitFor(/Score +150[^]*Longest combo +×2[^]*Best move +150 points/);
    terminal.send('v');
    await terminal.waitFor('ACCURACY');
    terminal.send(KEY.escape);
    await terminal.waitFor('No swaps left');
    terminal.send(KEY.enter);
    await terminal.waitFor(/SCORE +0/);
    terminal.send('q');
    expect(await terminal.exitStatus()).to.equal(0);
  });

  it('swaps by two clicks and by a drag, and says why a swap is refused', async () => {
    const terminal = await start(['bejeweled'], SAMPLE);
    clickSwap(terminal, ['a1', 'a2']);
    await terminal.waitFor('Swapping a1 and a2 makes no run');
    clickSwap(terminal, ['c1', 'c2']);
    await terminal.waitFor(/SCORE +[1-9]/);
    const [from, beyond] = ['a4', 'c4'].map((cell) => spotOf(terminal, cell));
    const mouse = (button, { x, y }, end) => `\x1b[<${button};${x + 1};${y + 1}${end}`;
    terminal.send(mouse(0, from, 'M'), mouse(32, beyond, 'M'), mouse(0, beyond, 'm'));
    await terminal.waitFor(/SCORE +([5-9]\d\d|\d,\d\d\d)/);
  });

  it('loses no key of a whole sprint typed at once, in the middle of animations', async () => {
    const game = new Bejeweled({ mode: 'sprint', seed: 'burst' });
    const keys = [];
    while (game.status === 'playing') {
      const [, from, to] = game.moves()[0].split(' ');
      const walk = KEY.right.repeat('abcdefgh'.indexOf(from[0])) + KEY.down.repeat(from[1] - 1);
      keys.push(KEY.up.repeat(7), KEY.left.repeat(7), walk, ' ', from[0] === to[0] ? KEY.down : KEY.right);
      game.swap(from, to);
    }
    const terminal = await start(['bejeweled', '--mode', 'sprint', '--seed', 'burst']);
    terminal.send(...keys);
    await terminal.waitFor(new RegExp(`last swap[^]*Score +${game.score.toLocaleString('en')}\\b`));
  });

  for (const [cols, rows] of [
    [60, 20],
    [80, 24],
    [140, 44],
  ]) {
    it(`keeps 64 gems in line, with a badge on each special, at ${cols}×${rows}`, async () => {
      const terminal = await start(['bejeweled'], { ...SAMPLE, cols, rows });
      for (const letter of 'abcdefgh') {
        for (const digit of '12345678') {
          const { x, y } = spotOf(terminal, [letter, digit]);
          // A special's fruit stands aside for its badge.
          const near = [x - 1, x].map((column) => terminal.cell(column, y).getChars());
          expect(near.join(''), letter + digit).to.match(new RegExp(FRUIT, 'u'));
        }
      }
      for (const sight of ['🍊🔥', '🥝🌟', '🥥💥', '💎', 'SHUFFLES 2']) expect(terminal.text).to.include(sight);
      expect(spotOf(terminal, 'h8').y - spotOf(terminal, 'a1').y).to.be.above(rows / 2);
    });
  }

  it('moves the Cursor in under 250 bytes, among tiles too', async () => {
    for (const size of [
      { cols: 80, rows: 24 },
      { cols: 140, rows: 44 },
    ]) {
      const terminal = await start(['bejeweled'], { ...SAMPLE, ...size });
      const { length } = terminal.output;
      terminal.send(KEY.down);
      await terminal.waitFor('[🥝]');
      expect(Buffer.byteLength(terminal.output.slice(length))).to.be.below(250);
    }
  });

  it('gives every fruit and special its own shape in ASCII without colour', async () => {
    const terminal = await start(['bejeweled', '--ascii', '--no-color'], SAMPLE);
    expect(terminal.text).to.match(/^[\n -~]*$/);
    expect(terminal.text)
      .to.include('[==] ==  VV  //  %%  %%  == (OO)')
      .and.include('+##+')
      .and.include('*@@*')
      .and.include('{<>}');
    for (const special of ['flame', 'star', 'cube', 'supernova']) expect(terminal.text).to.include(special);
  });

  it('teaches hold-and-swap in the first game only, and continues that game', async () => {
    const options = { env: { ARCADE_HOME: scratchFolder() } };
    const args = ['bejeweled', '--seed', 'lesson', '--no-animation'];
    const first = await start(args, options);
    await first.waitFor('press Space to hold it');
    clickSwap(first, new Bejeweled({ seed: 'lesson' }).moves()[0].split(' ').slice(1));
    const [score] = await first.waitFor(/SCORE +[1-9][\d,]*/);
    first.send('q');
    await first.exitStatus();
    const second = await start(args, options);
    expect(second.text).to.include(score).and.not.include('press Space');
  });

  it('shows a swap on h, and ranks that game apart', async () => {
    const terminal = await start(EXAMPLE);
    terminal.send('h', 'h');
    await terminal.waitFor('Swap b2 b3');
    expect(terminal.text).to.include('↓↑');
    clickSwap(terminal, ['b2', 'b3']);
    await terminal.waitFor('assisted');
  });

  it('writes nothing while idle until a swap shows itself, which is no help that counts', async () => {
    const terminal = await start(EXAMPLE);
    const { length } = terminal.output;
    await terminal.waitFor('↓↑');
    expect(terminal.output.length - length).to.be.below(250);
    clickSwap(terminal, ['b2', 'b3']);
    await terminal.waitFor('Compared with games like it');
    expect(terminal.text).not.to.include('assisted');
  });

  it('keeps the clock in lightning until the first key, drains it, and pauses when the window loses the focus', async () => {
    const terminal = await start(['bejeweled', '--mode', 'lightning']);
    // Only waiting can show that nothing happens.
    await new Promise((resolve) => setTimeout(resolve, 1300));
    expect(terminal.text).to.match(/the clock waits[^]*TIME +1:00/);
    terminal.send(KEY.right);
    await terminal.waitFor(/TIME +0:5\d/);
    terminal.send('\x1b[O');
    await terminal.waitFor('Paused');
  });

  it('says what a hint costs in the daily before it gives one, also on a Cyrillic layout', async () => {
    const terminal = await start(['daily', 'bejeweled']);
    terminal.send('h');
    await terminal.waitFor('ranks this game apart');
    terminal.send('р');
    await terminal.waitFor(/Swap \w\d \w\d: it/);
  });

  it('leads from a solved puzzle to the next, and ticks one that was solved with a hint', async () => {
    const options = { env: { ARCADE_HOME: scratchFolder() } };
    const terminal = await start(['bejeweled', '--mode', 'puzzle', '--no-animation'], options);
    terminal.send(' ');
    await terminal.waitFor('no gem there');
    clickSwap(terminal, ['b1', 'c1']);
    terminal.send('h', 'h');
    await terminal.waitFor('can no longer be won');
    terminal.send('u');
    clickSwap(terminal, ['c1', 'c2']);
    clickSwap(terminal, ['c3', 'd3']);
    await terminal.waitFor('Puzzle 1 solved!');
    terminal.send(KEY.enter);
    await terminal.waitFor('no. 2');
    terminal.send('q');
    await terminal.exitStatus();

    const next = startArcade(['bejeweled', '--mode', 'puzzle'], options);
    await next.waitFor(/1 solved +★ 0 at par[^]* 1✓ +▸2 [^]*Puzzle 2: par is 2/);
    next.click('The Orchard');
    await next.waitFor(' 77');
    next.click('77');
    await next.waitFor('no. 77');
  });

  it('lists a puzzle that was solved in plain mode', async () => {
    const home = new Home();
    await home.play(['bejeweled', '--puzzle', '1'], ['c1 c2', 'c3 d3']);
    await home.start(['bejeweled', '--mode', 'puzzle']).waitFor(/1 solved +★ 1 at par/);
  });
});
