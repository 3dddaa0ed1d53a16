import { expect } from 'chai';
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { today } from '../support/command';
import { KEY } from '../support/keys';
import { Home, SEEDED, seededSwaps } from '../support/player';
import { eventually } from '../support/waiting';

let serial = 0;
const line = (fields) =>
  `${JSON.stringify({ version: 1, id: `r${serial++}`, game: 'bejeweled', mode: 'zen', score: 1, status: 'over', date: today(), seed: 's', marks: ['seeded'], ...fields })}\n`;

describe('scores and stats', () => {
  let home, swap;
  before(() => ([swap] = seededSwaps(1)));
  beforeEach(() => (home = new Home()));
  const history = (...results) => appendFileSync(home.file('results.jsonl'), results.map(line).join(''));
  const finishOne = () => home.play(SEEDED, [swap.move, 'resign']);

  it('lists the best ten of each mode, with marked games apart', () => {
    history(
      ...Array.from({ length: 12 }, (_, score) => ({ score, marks: [] })),
      { score: 99, marks: ['assisted'] },
      { game: 'simon', mode: 'toy', score: 5 },
    );
    expect(home.json('scores', 'bejeweled').map(({ score }) => score)).to.deep.equal([
      11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 99,
    ]);
    expect(home.json('scores', '--all')).to.have.length(14);
    expect(home.run('scores').stdout).to.include('Bejeweled · zen · assisted').and.not.include('\x1b');
  });

  it('says how a game ranks, and celebrates a best', async () => {
    history({ score: 1 });
    expect(await finishOne()).to.include('A new best! The old one was 1.');
    history({ score: 1e6 });
    expect(await finishOne()).to.include('2nd of 4 games. Your best is 1,000,000.');
  });

  it('breaks a tie as the game asks, and tells scores in sentences', () => {
    history({ score: 9, tieBreak: [1, 500] }, { score: 9 }, { score: 9, tieBreak: [0, 900], detail: 'clean' });
    expect(home.json('scores').map(({ rank, tieBreak }) => [rank, tieBreak])).to.deep.equal([
      [1, [0, 900]],
      [2, [1, 500]],
      [3, undefined],
    ]);
    expect(home.run('scores', '--plain').stdout).to.include(
      `Bejeweled, zen, seeded: 3 games.\n1st: 9 points on ${today()}, clean.`,
    );
  });

  it('opens the replay and the review of a game from its table', async () => {
    history({ score: 1e6 });
    await finishOne();
    const early = home.start([]);
    early.send('s');
    await early.waitFor('Play 1 more game');
    await finishOne();
    const terminal = home.start([]);
    terminal.send('s', KEY.enter);
    await terminal.waitFor(/Spread[^]*Trend[^]*no longer there/);
    terminal.send(KEY.down, KEY.enter);
    await terminal.waitFor('replay · move');
    terminal.send(KEY.escape);
    await terminal.waitFor('Spread');
    terminal.send('v');
    await terminal.waitFor(/BEJEWELED +review/);
  });

  it('gives bests, a trend, the streak and a calendar', () => {
    const daily = (back) => ({
      score: 10 - back,
      date: today(-back),
      marks: ['daily'],
      daily: { date: today(-back), share: 'x' },
    });
    history(daily(4), daily(1), daily(0));
    const stats = home.json('stats');
    expect(stats).to.deep.include({ games: 3, streak: 2, longestStreak: 2 });
    expect(stats.modes[0]).to.deep.include({ best: 10, trend: [6, 9, 10] });
    expect(home.run('stats').stdout).to.match(/Daily streak: 2 days[^]*Mon[^]*▁▆▇/);
    expect(home.run('stats', '--plain').stdout).to.include('Latest: 6, then 9, then 10.');
  });

  it('shows them from the menu, by mouse', async () => {
    history({ score: 4321 });
    const terminal = home.start([]);
    await terminal.waitFor('Scores');
    terminal.click('Scores');
    await terminal.waitFor(/4,321[^]*Esc back/);
    terminal.click('Esc back');
    await terminal.waitFor('Stats');
    terminal.send(KEY.right, KEY.enter);
    await terminal.waitFor('1 game played on 1 day.');
  });

  it('keeps eight results from eight games that finish at once', async () => {
    const windows = Array.from({ length: 8 }, (_, seed) =>
      home.start(['bejeweled', '--seed', String(seed), '--plain']),
    );
    await eventually(() => windows.every(({ output }) => output.includes('Row 8')));
    for (const window of windows) window.send('hint\rresign\rquit\r');
    await Promise.all(windows.map((window) => window.exitStatus()));
    expect(home.json('scores', '--all').map(({ seed }) => seed)).to.have.members([...'01234567']);
    expect(await home.play(['bejeweled', '--seed', '8'], ['hint', 'resign'])).to.include('of 9 games');
  });

  it('loses only a torn line, and the next result is whole', async () => {
    history({ score: 7 });
    appendFileSync(home.file('results.jsonl'), '{"version":1,"id":"to');
    await finishOne();
    expect(home.json('scores').map(({ score }) => score)).to.deep.equal([swap.state.score, 7]);
  });

  it('sets aside a file that holds no scores, and leaves newer ones in place', async () => {
    writeFileSync(home.file('results.jsonl'), 'my shopping list');
    expect(await finishOne()).to.include('set aside');
    expect(
      readdirSync(home.path)
        .filter((name) => name.includes('unreadable'))
        .map((name) => readFileSync(home.file(name), 'utf8')),
    ).to.deep.equal(['my shopping list']);
    history({ version: 2 });
    expect(home.run('scores').stderr).to.include('newer version');
    const newer = readFileSync(home.file('results.jsonl'), 'utf8');
    expect(await finishOne()).to.include('newer version');
    expect(readFileSync(home.file('results.jsonl'), 'utf8')).to.equal(newer);
    expect(home.list('saves'), 'the finished game waits to be scored').to.have.length(1);
  });

  it('rebuilds its summary when that is damaged or the results were replaced', async () => {
    history({ score: 1e6 });
    await finishOne();
    writeFileSync(home.file('summary.json'), '{"version":1,"offset":');
    expect(await finishOne()).to.include('Your best is 1,000,000.');
    writeFileSync(home.file('results.jsonl'), [2e6, 1, 2, 3, 4].map((score) => line({ score })).join(''));
    expect(await finishOne()).to.include('2nd of 6 games. Your best is 2,000,000.');
  });

  it('prints no control sequence from the file', () => {
    history({ detail: '\x1b]0;owned\x07\x9b2J', marks: ['\x1b[31m'] });
    for (const args of [['scores'], ['scores', '--json'], ['stats']])
      expect(home.run(...args).stdout)
        .to.include('zen')
        .and.not.match(/(?!\n)\p{Cc}/u);
  });
});
