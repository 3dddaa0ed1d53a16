import { expect } from 'chai';
import { readFileSync } from 'node:fs';
import { Random } from '../../class/random';
import { loadGames } from '../../src/games';
import { ARCADE, playJson, scratchFile } from '../support/command';
import { KEY } from '../support/keys';
import { Home } from '../support/player';
import { pathWith } from '../support/sound-capture';
import { eventually } from '../support/waiting';

/** The arcade with its calendar set. It moves on to `later` once anything is typed. */
function at(moment, TZ = 'UTC', later = moment) {
  const clock = `let now = '${moment}'; const { emit } = process.stdin;
    process.stdin.emit = function (name, ...rest) { if (name === 'data') now = '${later}'; return emit.call(this, name, ...rest); };
    Date = class extends Date { constructor(...given) { super(...(given.length ? given : [now])); } };`;
  return { command: [ARCADE[0], '-r', scratchFile('clock.js', clock), ARCADE[1]], env: { TZ } };
}

/** The same for an arcade in memory, which is quicker. */
const noonOn = (date) => ({ date: new Date(`${date}T12:00`) });

const LOSE = ['x', 'y', 'z'];
const GIVE_UP_ALL = ['resign', 'resign', 'resign'];

describe('the daily', () => {
  let home;
  beforeEach(() => (home = new Home()));
  const marks = () =>
    home.json('scores', '--all').map((result) => `${result.game} ${result.daily.date} ${result.marks[0]}`);

  it('is dealt from the game and the local date alone', () => {
    const deal = (args, options) => playJson(['daily', ...args], [], options)[0];
    const inTokyo = deal(['bejeweled'], at('2027-01-01T20:00Z', 'Asia/Tokyo'));
    expect(inTokyo.mode).to.equal('poker');
    expect(deal(['bejeweled'], at('2027-01-02T20:00Z', 'America/Denver'))).to.deep.equal(inTokyo);
    expect(deal(['bejeweled', '--date', '2027-01-02'])).to.deep.equal(inTokyo);
    expect(deal(['bejeweled', '--date', '2027-01-03']).view.board).not.to.deep.equal(inTokyo.view.board);
    expect(deal(['scramble', '--date', '2027-01-01']).view.wordsLeft).to.equal(7);
  });

  it('plays the three games in turn, and counts only the first attempt on the day', async () => {
    const day = noonOn('2027-01-01');
    await home.play(['daily'], GIVE_UP_ALL, day);
    await home.play(['daily', 'bejeweled'], ['hint', 'resign'], day);
    await home.play(['daily', 'bejeweled', '--date', '2026-06-01'], ['hint', 'resign'], day);
    expect(marks()).to.have.members([
      'scramble 2027-01-01 daily',
      'bejeweled 2027-01-01 daily',
      'simon 2027-01-01 daily',
      'bejeweled 2027-01-01 practice',
      'bejeweled 2026-06-01 practice',
    ]);
  });

  it('can be left and continued, from the game that is due', async () => {
    const day = noonOn('2027-01-01');
    const [{ moves }] = playJson(['daily', 'bejeweled', '--date', '2027-01-01']);
    await home.play(['daily'], ['resign', moves[0]], day);
    expect(await home.play(['daily'], ['resign'], day)).to.match(/Bejeweled, sprint mode, daily[^]*Continuing/);
    expect(marks()).to.have.members(['scramble 2027-01-01 daily', 'bejeweled 2027-01-01 daily']);
  });

  it('still counts on its day after it was opened early, as practice', async () => {
    await home.play(['daily', 'scramble', '--date', '2027-01-02'], ['pass'], noonOn('2027-01-01'));
    await home.play(['daily', 'scramble'], ['resign'], noonOn('2027-01-02'));
    expect(marks()).to.deep.equal(['scramble 2027-01-02 daily']);
  });

  it('counts once when two windows play it', async () => {
    const day = noonOn('2027-01-01');
    const [{ moves }] = playJson(['daily', 'bejeweled', '--date', '2027-01-01']);
    const slower = home.start(['daily', 'bejeweled', '--plain'], day);
    await slower.waitFor('Row 8');
    await home.play(['daily', 'bejeweled'], ['resign'], day);
    slower.send(`${moves[0]}\rresign\rquit\r`);
    await slower.exitStatus();
    expect(marks()).to.have.members(['bejeweled 2027-01-01 daily', 'bejeweled 2027-01-01 practice']);
  });

  it('counts to its end when begun before midnight, and builds a streak', async () => {
    await home.play(
      ['daily'],
      [...LOSE, 'resign', 'resign'],
      at('2027-03-14T04:58Z', 'America/New_York', '2027-03-14T05:03Z'),
    );
    expect(marks()).to.include('simon 2027-03-13 daily');
    expect(await home.play(['daily', 'scramble'], LOSE, at('2027-03-15T03:30Z', 'America/New_York'))).to.include(
      '2-day streak',
    );
  });

  it('does not keep the streak by giving up', async () => {
    await home.play(['daily'], GIVE_UP_ALL);
    expect(home.json('stats')).to.include({ games: 3, streak: 0 });
  });

  it('gives a result with no spoilers: by one key, on exit and by --share', async () => {
    const answer = playJson(['daily', 'scramble'], ['pass'])[1].events.find(({ type }) => type === 'reveal').word;
    const terminal = home.start(['daily']);
    await terminal.waitFor('SCRAMBLE');
    terminal.send(KEY.escape, KEY.down, KEY.enter);
    await terminal.waitFor("Give up today's only try?");
    terminal.send(KEY.down, KEY.enter);
    await terminal.waitFor('next: Bejeweled');
    terminal.send('c');
    await terminal.waitFor(/Terminal Arcade daily[^]*hold Shift/);
    terminal.send(KEY.enter, KEY.enter);
    await terminal.waitFor('BEJEWELED');
    terminal.send('q');
    await terminal.exitStatus();

    const shared = home.run('daily', '--share').stdout.trimEnd();
    expect(shared)
      .to.match(/^Terminal Arcade daily \d{4}-\d\d-\d\d\n.*Scramble/)
      .and.not.include(answer);
    await eventually(() => terminal.output.includes(`\x1b]52;c;${Buffer.from(shared).toString('base64')}\x07`));
    expect(terminal.output).to.include(shared.replaceAll('\n', '\r\n'));
  });

  it('has the new date in a menu that was left open past midnight', async () => {
    const terminal = home.start([], { date: new Date(2027, 0, 1, 23, 59, 58) });
    await terminal.waitFor('today: jumble, sprint, classic Simon');
    await terminal.waitFor('today: hard words, poker, reverse Simon');
  });

  it('copies through the system where it can', async () => {
    await home.play(['daily'], GIVE_UP_ALL);
    const PATH = pathWith({ xclip: `cat > '${home.file('clipboard')}'` });
    const terminal = home.spawn([], { env: { PATH, DISPLAY: ':9' } });
    terminal.send('d', 'c');
    await terminal.waitFor('Copied.');
    expect(readFileSync(home.file('clipboard'), 'utf8')).to.equal(home.run('daily', '--share').stdout.trimEnd());
  });

  it('shows its result again from the menu, and shares it as ASCII or JSON', async () => {
    const day = noonOn('2027-01-01');
    await home.play(['daily'], GIVE_UP_ALL, day);
    const terminal = home.start([], day);
    await terminal.waitFor('done for today');
    terminal.send('d');
    await terminal.waitFor(
      /DAILY +2027-01-01[^]*0 of 15 stars +Here for the lights[^]*New games in 12 hours\.[^]*c copy/,
    );

    const share = ['daily', '--share', '--date', '2027-01-01'];
    expect(home.run(...share, '--ascii').stdout).to.match(/^[ -~\n]+$/);
    const text = home.run(...share).stdout.trimEnd();
    expect(home.json(...share)).to.deep.equal({ date: '2027-01-01', share: text, code: text.split('\n').at(-1) });
  });

  it('keeps every key of its end screen within reach of the mouse in a small window', async () => {
    const day = { ...noonOn('2027-01-01'), cols: 60, rows: 20 };
    const [{ moves }] = playJson(['daily', 'bejeweled', '--date', '2027-01-01']);
    await home.play(['daily'], ['resign', moves[0]], day);
    const terminal = home.start(['daily'], day);
    await terminal.waitFor('BEJEWELED');
    terminal.send(KEY.escape, KEY.down, KEY.enter, KEY.down, KEY.enter);
    await terminal.waitFor(/next: Simon.*c copy.*f challenge.*>>/);
    terminal.click('>>');
    await terminal.waitFor(/v review.*p practise/);
    terminal.click('p practise');
    await terminal.waitFor('practice 2027-01-01');
  });
});

describe('the daily at the plain menu', () => {
  it("takes a game and a past date as practice, and leaves today's try alone", async () => {
    expect(await new Home().play([], ['daily simon 2026-12-01'])).to.match(/Simon, classic mode, practice/);
  });

  it('says that poker has a limit of swaps', () => {
    const [game] = loadGames('bejeweled');
    const deal = game.dealer({ mode: 'poker', flags: {}, files: {}, daily: '2027-01-05' })('1', new Random('1'));
    expect(game.instructions(deal, true)[0]).to.include('You have 30 swaps.');
  });
});
