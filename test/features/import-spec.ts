import { expect } from 'chai';
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { longestSequence } from '../../src/games/simon/progress';
import { ROOT, scratchFolder, today } from '../support/command';
import { Home } from '../support/player';

const RELEASED = join(ROOT, 'test', 'release', '04a6338', 'home');

function contentOf(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

function writeDailies(home, days) {
  const lines = Object.entries(days).map(([back, more]) => {
    const date = today(-back);
    const game = { game: 'simon', mode: 'classic', score: 3, status: 'over', seed: 's', marks: ['daily'] };
    return JSON.stringify({
      version: 1,
      id: `${home.path.slice(-6)}${back}`,
      ...game,
      date,
      daily: { date, share: 'x' },
      ...more,
    });
  });
  writeFileSync(home.file('results.jsonl'), `${lines.join('\n')}\n`);
}

function remember(home, game, values) {
  mkdirSync(home.file('memory'), { recursive: true });
  writeFileSync(home.file('memory', `${game}.json`), JSON.stringify({ version: 1, ...values }));
}

describe('arcade import', () => {
  let ours, theirs;
  beforeEach(() => ([ours, theirs] = [new Home(), new Home()]));

  it('brings every score, replay and save, leaves the other folder alone, and changes nothing a second time', async () => {
    cpSync(RELEASED, theirs.path, { recursive: true });
    await ours.play(['bejeweled'], ['hint', 'resign']);
    expect(ours.json('import', theirs.path)).to.deep.equal({ results: 7, records: 7, saves: 3 });
    expect(ours.json('stats').games).to.equal(8);
    expect(await ours.play(['simon', '--seed', 'kept'], [])).to.include('Continuing your game');
    const before = contentOf(ours.path);
    expect(ours.json('import', theirs.path)).to.deep.equal({ results: 0, records: 0, saves: 0 });
    expect(contentOf(ours.path)).to.deep.equal(before);
    expect(contentOf(theirs.path)).to.deep.equal(contentOf(RELEASED));
  });

  it('does not bring back a save that has since been finished here', async () => {
    await theirs.play(['bejeweled'], ['hint']);
    ours.run('import', theirs.path);
    await ours.play(['bejeweled'], ['resign']);
    expect(ours.json('import', theirs.path).saves).to.equal(0);
    expect(theirs.json('import', ours.path)).to.include({ results: 1, records: 1 });
  });

  it('joins two streaks, also over a day that was given up on one machine', () => {
    writeDailies(ours, { 0: {}, 1: { gaveUp: true }, 3: {} });
    writeDailies(theirs, { 1: {}, 2: {}, 4: {} });
    ours.run('import', theirs.path);
    expect(ours.json('stats')).to.include({ games: 6, streak: 5 });
  });

  it('keeps the better of what each game remembers, and of each badge', () => {
    remember(ours, 'simon', { 'longest classic': ['red'], 'longest toy': ['red', 'red'] });
    remember(theirs, 'simon', { 'longest classic': ['red', 'blue'], 'longest toy': ['blue'], 'longest add': ['blue'] });
    const badges = (home, amount, earned) =>
      writeFileSync(
        home.file('badges.json'),
        JSON.stringify({ version: 1, badges: { 'simon-classic': { amount, earned } } }),
      );
    badges(ours, 9, ['2026-01-01']);
    badges(theirs, 15, ['2026-02-02', '2026-03-03']);
    ours.run('import', theirs.path);
    const memory = ours.memory('simon');
    expect(['classic', 'toy', 'add'].map((mode) => longestSequence(memory, { mode }))).to.deep.equal([
      ['red', 'blue'],
      ['red', 'red'],
      ['blue'],
    ]);
    expect(ours.json('badges').find(({ id }) => id === 'simon-classic')).to.include({
      tier: 'silver',
      earned: '2026-01-01',
    });
  });

  it('refuses what is not a data folder, or is from a newer version, and writes nothing', () => {
    writeDailies(theirs, { 0: {}, 1: { version: 2 } });
    const causes = [
      [join(scratchFolder(), 'none'), 'no folder'],
      [scratchFolder(), "not the arcade's data folder"],
      [theirs.file('results.jsonl'), 'is a file'],
      [theirs.path, 'newer version'],
    ];
    for (const [folder, cause] of causes) {
      const { status, stderr } = ours.run('import', folder);
      expect([status, stderr.includes(cause)], stderr).to.deep.equal([2, true]);
    }
    expect(contentOf(ours.path)).to.deep.equal({});
  });
});
