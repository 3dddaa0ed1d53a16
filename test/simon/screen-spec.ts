import { expect } from 'chai';
import { arcade, playJson, scratchFile } from '../support/command';
import { KEY } from '../support/keys';
import { startArcade } from '../support/memory-terminal';
import { colorsOf, GAME_OVER, homeWithGameAt, keysFor, litPad, otherThan, startSimon } from '../support/simon-play';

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
    const mistakeAt = game.now();
    game.send('r');
    await game.waitFor(GAME_OVER);
    await game.restart('x');
    expect(game.now() - mistakeAt).to.be.at.least(500);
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

  it('replays a record with no key pressed', async () => {
    const record = scratchFile('game.jsonl', '');
    playJson(['simon', '--record', record], ['press green', 'press blue'], { env: SAMPLE });
    const replay = startArcade(['replay', record]);
    await replay.waitFor('▶ R  red ◀');
    await replay.waitFor('✗ pressed');
  });
});
