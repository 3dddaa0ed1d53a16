/** However the program ends or is interrupted, the terminal is left as it was found. */
import { expect } from 'chai';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { ARCADE, environment, scratchFile } from '../support/command';
import { clickAt } from '../support/emulated-terminal';
import { userProgram } from '../support/guide';
import { KEY } from '../support/keys';
import { PseudoTerminal, spawnArcade } from '../support/pseudo-terminal';
import { eventually, isRunning } from '../support/waiting';

/** Starts a game under a shell that prints its process id first. */
async function startWithPid(args = ['bejeweled']) {
  const terminal = new PseudoTerminal(['sh', '-c', 'echo "pid $$"; exec "$@"', 'sh', ...ARCADE, ...args]);
  await terminal.waitFor('? help');
  return { terminal, pid: Number(/pid (\d+)/.exec(terminal.output)[1]) };
}

describe('manners', () => {
  for (const [name, key, status] of [
    ['q', 'q', 0],
    ['Q with Caps Lock', 'Q', 0],
    ['Ctrl-C', KEY.ctrlC, 130],
  ]) {
    it(`gives the terminal back after ${name}`, async () => {
      const { terminal } = await startWithPid();
      terminal.send(key);
      expect(await terminal.exitStatus()).to.equal(status);
    });
  }

  for (const [signal, status] of Object.entries({ SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 })) {
    it(`gives the terminal back after ${signal}`, async () => {
      const { terminal, pid } = await startWithPid();
      process.kill(pid, signal);
      expect(await terminal.exitStatus()).to.equal(status);
    });
  }

  it('gives the terminal back after an uncaught error, with a trace only when debugging', async () => {
    const command = userProgram(
      'faulty.js',
      `require('terminal-arcade').runArcade([], ['simon']); process.stdin.once('data', () => setTimeout(() => { throw new Error('a fault'); }));`,
    );
    for (const CONSOLE_VERBOSITY of [undefined, 'debug']) {
      const terminal = new PseudoTerminal(command, { env: { CONSOLE_VERBOSITY }, answers: false });
      await terminal.waitFor('SIMON');
      terminal.send('x');
      expect(await terminal.exitStatus()).to.equal(1);
      expect(terminal.text).to.include('a fault');
      expect(terminal.text.includes('faulty.js')).to.equal(CONSOLE_VERBOSITY === 'debug');
    }
  });

  it('does not outlive a closed terminal', async () => {
    const { terminal, pid } = await startWithPid();
    terminal.pty.destroy();
    await eventually(() => !isRunning(pid));
  });

  it('exits with 129 when its terminal is closed during a game', async () => {
    const report = scratchFile('status', '');
    const script = `trap '' HUP; env --default-signal=HUP "$@" bejeweled; echo "status $?" >"${report}"`;
    const terminal = new PseudoTerminal(['sh', '-c', script, 'sh', ...ARCADE], { bare: true });
    await terminal.waitFor('? help');
    terminal.pty.destroy();
    await eventually(() => readFileSync(report, 'utf8') !== '');
    expect(readFileSync(report, 'utf8')).to.equal('status 129\n');
  });

  for (const [name, line] of [
    ['started directly', `"${ARCADE.join('" "')}" bejeweled`],
    ['under npm start', 'npm start -- bejeweled'],
  ]) {
    it(`stops on Ctrl-Z and comes back on fg at the new size, ${name}`, async () => {
      const terminal = new PseudoTerminal(['bash', '--norc', '-i'], { bare: true, env: { PS1: 'prompt> ' } });
      terminal.send(`${line}\r`);
      await terminal.waitFor('? help');
      terminal.send(KEY.ctrlZ);
      await terminal.waitFor(/Stopped[^]*prompt> /);
      expect(terminal.emulator.modes.mouseTrackingMode).to.equal('none');
      terminal.resize(100, 30);
      terminal.send('fg\r');
      await terminal.waitFor(() => terminal.lines[29].includes('? help'));
      terminal.send('?');
      await terminal.waitFor('How to play');
      terminal.send('q');
      await terminal.waitFor(/prompt> \s*$/);
      terminal.send('echo "[exit $?]"\r');
      await terminal.waitFor('[exit 0]');
    });
  }

  it('ends quietly when its pipe is closed', () => {
    const script = 'yes help | { "$@" bejeweled; echo "status $?" >&2; } | head -1';
    const { stdout, stderr } = spawnSync('sh', ['-c', script, 'sh', ...ARCADE], {
      env: environment(),
      encoding: 'utf8',
    });
    expect(stdout).to.match(/^Bejeweled.*\n$/);
    expect(stderr.replace(/^yes:.*\n/m, '')).to.equal('status 0\n');
  });

  it('acts on keys and clicks that arrive together, and never on a paste', async () => {
    const terminal = spawnArcade([]);
    await terminal.waitFor('Settings');
    terminal.paste('q1\r');
    terminal.send(KEY.down, clickAt(terminal.find('Settings')), KEY.right, KEY.right);
    await terminal.waitFor(/Theme +◂ colorblind/);
  });

  it('says what size it needs, ignores keys meanwhile, and plays on at 60×20', async () => {
    const terminal = spawnArcade(['bejeweled']);
    await terminal.waitFor('? help');
    terminal.resize(40, 12);
    await terminal.waitFor('60×20');
    terminal.send('?', KEY.ctrlL);
    const painted = terminal.output.length;
    await eventually(() => terminal.output.length > painted);
    terminal.resize(60, 20);
    await terminal.waitFor(() => terminal.lines[19].includes('? help'));
    expect(terminal.text).not.to.include('How to play');
  });

  it('draws the same frame, with no noise, under every common TERM', async () => {
    const frames = new Set();
    for (const TERM of [
      'xterm',
      'xterm-256color',
      'tmux-256color',
      'screen',
      'screen-256color',
      'xterm-kitty',
      'alacritty',
      'xterm-ghostty',
    ]) {
      const terminal = spawnArcade(['bejeweled', '--seed', '1'], { env: { TERM } });
      await terminal.waitFor('q quit');
      const frame = terminal.text;
      terminal.send('q');
      await terminal.exitStatus();
      frames.add(frame + terminal.text);
    }
    expect(frames.size).to.equal(1);
  });

  for (const args of [[], ['scramble'], ['bejeweled'], ['simon']]) {
    it(`sends neither colour nor anything but ASCII when told so, in ${args[0] ?? 'the menu'}`, async () => {
      const terminal = spawnArcade(args, { env: { NO_COLOR: '1', LANG: 'C' } });
      await terminal.waitFor('? help');
      terminal.send('?');
      await terminal.waitFor('Esc back');
      expect(terminal.output).not.to.match(/[^\0-~]/);
      expect(terminal.output).not.to.match(/[[;](3[0-8]|4[0-8]|9[0-7]|10[0-7])(;[\d;]+)?m/);
    });
  }
});
