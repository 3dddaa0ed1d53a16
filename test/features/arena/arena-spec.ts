import { expect } from 'chai';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { arcade, playJson, scratchFile } from '../../support/command';
import { programInDocs, sourceInDocs } from '../../support/guide';
import { isRunning } from '../../support/processes';
import { spawnArcade } from '../../support/pseudo-terminal';
import { eventually } from '../../support/waiting';

const SPRINT = ['bejeweled', '--mode', 'sprint'];
const asCommand = (parts) => parts.map((part) => `"${part}"`).join(' ');

function arena(...args) {
  const { status, stdout, stderr } = arcade(['arena', ...args, '--json']);
  expect(status, stderr).to.equal(0);
  return JSON.parse(stdout);
}

/** A bot that runs `body` on each state, and then plays the first legal move unless that has returned. */
function bot(body = '') {
  const notes = scratchFile('notes', '');
  const source = `
    const note = (value) => require('fs').appendFileSync(${JSON.stringify(notes)}, JSON.stringify(value) + '\\n');
    const say = (move) => console.log(JSON.stringify({ move }));
    let games = 0;
    require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
      const state = JSON.parse(line);
      if (state.turn === 0) games++;
      ${body};
      say(state.moves[0]);
    });`;
  return {
    command: asCommand([process.execPath, scratchFile('bot.js', source)]),
    notes: () =>
      readFileSync(notes, 'utf8')
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line)),
  };
}

const HANG_WITH_CHILD = `
  note(process.pid);
  note(require('child_process').spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60000)']).pid);
  return`;

describe('the arena', () => {
  it('starts a bot once, hides the seed, and deals what --seed deals', () => {
    const spy = bot('note({ ...state, pid: process.pid })');
    const { seeds, players } = arena(...SPRINT, '--games', '3', '--policy', 'random', '--bot', spy.command);
    const states = spy.notes();
    expect(players.map(({ name }) => name)).to.deep.equal([spy.command, 'random']);
    expect(new Set(states.map(({ pid, status }) => `${pid} ${status}`)).size).to.equal(1);
    expect(JSON.stringify(states)).not.to.include(seeds[2]).and.not.include('seed');
    const moves = states.slice(60).map((state) => state.moves[0]);
    expect(playJson([...SPRINT, '--seed', seeds[2]], moves).at(-1)).to.include({
      status: 'over',
      score: players[0].scores[2],
    });
  });

  it('gives an entrant the same scores whoever else plays', () => {
    const alone = arena(...SPRINT, '--games', '5', '--policy', 'random');
    const { players, pairs } = arena(
      ...SPRINT,
      '--games',
      '5',
      ...['greedy', 'random', 'random'].flatMap((name) => ['--policy', name]),
    );
    expect(players[2]).to.deep.equal({ ...alone.players[0], name: 'random (2)' });
    expect(pairs.at(-1)).to.include({ difference: 0, ties: 5 });
  });

  it('takes two seconds for each move under a time limit', () => {
    const spy = bot('note(state.view.timeLeftMs)');
    expect(arena('bejeweled', '--mode', 'lightning', '--games', '1', '--bot', spy.command).players[0].stopped).to.equal(
      0,
    );
    expect(spy.notes().slice(0, 2)).to.deep.equal([60_000, 58_000]);
  });

  it('stops a game without end, and tells a Scramble bot of a refusal', () => {
    const spy = bot('note(state.refused ?? null); return say("dance")');
    const { players } = arena('scramble', '--games', '1', '--max-moves', '2', '--bot', spy.command);
    expect(players[0]).to.include({ faults: 0, stopped: 1 });
    expect(spy.notes().map((note) => typeof note)).to.deep.equal(['object', 'string']);
  });

  for (const [cause, fault] of [
    ['died', 'process.exit(3)'],
    ['nonsense', 'return console.log("\\x1b[31mhello")'],
    ['nonsense', 'return process.stdout.write("x".repeat(50000))'],
    ['illegal', 'return say("swap a1 h8")'],
    ['helped', 'return say("hint")'],
  ]) {
    it(`costs a bot only that game for ${fault}`, () => {
      const faulty = bot(`if (games === 2 && state.turn === 4) ${fault}`);
      const [player] = arena(...SPRINT, '--games', '3', '--bot', faulty.command).players;
      expect(player).to.deep.include({ faults: 1, causes: { [cause]: 1 } });
      expect(player.scores.map(Math.sign)).to.deep.equal([1, 0, 1]);
    });
  }

  it('ends a bot that hangs, with all that it started', async () => {
    const hanging = bot(`if (state.turn === 1) { ${HANG_WITH_CHILD} }`);
    const { players } = arena(...SPRINT, '--games', '1', '--timeout', '2', '--bot', hanging.command);
    expect(players[0].causes).to.deep.equal({ hung: 1 });
    expect(hanging.notes()).to.have.length(2);
    await eventually(() => !hanging.notes().some(isRunning));
  });

  it('shows progress on a terminal, and leaves no process after Ctrl-C', async () => {
    const hanging = bot(`if (games === 2) { ${HANG_WITH_CHILD} } for (const end = Date.now() + 5; Date.now() < end; )`);
    const terminal = spawnArcade(['arena', ...SPRINT, '--timeout', '60', '--bot', hanging.command]);
    await terminal.waitFor('of 100 deals');
    await eventually(() => hanging.notes().length === 2);
    terminal.send('\x03');
    expect(await terminal.exitStatus()).to.equal(130);
    await eventually(() => !hanging.notes().some(isRunning));
  });

  it('gives up on a bot that never moves, and says why', () => {
    const broken = bot('note(1); return console.log("\\x1b[31mready")');
    const { stdout } = arcade(['arena', ...SPRINT, '--bot', broken.command]);
    expect(stdout).to.include('100 by sending nonsense').and.include('With seed 1 it wrote "ready"');
    expect(broken.notes()).to.have.length(3);
  });

  it('draws a chart on a terminal, and speaks in sentences elsewhere', async () => {
    const args = ['arena', ...SPRINT, '--games', '30', '--policy', 'random', '--policy', 'greedy'];
    await spawnArcade(args).waitFor(/greedy +[\d,]+ ± [\d,]+ +▇+░+\n +random[^]*greedy beats random/);
    expect(arcade(args).stdout).to.match(/^[ -~\n]*greedy has a mean of[ -~\n]*greedy beats random by[ -~\n]*$/);
  });

  for (const [args, message] of [
    [['simon'], 'Simon has no built-in policies'],
    [['bejeweled', '--policy', 'best'], '--policy must be random, greedy or solver'],
    [['bejeweled', '--bot', ' '], '--bot needs a command'],
  ]) {
    it(`refuses ${args.join(' ')}`, () => {
      const { status, stderr } = arcade(['arena', ...args]);
      expect([status, stderr.includes(message)]).to.deep.equal([2, true]);
    });
  }

  describe('with the bots in the docs', () => {
    it('finds the Python one better than chance', function () {
      if (spawnSync('python3', ['--version']).status !== 0) this.skip();
      const command = `python3 "${scratchFile('deep.py', sourceInDocs('bots.md', 'deep.py'))}"`;
      const { pairs } = arena(...SPRINT, '--games', '40', '--bot', command, '--policy', 'random');
      expect(pairs[0].ahead).to.equal(command);
    });

    it('finds that the one which looks ahead beats greedy, in under 40 lines', () => {
      const command = asCommand(programInDocs('bots.md', 'lookahead.js'));
      const [pair] = arena(...SPRINT, '--games', '20', '--bot', command, '--policy', 'greedy').pairs;
      expect([pair.ahead, pair.interval[0] > 0]).to.deep.equal([command, true]);
      expect(sourceInDocs('bots.md', 'lookahead.js').split('\n')).to.have.length.below(40);
    });
  });
});
