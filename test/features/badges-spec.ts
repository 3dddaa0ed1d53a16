import { expect } from 'chai';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadGames } from '../../src/games';
import { playJson, ROOT, today } from '../support/command';
import { KEY } from '../support/keys';
import { Home } from '../support/player';

const GAMES = loadGames();

const golden = (name) => readFileSync(join(ROOT, 'test', 'golden', `${name}.jsonl`), 'utf8');

describe('badges', () => {
  let home;
  beforeEach(() => (home = new Home()));
  const badge = (id) => home.json('badges').find((other) => other.id === id);

  /** Stores a golden game, as if it had been played with these marks. */
  function store(name, marks, folder = 'records', moves = Infinity) {
    const [header, ...log] = golden(name).trim().split('\n');
    mkdirSync(home.file(folder), { recursive: true });
    const lines = [JSON.stringify({ ...JSON.parse(header), marks }), ...log.slice(0, moves)];
    writeFileSync(home.file(folder, `${name.replace('-', '_')}.a.jsonl`), `${lines.join('\n')}\n`);
    return JSON.parse(log.at(-1))[2];
  }

  it('are thirty or more, across the games, most in three metals, and none earned at first', () => {
    const badges = home.json('badges');
    expect(new Set(badges.map(({ id }) => id)).size)
      .to.equal(badges.length)
      .and.be.at.least(30);
    expect([...new Set(badges.map(({ group }) => group))]).to.deep.equal(['Arcade', 'Scramble', 'Bejeweled', 'Simon']);
    expect(badges.filter(({ tiers }) => tiers.length === 3).length).to.be.above(badges.length / 2);
    expect(badges.filter(({ earned }) => earned !== null)).to.deep.equal([]);
  });

  it('come from records that were there before, and outlast them', () => {
    store('bejeweled-sprint', []);
    const earned = { tier: 'silver', progress: 7450, goal: 11_000, earned: today() };
    expect(badge('bejeweled-sprint')).to.include(earned);
    rmSync(home.file('records'), { recursive: true });
    expect(badge('bejeweled-sprint')).to.include(earned);
    expect(home.run('badges', '--plain').stdout)
      .to.include('Sprinter, in Bejeweled: silver since')
      .and.match(/^[ -~\n]+$/);
  });

  it('count the games of release 04a6338', () => {
    cpSync(join(ROOT, 'test', 'release', '04a6338', 'home'), home.path, { recursive: true });
    expect(badge('bejeweled-puzzles').progress).to.equal(1);
  });

  for (const mark of ['seeded', 'assisted', 'fruits 4', 'practice', 'race']) {
    it(`are not earned by a game marked ${mark}`, () => {
      store('bejeweled-sprint', [mark]);
      expect(badge('bejeweled-sprint')).to.include({ earned: null, progress: 0 });
    });
  }

  it('count a puzzle once, and not after a hint', async () => {
    const solve = async (puzzle, ...first) => {
      const args = ['bejeweled', '--puzzle', puzzle];
      const swaps = [];
      while (swaps.length < 2)
        swaps.push(
          `swap ${playJson(args, [...swaps, 'hint'])
            .at(-1)
            .events[0].swap.join(' ')}`,
        );
      await home.play(args, [...first, ...swaps]);
    };
    await solve('1');
    await solve('1');
    await solve('2', 'hint');
    expect(badge('bejeweled-puzzles').progress).to.equal(1);
  });

  it('count a chapter when its last puzzle is solved', () => {
    const { count } = GAMES[1].badges().find(({ id }) => id === 'bejeweled-chapters');
    const upTo = (last) => new Set(Array.from({ length: last }, (_, index) => `${index + 1}`));
    expect([9, 10, 24, 120].map((last) => count(upTo(last)))).to.deep.equal([0, 1, 2, 8]);
  });

  it('are announced once, in a sentence', async () => {
    const finish = () => home.play(['bejeweled', '--mode', 'sprint'], [store('bejeweled-sprint', [], 'saves', -1)]);
    expect(await finish()).to.include('New badge: Sprinter, in silver. Score 7,000 in sprint.');
    expect(await finish()).not.to.include('New badge');
  });

  it('are announced on the ending, and listed in the menu', async () => {
    store('bejeweled-sprint', [], 'saves', -1);
    const terminal = home.start(['bejeweled', '--mode', 'sprint']);
    await terminal.waitFor('BEJEWELED');
    terminal.send(KEY.escape, KEY.down, KEY.down, KEY.enter);
    await terminal.waitFor(/Sprinter, silver/);
    terminal.send(KEY.escape);
    await terminal.waitFor('Settings');
    terminal.send('b', '\t', '\t');
    await terminal.waitFor(/\[Bejeweled\][^]*━ ●●○ ━[^]*Sprinter/);
    terminal.click('Sprinter');
    await terminal.waitFor(/Sprinter.*7,400\/11,000[^]*○ gold/);
  });
});
