/** Scramble in a real pseudo-terminal. The sample words begin GARDEN, PLANET, QUEEN. */
import { expect } from 'chai';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fixture, playJson, scratchFile, scratchFolder } from '../support/command';
import { KEY } from '../support/keys';
import { startArcade } from '../support/memory-terminal';

const SMALL = { cols: 60, rows: 20 };
const RACK = /^ +((?:\p{L} +){2,}\p{L}) *$/mu;

async function open(args = [], options = {}) {
  const terminal = startArcade(['scramble', ...args], { env: { SAMPLE_DATA: '1' }, ...options });
  await terminal.waitFor('[Guess]');
  return terminal;
}

/** The rack's letters: used ones are in lower case. */
const rackIn = (text) => RACK.exec(text)?.[1].replaceAll(' ', '') ?? '';
/** The middle row of the slots is four below the rack's. */
const slotsIn = (text) =>
  (text.split('\n')[text.split('\n').findIndex((line) => RACK.test(line)) + 4] ?? '').replace(/\P{L}/gu, '');
const waitForSlots = (terminal, letters) => terminal.waitFor((text) => slotsIn(text) === letters);

function tileAt(terminal, letter) {
  const y = terminal.lines.findIndex((line) => RACK.test(line));
  return { x: terminal.lines[y].indexOf(letter), y };
}

describe('Scramble on the full screen', () => {
  it('plays a game of built-in words to its end, lists them, and plays again', async () => {
    const record = join(scratchFolder(), 'game.jsonl');
    const terminal = await open(['--seed', '1', '--record', record], { env: {}, rows: 30 });
    const { words } = JSON.parse(readFileSync(record, 'utf8').split('\n')[0]).deal;
    // All in one chunk, so that every key but the first arrives during an animation.
    terminal.send(...words.map(({ word }) => word.toLowerCase() + KEY.enter));
    await terminal.waitFor(/You won! A perfect game[^]*Score +10[^]*10 of 10/);
    for (const { word } of words.slice(-5)) expect(terminal.text).to.include(`✓ ${word}`);
    // Another key first, or Enter may still be taken for the one that ended the game.
    terminal.send(KEY.down, KEY.enter);
    await terminal.waitFor('word 1 of 10');
    terminal.send(KEY.ctrlC);
    expect(await terminal.exitStatus()).to.equal(130);
  });

  it('shows the instructions with the first word until the first move, and again on ?', async () => {
    const terminal = await open();
    await terminal.waitFor('Unscramble 10 words');
    expect([...rackIn(terminal.text)].sort().join('')).to.equal('ADEGNR');
    terminal.send(' ');
    await terminal.waitForGone('Unscramble');
    terminal.send('?');
    await terminal.waitFor(/How to play Scramble[^]*Unscramble 10 words[^]*take the tile/);
  });

  it('dims tiles as they are typed, with Caps Lock too, and marks a stray letter before it costs anything', async () => {
    const terminal = await open([], { env: { SAMPLE_DATA: '1', NO_COLOR: '1' } });
    terminal.send('Gaq');
    await terminal.waitFor('No tile is left for Q.');
    await waitForSlots(terminal, 'GAQ');
    expect(rackIn(terminal.text).replace(/[A-Z]/g, '')).to.be.oneOf(['ga', 'ag']);
    expect(terminal.text)
      .to.match(/✗ .*\n.*Q/)
      .and.include('strikes ···');
    terminal.send(KEY.backspace, 'RDEN', KEY.enter);
    await terminal.waitFor(/points 1[^]*✓ GARDEN {2}\+1/);
  });

  it('shuffles, hints and passes, and ends at the last strike with every word explained', async () => {
    const terminal = await open();
    const before = rackIn(terminal.text);
    terminal.send(' ');
    await terminal.waitFor((text) => rackIn(text).length === 6 && rackIn(text) !== before);
    terminal.send('!!');
    await terminal.waitFor('clue  a plot where flowers are grown');
    await waitForSlots(terminal, 'G');
    terminal.send(KEY.enter);
    await terminal.waitFor('Type a word first.');
    terminal.send('ander', KEY.enter, KEY.tab);
    await terminal.waitFor('The word was PLANET.');
    terminal.send(...['neequ', 'eequn', 'nuqee'].map((guess) => guess + KEY.enter));
    await terminal.waitFor('Out of strikes');
    await terminal.waitFor(
      /✗ QUEEN +she wears the crown \(missed, 3 strikes\)[^]*→ PLANET[^]*you found GANDER[^]*also +DANGER, RANGED/,
    );
    terminal.send('q');
    expect(await terminal.exitStatus()).to.equal(0);
  });

  it('takes the tile under the Cursor with Up, and a paste as letters only', async () => {
    const terminal = await open();
    const rack = rackIn(terminal.text);
    terminal.send(KEY.right, KEY.right, KEY.up, KEY.left, KEY.up);
    await waitForSlots(terminal, rack[2] + rack[1]);
    expect(terminal.find('▲').x).to.equal(tileAt(terminal, rack[1].toLowerCase()).x);
    terminal.send(KEY.down, KEY.down);
    terminal.paste('gar den!\t\r');
    await waitForSlots(terminal, 'GARDEN');
    expect(terminal.text).to.include('[Pass (3)]').and.include('[Hint (3)]').and.include('points 0');
  });

  it('moves the Cursor in few bytes, in any window', async () => {
    for (const size of [{}, { cols: 140, rows: 44 }]) {
      const terminal = await open([], size);
      terminal.send(KEY.right);
      await terminal.waitFor('▲');
      const { x, y } = terminal.find('▲');
      const before = Buffer.byteLength(terminal.output);
      terminal.send(KEY.right);
      await terminal.waitFor(() => terminal.lines[y].indexOf('▲') > x);
      expect(Buffer.byteLength(terminal.output) - before).to.be.below(250);
    }
  });

  it('is played by mouse alone in the smallest window', async () => {
    const terminal = await open(['--no-animation'], SMALL);
    const before = rackIn(terminal.text);
    terminal.click('Shuffle]');
    await terminal.waitFor((text) => rackIn(text).length === 6 && rackIn(text) !== before);
    const tiles = Object.fromEntries([...'GARDEN'].map((letter) => [letter, tileAt(terminal, letter)]));
    terminal.click(tiles.N);
    await waitForSlots(terminal, 'N');
    terminal.click('Erase]');
    for (const letter of 'GARDEN') terminal.click(tiles[letter]);
    terminal.click('Guess]');
    await terminal.waitFor('✓ GARDEN');
    terminal.click('Hint (3)');
    await terminal.waitFor('clue  Mars is one');
    terminal.click('Pass (3)');
    await terminal.waitFor('The word was PLANET.');
  });

  it('fits a word of twenty letters and a long clue in the smallest window', async () => {
    const list = scratchFile('long.csv', `Word,Clue\nDonaudampfschiffahrt,${'steam '.repeat(40)}ships`);
    const terminal = await open(['--words', list, '--word-column', '1'], SMALL);
    terminal.send('!');
    await terminal.waitFor('ships');
    expect(rackIn(terminal.text)).to.have.length(20);
    terminal.send('donaudampfschiffahrt', KEY.enter);
    await terminal.waitFor('You won!');
  });

  it('names a skipped entry in the game, and takes a word without its accents', async () => {
    const skipping = await open(['--words', scratchFile('list.txt', 'garden\nr2d2'), '--word-column', '1']);
    await skipping.waitFor('"r2d2"');
    const terminal = await open(['--words', scratchFile('list.txt', 'élève'), '--word-column', '1']);
    terminal.send('eleve', KEY.enter);
    await terminal.waitFor('✓ ÉLÈVE');
  });

  it('celebrates a full grid in twist', async () => {
    const record = join(scratchFolder(), 'game.jsonl');
    const terminal = await open(['--mode', 'twist', '--record', record]);
    const [{ word, also }] = JSON.parse(readFileSync(record, 'utf8').split('\n')[0]).deal.words;
    terminal.send(...[...also, word].map((answer) => answer + KEY.enter));
    await terminal.waitFor('FULL GRID!');
  });

  it("gathers jumble's letters in a tray, and then gives the finale with its clue", async () => {
    const terminal = await open(['--mode', 'jumble', '--seed', '1'], SMALL);
    terminal.send('wine', KEY.enter, 'wheel', KEY.enter);
    await terminal.waitFor(/\(I\) +\(L\) +\( \)/);
    terminal.send(...['mushy', 'curfew', 'naughty', 'decrease'].map((word) => word + KEY.enter));
    await terminal.waitFor(/the finale[^]*a watcher at the pool/);
    terminal.send('lifeguard', KEY.enter);
    await terminal.waitFor('A perfect game');
  });

  it('draws only ASCII when asked', async () => {
    const ascii = await open(['--ascii', '--mode', 'twist'], { cols: 140, rows: 44 });
    ascii.send('red', KEY.enter, 'z', KEY.right);
    await ascii.waitFor('No tile is left');
    expect(ascii.text).to.match(/^[ -~\n]*$/);
  });

  it('continues a saved game where it was left, hints and all', async () => {
    const options = { env: { ARCADE_HOME: scratchFolder() } };
    const args = ['--words', fixture('words', 'plain.txt'), '--word-column', '1'];
    const first = await open(args, options);
    first.send('pass', KEY.enter, '!');
    await waitForSlots(first, 'Q');
    const rack = rackIn(first.text);
    await first.close();
    const second = await open(args, options);
    await waitForSlots(second, 'Q');
    expect(rackIn(second.text)).to.equal(rack);
    expect(second.text).to.include('points 1').and.not.include('Unscramble');
  });

  it('replays a record, showing each word as it was played', async () => {
    const record = join(scratchFolder(), 'game.jsonl');
    playJson(['scramble', '--count', '2', '--record', record], ['guess danger', 'pass'], { env: { SAMPLE_DATA: '1' } });
    const terminal = startArcade(['replay', record]);
    await terminal.waitFor('✓ DANGER');
    await terminal.waitFor('The word was PLANET.');
    expect(terminal.text).not.to.include('[Guess]');
  });

  it('ends timed when passes have used up the clock', async () => {
    const terminal = await open(['--mode', 'timed'], { env: {} });
    await terminal.waitFor(/1:[23]\d/);
    terminal.send(KEY.tab.repeat(18));
    await terminal.waitFor('Time is up');
  });

  it("fills twist's blanks, opens the next round, and lists the words missed", async () => {
    const terminal = await open(['--mode', 'twist'], SMALL);
    terminal.send('red', KEY.enter, 'red', KEY.enter);
    await terminal.waitFor(/■ +RED[^]*already found RED/);
    terminal.send('danger', KEY.enter);
    await terminal.waitFor('The next round is open');
    terminal.send(KEY.tab);
    await terminal.waitFor(/round 1 of 2[^]*Missed: RANGED GARDEN/);
    terminal.send('planet', KEY.enter, KEY.tab);
    await terminal.waitFor(/You won![^]*Score +810[^]*✓ PLANET[^]*missed +PLEAT/);
  });

  it('reaches its end screen when a refused move cuts the last animation short', async () => {
    const terminal = await open(['--strikes', '1']);
    terminal.send('nedrag', KEY.enter, KEY.tab);
    await terminal.waitFor('play again');
  });

  it('spends no strike on too few letters, a letter with no tile, or a guess made before', async () => {
    const terminal = await open();
    terminal.send('gard', KEY.enter);
    await terminal.waitFor('Use all 6 letters.');
    terminal.send('ex', KEY.enter);
    await terminal.waitFor('No tile is left for X.');
    terminal.send('\x1b\x7f', 'nedrag', KEY.enter, 'nedrag', KEY.enter);
    await terminal.waitFor('You have tried NEDRAG already.');
    expect(terminal.text).to.include('strikes ×··');
  });

  it('keeps its end screen until Enter has been let go', async () => {
    const terminal = await open(['--strikes', '1', '--no-animation']);
    terminal.send('nedrag', KEY.enter.repeat(30), '?');
    await terminal.waitFor('How to play');
    terminal.send(KEY.enter);
    await terminal.waitFor('Out of strikes');
  });

  it('takes a flood of unmarked text as one paste', async () => {
    const terminal = await open();
    terminal.send('garden planet\r'.repeat(140));
    await waitForSlots(terminal, 'GARDEN');
    expect(terminal.text).to.include('points 0');
  });

  it('says that the words ran out, when all were passed', async () => {
    const terminal = await open(['--count', '1']);
    terminal.send(KEY.tab);
    await terminal.waitFor('No words are left');
  });
});
