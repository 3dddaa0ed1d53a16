/** No file hangs the arcade, and it writes none that it would refuse. */
import { expect } from 'chai';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { Random } from '../../class/random';
import { arcade, ARCADE, scratchFile } from '../support/command';
import { KEY } from '../support/keys';
import { Home, SEEDED } from '../support/player';
import { PseudoTerminal } from '../support/pseudo-terminal';
import { eventually } from '../support/waiting';

describe('limits', () => {
  let home;
  beforeEach(() => (home = new Home()));

  function pipe(name) {
    execFileSync('mkfifo', [home.file(name)]);
    return home.file(name);
  }

  for (const [name, megabytes, args] of [
    ['settings.json', 5, ['config']],
    ['summary.json', 5, ['stats']],
    ['results.jsonl', 200, ['scores']],
  ]) {
    it(`refuses a ${name} over ${megabytes} MB, and is not held up by one that is a pipe`, () => {
      writeFileSync(home.file(name), '');
      truncateSync(home.file(name), 3e9);
      const { status, stderr } = home.run(...args);
      expect([status, stderr.includes(`the limit is ${megabytes} MB`)], stderr).to.deep.equal([0, true]);
      home = new Home();
      pipe(name);
      expect(home.run(...args).status).to.equal(0);
    });
  }

  it('refuses a memory over 5 MB, and leaves it', async () => {
    mkdirSync(home.file('memory'));
    writeFileSync(home.file('memory', 'bejeweled.json'), ' '.repeat(6e6));
    expect(await home.play(['bejeweled', '--puzzle', '1'], ['c1 c2', 'c3 d3'])).to.include('the limit is 5 MB');
    expect(readFileSync(home.file('memory', 'bejeweled.json'))).to.have.length(6e6);
  });

  it('refuses a game that would be too large to save', async () => {
    const random = new Random('anagrams');
    const words = Array.from({ length: 10_000 }, () => random.shuffled([...'abcdefghijklmnopqrst']).join(''));
    const terminal = home.spawn(['scramble', '--count', '10000', '--words', scratchFile('many.txt', words.join('\n'))]);
    expect(await terminal.exitStatus()).to.equal(2);
    expect(terminal.text).to.include('too large to save');
    expect(existsSync(home.file('saves'))).to.equal(false);
  });

  for (const args of [['scramble', '--words'], ['bejeweled', '--board'], ['replay'], ['review']]) {
    it(`hears Ctrl-C while ${args.join(' ')} waits for a pipe`, async () => {
      const terminal = new PseudoTerminal([
        'sh',
        '-c',
        'echo "pid $$"; exec "$@"',
        'sh',
        ...ARCADE,
        ...args,
        pipe('slow'),
      ]);
      const [, pid] = await terminal.waitFor(/pid (\d+)/);
      // A writer that never writes: opening succeeds only once the arcade has begun to read.
      const writer = new PseudoTerminal(
        ['sh', '-c', `exec 3>'${home.file('slow')}'; echo reading ${pid}; exec sleep 60`],
        { bare: true },
      );
      await writer.waitFor('reading');
      terminal.send(KEY.ctrlC);
      expect(await terminal.exitStatus()).to.equal(130);
    });
  }

  it('refuses at once to record into a pipe that nothing reads', () => {
    const { status, stderr } = home.run('simon', '--record', pipe('unread'));
    expect([status, stderr.includes('nothing at its other end')]).to.deep.equal([2, true]);
  });

  it('hears Ctrl-C during a long replay in sentences', async () => {
    const record = scratchFile('long.jsonl', '');
    arcade([...SEEDED, '--record', record]);
    const hints = Array.from({ length: 200_000 }, (_, index) => `[${index + 1},0,"hint"]\n`);
    writeFileSync(record, hints.join(''), { flag: 'a' });
    const terminal = home.spawn(['replay', record, '--plain']);
    await eventually(() => terminal.output.includes('Move 3:'));
    terminal.send(KEY.ctrlC);
    expect(await terminal.exitStatus()).to.equal(130);
  });

  // Work that grew as the square of these would outlast the spec by hours.
  for (const piece of ['\r', '1 ', '""', ' ', '#', ',"', '(', 'a\u0301\u0301', '- ', '\x1b[', '\x1b]', '\n ']) {
    it(`answers a megabyte of ${JSON.stringify(piece)} as a list, a board and a record`, () => {
      const file = scratchFile('hostile.txt', `x${piece.repeat(1e6 / piece.length)}x`);
      for (const args of [['scramble', '--words'], ['bejeweled', '--board'], ['replay']]) {
        const { status, stderr } = arcade([...args, file]);
        expect(status, stderr).to.be.oneOf([0, 2]);
      }
    });
  }
});
