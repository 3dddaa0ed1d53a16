/** The two promises. Each folder here was written by or for that release: add to it, and never make it again. */
import { expect } from 'chai';
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { arcade, playJson, ROOT } from '../support/command';
import { userProgram } from '../support/guide';
import { KEY } from '../support/keys';
import { Home } from '../support/player';
import { PseudoTerminal } from '../support/pseudo-terminal';

const RELEASE = join(__dirname, '04a6338');
const read = (...path) => readFileSync(join(RELEASE, ...path), 'utf8');
const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** `actual` without the fields that `released` lacks, since a later release may add to any object. */
function within(actual, released) {
  if (Array.isArray(actual)) return actual.map((item, index) => within(item, released?.[index]));
  if (!actual || !released || typeof actual !== 'object') return actual;
  return Object.fromEntries(Object.keys(released).map((key) => [key, within(actual[key], released[key])]));
}

const expectKept = (actual, released, label) => expect(within(actual, released), label).to.deep.equal(released);

describe('release 04a6338', () => {
  describe('its data folder', () => {
    let home;
    beforeEach(() => cpSync(join(RELEASE, 'home'), (home = new Home()).path, { recursive: true }));

    it('replays every save and record to the state that it had', () => {
      for (const [file, state] of Object.entries(JSON.parse(read('replays.json'))))
        expectKept(home.json('replay', home.file(file)), state, file);
    });

    it('has every result, the streak and the settings, with no warning', () => {
      const byId = (a, b) => a.id.localeCompare(b.id);
      const stored = jsonLines(read('home', 'results.jsonl')).sort(byId);
      for (const result of stored) delete result.version;
      expectKept(home.json('scores', '--all').sort(byId), stored);
      expect(home.json('stats')).to.deep.include({ games: 7, longestStreak: 1, dailies: ['2026-12-25'] });
      expect(home.run('daily', '--share', '--date', '2026-12-25').stdout).to.include('200 (par 10,060)');
      expect(home.run('config', 'theme')).to.deep.equal({ status: 0, stdout: 'colorblind\n', stderr: '' });
      expect(home.run('stats').stderr).to.equal('');
    });

    it('continues each game, and remembers the puzzle that was solved', async () => {
      for (const game of [['bejeweled', '--mode', 'zen'], ['scramble'], ['simon']])
        expect(await home.play([...game, '--seed', 'kept'], [])).to.include('Continuing your game');
      expect(await home.play(['bejeweled', '--puzzle', '2'], ['list'])).to.match(/solved 1 of 120 puzzles, 1 at par/);
    });
  });

  it('gets the same answers in JSON and through a pipe, in every mode and the daily', () => {
    for (const { args, requests, states, plain } of jsonLines(read('protocol.jsonl'))) {
      expectKept(playJson(args, requests), states, args.join(' '));
      const input = requests.map(({ move }) => `${move}\n`).join('');
      expect(arcade([...args, '--plain'], { input }).stdout).to.equal(plain);
    }
  });

  describe('a typed program on its library', () => {
    let command;
    before(() => {
      const [node, source] = userProgram('program.cts', read('program.cts'));
      const types = [
        '--types',
        'node',
        '--typeRoots',
        join(ROOT, 'node_modules', '@types'),
        '--skipLibCheck',
        '--lib',
        'es2023',
      ];
      const flags = ['--ignoreConfig', '--strict', '--module', 'nodenext', ...types];
      execFileSync(node, [require.resolve('typescript/bin/tsc'), ...flags, source], { stdio: 'inherit' });
      command = [node, source.replace(/cts$/, 'cjs')];
    });

    it('gets the same from the engines', () => {
      expectKept(JSON.parse(arcade(['engines'], { command }).stdout), JSON.parse(read('engines.json')));
    });

    it('has its game played in JSON, in sentences and on the full screen', async () => {
      expect(playJson(['counter'], ['add', 'add', 'add'], { command }).at(-1)).to.include({ status: 'won', score: 3 });
      expect(arcade(['counter'], { command, input: 'add\n' }).stdout).to.include('Up 1.\n2 to go.');
      const terminal = new PseudoTerminal([...command, 'counter']);
      await terminal.waitFor(/playing 0, 3 left[^]*76x22 17 start[^]*m more/);
      terminal.send(KEY.right, 'm', 'n');
      await terminal.waitFor(/playing 2, 1 left[^]*start,add,add[^]*col 1/);
      terminal.click('col 1');
      await terminal.waitFor('play again');
    });
  });
});

describe('release 2b3227d', () => {
  const folder = join(__dirname, '2b3227d');
  const { codes, badges, scores, words } = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));
  let home;
  beforeEach(() => cpSync(join(folder, 'home'), (home = new Home()).path, { recursive: true }));

  it('has its scores, and its badges with their dates', () => {
    expect(home.json('scores', '--all').map(({ game, mode, score }) => `${game} ${mode} ${score}`)).to.have.members(
      scores,
    );
    expect(home.json('badges').map(({ id, tier, earned }) => ({ id, tier, earned }))).to.include.deep.members(badges);
  });

  it('has its word schedule, here and after an import, though the list has moved', () => {
    const other = new Home();
    other.run('import', home.path);
    for (const each of [home, other]) expectKept(each.json('words', join(folder, 'spanish.txt')).words, words);
  });

  it('races each of its codes to the same score', () => {
    for (const [code, score] of Object.entries(codes)) expect(home.json('race', code).rival.finalScore).to.equal(score);
  });
});
