/** Games written against App Academy's screen.js, cursor.js and command.js. */
import { expect } from 'chai';
import { arcade } from '../support/command';
import { userProgram } from '../support/guide';
import { KEY } from '../support/keys';
import { PseudoTerminal } from '../support/pseudo-terminal';

const program = (body) =>
  userProgram(
    'game.js',
    `const Screen = require('terminal-arcade/class/screen');
     const Cursor = require('terminal-arcade/class/cursor');
     const Command = require('terminal-arcade/class/command');
     const { initialize, setGrid, setMessage, render, addCommand, quit } = Screen;
     ${body}`,
  );
const play = (body, options) => new PseudoTerminal(program(body), options);
const piped = (body, input) => arcade([], { command: program(body), input });

describe('the classic Screen API', () => {
  it('does nothing before initialize', () => {
    const run = piped(`setGrid(0, 0, 'X'); Screen.setTextColor(0, 0, 'red'); Screen.setGridlines(true); render();
      const cursor = new Cursor(3, 3); cursor.down();
      const command = new Command('a', 'does a', () => console.log(Screen.initialized, cursor.row, command.key, command.description));
      command.execute();`);
    expect(run).to.deep.equal({ status: 0, stdout: 'false 1 a does a\n', stderr: '' });
  });

  it('throws on an unknown colour and on binding q', () => {
    const { stdout } = piped(`initialize(1, 1);
      for (const attempt of [() => Screen.setTextColor(0, 0, 'purple'), () => Screen.setBackgroundColor(0, 0, 'toString'), () => addCommand('q', '', quit)]) {
        try { attempt(); } catch (error) { console.log(error.message); }
      }`);
    expect(stdout).to.match(/color "purple"[^]*color "toString"[^]*cannot overwrite 'q'/);
  });

  it('shows a grid that was changed in place or assigned, with emoji aligned', async () => {
    const terminal = play(`initialize(2, 2); Screen.setGridlines(true); Screen.grid[0][0] = 'X'; render();
      addCommand('1', 'fruit', () => { Screen.grid = [['🥝', 'a'], [7, '🍓']]; render(); });`);
    await terminal.waitFor('│ X │   │');
    terminal.send('1');
    await terminal.waitFor(/│ 🥝 │ a {2}│\n.*\n *│ 7 {2}│ 🍓 │/);
  });

  it('keeps console.log under the grid until the next render', async () => {
    const terminal = play(`initialize(1, 1); setMessage('Message'); render(); console.log('Logged', 1);
      addCommand('r', 'again', () => { render(); console.log('Other'); });`);
    await terminal.waitFor(/╯\s+Message\s+Logged 1/);
    terminal.send('R');
    await terminal.waitFor(/Message\s+Other/);
  });

  it('shows console.log at once, for a game that then waits in a busy loop', async () => {
    const terminal = play(`initialize(1, 1); render(); console.log('Match!'); render(); setMessage('Done'); render();`);
    await terminal.waitFor('Done');
    expect(terminal.output).to.include('Match!');
  });

  it('leaves nothing behind an emoji that the terminal draws in one cell', async () => {
    const terminal = play(`initialize(1, 1); setGrid(0, 0, 'AB'); render();
      addCommand('h', 'heart', () => { setGrid(0, 0, '❤️'); render(); });`);
    await terminal.waitFor('AB');
    terminal.send('h');
    await terminal.waitFor(/❤️ +│/);
  });

  it('lists the commands for an unbound key, and listens once however often it is initialized', async () => {
    const terminal =
      play(`initialize(1, 1); let count = 0; addCommand('return', 'count up', () => setMessage('count ' + ++count + '.'));
      initialize(2, 2); setMessage('ready'); render();`);
    await terminal.waitFor('ready');
    terminal.send(KEY.enter, 'x');
    await terminal.waitFor(/count 1\.[^]*q - quit[^]*return - count up/);
  });

  it('fits a long list of commands under a tall grid', async () => {
    const terminal = play(`initialize(8, 8); Screen.setGridlines(true); setMessage('ready');
      for (const key of 'abcdefghij') addCommand(key, 'does ' + key, render); render();`);
    await terminal.waitFor('ready');
    terminal.send('x');
    await terminal.waitFor((text) => [...'abcdefghij'].every((key) => text.includes(`does ${key}`)));
    expect(terminal.text).to.match(/╭[^]*╯\s+ready\s+x is not a command/);
  });

  it('leaves the last frame and the quit message, and never returns from quit', async () => {
    const terminal = play(
      `initialize(1, 1); setGrid(0, 0, 'W'); setMessage('O wins!'); Screen.setQuitMessage('Bye'); render(); quit(); console.log('after');`,
    );
    expect(await terminal.exitStatus()).to.equal(0);
    expect(terminal.text).to.match(/│ W │[^]*O wins!\s+Bye\s+\[exit/);
  });

  it('shows the Cursor, without colour too', async () => {
    const body = `initialize(1, 2); setGrid(0, 1, 'B'); const cursor = new Cursor(1, 2); addCommand('right', 'move', cursor.right); render();`;
    for (const [env, marked] of [
      [{}, (cell) => cell.getBgColor() === 3],
      [{ NO_COLOR: '1' }, (cell) => cell.isInverse()],
    ]) {
      const terminal = play(body, { env });
      await terminal.waitFor('B');
      const { x, y } = terminal.find('B');
      expect(Boolean(marked(terminal.cell(x, y)))).to.equal(false);
      terminal.send(KEY.right);
      await terminal.waitFor(() => marked(terminal.cell(x, y)));
    }
  });

  it('gives the terminal back on Ctrl-C and on an uncaught error, which stays readable', async () => {
    const body = `initialize(1, 1); setMessage('ready'); addCommand('e', 'fail', () => { throw new Error('my bug'); }); render();`;
    for (const [key, status] of [
      [KEY.ctrlC, 130],
      ['e', 1],
    ]) {
      const terminal = play(body, { rows: 40 });
      await terminal.waitFor('ready');
      terminal.send(key);
      expect(await terminal.exitStatus()).to.equal(status);
      expect(terminal.text.includes('Error: my bug')).to.equal(key === 'e');
    }
  });

  it("has the original's other fields, and takes its size from numRows and numCols", async () => {
    const terminal =
      play(`Screen.numRows = 1; Screen.numCols = 2; Screen.borderChar = '#'; Screen.spacerCount = 0; initialize();
      Screen.waitForInput(); Screen.setBackgroundColor(0, 0, 'yellow'); Screen.backgroundColors[0][1] = '\\x1b[44m';
      setGrid(0, 0, 'A'); setGrid(0, 1, 'B');
      setMessage(JSON.stringify([Screen.backgroundColors[0][0], Screen.textColors[0][0] === Screen.defaultTextColor]));`);
    await terminal.waitFor(/#AB#[^]*\["\\u001b\[43m",true\]/);
    const { x, y } = terminal.find('AB');
    expect([x, x + 1].map((column) => terminal.cell(column, y).getBgColor())).to.deep.equal([3, 4]);
  });

  it('shows what a timer changes, with no render', async () => {
    const terminal = play(
      `initialize(1, 2); render(); setTimeout(() => setGrid(0, 0, 'S'), 20); setTimeout(() => (Screen.grid[0][1] = 'T'), 60);`,
    );
    await terminal.waitFor(/S +T/);
  });

  it('shrinks a wide board to fit, and never says that it is paused', async () => {
    const terminal = play(
      `initialize(3, 24); setGrid(0, 0, '🍎'); setGrid(0, 23, 'Z'); addCommand('k', '', () => setMessage('heard')); render();`,
    );
    await terminal.waitFor(/│🍎.*Z *│/);
    terminal.resize(30, 10);
    terminal.send('k');
    await terminal.waitFor(/needs a window[^]*heard/);
    expect(terminal.output).not.to.include('Paused');
  });

  it('takes keys from a pipe and prints frames with no escape code', () => {
    const { status, stdout } = piped(
      `initialize(1, 1); addCommand('up', '', () => { setGrid(0, 0, 'U'); render(); });`,
      `${KEY.up}q`,
    );
    expect(status).to.equal(0);
    expect(stdout).to.include('│ U │').and.include('Thank you').and.not.include('\x1b');
  });
});
