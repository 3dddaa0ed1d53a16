import { expect } from 'chai';
import { arcade, playJson, scratchFile } from '../support/command';
import { colorsOf, GAME_OVER, homeWithGameAt, keysFor, litPad, otherThan, startSimon } from '../support/simon-play';
import { KEY, startArcade } from '../support/terminal';

const SAMPLE = { SAMPLE_DATA: 'true' };

describe('Simon on the full screen', () => {
  it('plays a game to its end by letter, number, click and Cursor, and scores it', async () => {
    const game = await startSimon(['--seed', '1', '--no-animation']);
    const first = await game.begin();
    game.click(`  ${first[0]}`);
    const second = await game.watch();
    expect(second).to.have.length(2).and.include(first[0]);
    expect(game.lines[0]).to.include('level 2');
    game.send(`${'gryb'.indexOf(second[0][0]) + 1}`);
    await game.waitFor('● ○  1 of 2');
    game.send(second[1][0].toUpperCase());
    const [due] = await game.watch();

    const [arrow, pressed] = due === 'red' ? [KEY.down, 'yellow'] : [KEY.right, 'red'];
    game.send(arrow);
    await game.waitFor(`${pressed} ]`);
    game.send(' ');
    await game.waitFor(GAME_OVER);
    expect(game.text).to.include(`Score 2   Pressed ${pressed}   Due ${due}`);
    expect(litPad(game.text)).to.equal(due);
    expect(game.find('✗ pressed').y).to.equal(game.find(`  ${pressed}`).y + 1);

    game.send('q');
    expect(await game.exitStatus()).to.equal(0);
    const [result] = JSON.parse(arcade(['scores', '--json', '--all'], { env: game.env }).stdout);
    expect(result).to.deep.include({ game: 'simon', score: 2, marks: ['seeded'] });
  });

  it('starts with a click, and restarts with one key, though not in the first half second', async () => {
    const game = await startSimon([], { env: SAMPLE });
    game.click('Ready?');
    await game.watch();
    const mistakeAt = performance.now();
    game.send('r');
    await game.waitFor(GAME_OVER);
    await game.restart('x');
    expect(performance.now() - mistakeAt).to.be.at.least(500);
    expect(await game.watch()).to.deep.equal(['green']);
  });

  it('shows one colour three times as three, without colour and in ASCII, in the smallest window', async () => {
    const game = await startSimon(['--ascii'], {
      cols: 60,
      rows: 20,
      env: { ...homeWithGameAt('rrr'), NO_COLOR: '1' },
    });
    const watching = game.begin();
    await game.waitFor('> R  red <');
    const inverse = (name) => Boolean(game.cell(game.find(name).x, game.find(name).y).isInverse());
    expect([inverse('R  red'), inverse('G  green')]).to.deep.equal([true, false]);
    expect(await watching).to.deep.equal(colorsOf('rrr'));
    expect(game.text)
      .to.include('[ G  green ]')
      .and.match(/^[ -~\n]*$/);
  });

  it('fills a large window with its pads', async () => {
    const game = await startSimon([], { cols: 140, rows: 44 });
    const filled = game.lines.flatMap((_, y) => Array.from({ length: 140 }, (_, x) => !game.cell(x, y).isBgDefault()));
    expect(filled.filter(Boolean).length).to.be.above(0.7 * 140 * 44);
  });

  it('moves the Cursor in under 250 bytes', async () => {
    const game = await startSimon();
    await game.begin();
    await game.waitFor('Press the pad that lit');
    const before = game.output.length;
    game.send(KEY.down);
    await game.waitFor('[ Y  yellow ]');
    expect(Buffer.byteLength(game.output.slice(before))).to.be.below(250);
  });

  it('plays back Last and Longest, and keeps Longest for another run', async () => {
    const env = homeWithGameAt('by');
    const first = await startSimon([], { env });
    first.send(keysFor(await first.begin()));
    await first.waitFor('Watch');
    first.send('q');
    await first.exitStatus();

    const second = await startSimon(['--new'], { env });
    const last = await second.begin();
    second.send(keysFor([otherThan(last[0])]));
    await second.waitFor(GAME_OVER);
    second.send('o');
    expect(await second.watch('Longest', 'Wrong!')).to.deep.equal(colorsOf('by'));
    second.send('l');
    expect(await second.watch('Last', 'Wrong!')).to.deep.equal(last);
    expect(second.text).to.include(GAME_OVER);
  });

  it('shows a continued game its sequence again, and marks it as assisted', async () => {
    const game = await startSimon([], { env: homeWithGameAt('gb') });
    expect(game.text).to.include('Press any key to continue');
    expect(await game.begin()).to.deep.equal(colorsOf('gb'));
    game.send('r');
    await game.waitFor('(assisted)');
  });

  it('does not count a pause in your own turn as a second look', async () => {
    const game = await startSimon();
    game.send(keysFor(await game.begin()));
    const [due] = await game.watch();
    game.send('?');
    await game.waitFor('How to play');
    game.send(KEY.enter, keysFor([otherThan(due)]));
    await game.waitFor('Your first game here.');
    expect(game.text).not.to.include('assisted');
  });

  it('in toy runs the clock only in your turn, and ends when it runs out', async () => {
    const game = await startSimon(['--mode', 'toy'], { env: { ...SAMPLE } });
    const startedAt = performance.now();
    await game.begin();
    await game.waitFor(GAME_OVER);
    expect(performance.now() - startedAt).to.be.at.least(3000 + 420);
    expect(game.text).to.include('Too slow!').and.include('Due green');
  });

  it('in add says whose turn it is', async () => {
    const game = await startSimon(['--mode', 'add', '--players', '3'], { env: SAMPLE });
    await game.begin();
    expect(game.text).to.include('Your turn, Player 1');
    game.send('g');
    await game.waitFor('add a colour of your own');
    game.send('b', 'gby');
    await game.waitFor('Your turn, Player 3');
    game.send('gr');
    await game.waitFor('Player 3 pressed red');
  });

  it('in knockout names the owner of each pad, puts pads out and names the winner', async () => {
    const game = await startSimon(['--mode', 'knockout', '--players', '3'], { env: SAMPLE });
    expect(game.find('Player 2').y).to.equal(game.find('R  red').y + 1);
    await game.begin();
    game.send('r');
    await game.waitFor('Player 1 loses green.');
    expect(await game.watch()).to.deep.equal(['red']);
    expect(game.text).to.include('green is out');
    game.send('g', 'y');
    await game.waitFor('Player 3 Wins, Press Any Key to Restart');
  });

  it('replays a record with no key pressed', async () => {
    const record = scratchFile('game.jsonl', '');
    playJson(['simon', '--record', record], ['press green', 'press blue'], { env: SAMPLE });
    const replay = startArcade(['replay', record]);
    await replay.waitFor('▶ R  red ◀');
    await replay.waitFor('✗ pressed');
  });
});
