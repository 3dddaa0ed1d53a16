/** Pictures in a real pseudo-terminal, whose other end answers as each kind of terminal would. */
import { expect } from 'chai';
import { ARCADE, scratchFile } from '../support/command';
import { clickAt } from '../support/emulated-terminal';
import { KEY } from '../support/keys';
import { startArcade } from '../support/memory-terminal';
import { answersTo, PictureTerminal } from '../support/picture-terminal';
import { PseudoTerminal, spawnArcade } from '../support/pseudo-terminal';
import { eventually } from '../support/waiting';

const ENV = { ARCADE_GRAPHICS: undefined, SAMPLE_DATA: '1' };
const MARKS = { kitty: '\x1b_Ga=p', sixel: '\x1bP0;1;q', blocks: '▗' };

function start(args, look, { env = {}, ...options } = {}) {
  const terminal = spawnArcade(args, { cols: 120, rows: 36, ...options, env: { ...ENV, ...env }, answers: false });
  let answered = '';
  terminal.pty.onData(() => {
    const owed = answersTo(terminal.output, look);
    if (owed.includes('c')) terminal.send(owed.slice(answered.length));
    if (owed.includes('c')) answered = owed;
  });
  return terminal;
}

const sees = (terminal, bytes, from = 0) => eventually(() => terminal.output.includes(bytes, from));

describe('pictures on the full screen', () => {
  for (const [look, mark] of Object.entries(MARKS)) {
    it(`are drawn in ${look} where the terminal says that is its best, and again after a resize`, async () => {
      const terminal = start(['bejeweled'], look);
      await sees(terminal, mark);
      terminal.send(clickAt({ x: 26, y: 4 }), clickAt({ x: 26, y: 8 }));
      await terminal.waitFor('+50');
      const from = terminal.output.length;
      terminal.resize(130, 40);
      await sees(terminal, mark, from);
      terminal.send('q');
      expect(await terminal.exitStatus()).to.equal(0);
      for (const other of ['kitty', 'sixel']) expect(terminal.output.includes(MARKS[other])).to.equal(other === look);
      const doctor = start(['doctor'], look);
      await doctor.waitFor(new RegExp(`Graphics +${look} \\(`));
    });
  }

  it("frees all of kitty's images on every way out", async () => {
    for (const key of ['q', KEY.ctrlC]) {
      const terminal = start(['simon'], 'kitty', { cols: 80, rows: 24 });
      await sees(terminal, MARKS.kitty);
      terminal.send(key);
      await terminal.exitStatus();
      const kitty = new PictureTerminal(80, 24, { width: 10, height: 20 });
      kitty.write(terminal.output.match(/\x1b_G[^\x1b]*\x1b\\/g).join(''));
      expect([kitty.images.size, kitty.placements.size]).to.deep.equal([0, 0]);
    }
  });

  it('just plays where the terminal never answers, and takes a late, split answer for no key', async () => {
    const terminal = spawnArcade(['scramble'], { env: ENV, answers: false });
    await sees(terminal, MARKS.blocks);
    for (const piece of answersTo('\x1b_Gi=31\x1b]11;?\x1b[c', 'kitty').match(/[^]{1,3}/g)) {
      terminal.send(piece);
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    await sees(terminal, MARKS.kitty);
    terminal.send('garden', KEY.enter);
    await terminal.waitFor('✓ GARDEN');
  });

  it('leaves no answer for the shell, even after quitting at once', async () => {
    const script = '"$@"; stty -icanon min 0 time 3; echo "left $(wc -c) bytes"; exec sleep 60';
    const terminal = new PseudoTerminal(['sh', '-c', script, 'sh', ...ARCADE, 'bejeweled'], {
      env: ENV,
      answers: false,
      bare: true,
    });
    await terminal.waitFor('? help');
    terminal.send('q');
    await terminal.pass(100);
    terminal.send(answersTo(terminal.output, 'kitty'));
    await terminal.waitFor('left 0 bytes');
  });

  it('sends no picture with --ascii, NO_COLOR or --graphics emoji, and asks tmux nothing of kitty', async () => {
    for (const [args, env] of [
      [['--ascii']],
      [[], { NO_COLOR: '1' }],
      [['--graphics', 'emoji']],
      [[], { TMUX: 'x' }],
    ]) {
      const terminal = start(['bejeweled', ...args], 'sixel', { env });
      await terminal.waitFor('? help');
      terminal.send('?');
      await terminal.waitFor('How to play');
      expect(terminal.output).not.to.include(MARKS.sixel);
      if (env) expect(terminal.output).not.to.include('\x1b_G');
    }
  });

  it("takes clicks on Simon's pads, but not in the corners beside them or on the hub", async () => {
    const terminal = start(['simon'], 'kitty', { cols: 80, rows: 24 });
    await sees(terminal, MARKS.kitty);
    terminal.send('x');
    await terminal.waitFor('Your turn');
    terminal.send(
      ...[
        { x: 58, y: 19 },
        { x: 41, y: 11 },
        { x: 31, y: 6 },
      ].map(clickAt),
    );
    await terminal.waitFor('level 2');
  });

  it('writes a letter that the font lacks as text on its tile', async () => {
    const terminal = start(['scramble', '--words', scratchFile('list.txt', 'λόγος\n')], 'kitty');
    await sees(terminal, MARKS.kitty);
    await terminal.waitFor((text) => [...'ΛΌΓΟΣ'].every((letter) => text.includes(letter)));
  });
});

describe('a terminal that limits its sixels', () => {
  it('is sent none that is larger, so that a large window is not left blank', async () => {
    const terminal = startArcade(['bejeweled'], { cols: 200, rows: 55, env: ENV, answers: false });
    await terminal.waitFor('BEJEWELED');
    terminal.send('\x1bP>|XTerm(379)\x1b\\\x1b[6;22;10t\x1b[?2;0;1000;1000S\x1b[?63;1;4c');
    await terminal.waitFor(() => terminal.output.includes(MARKS.sixel));
    const sizes = [...terminal.output.matchAll(/q"1;1;(\d+);(\d+)/g)].map(([, width, height]) => [+width, +height]);
    expect(Math.max(...sizes.flat())).to.be.within(400, 1000);
  });
});
