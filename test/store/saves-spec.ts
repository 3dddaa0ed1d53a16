import { expect } from 'chai';
import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { arcade, ARCADE, playJson, scratchFile } from '../support/command';
import { KEY } from '../support/keys';
import { Home, SEEDED, seededSwaps } from '../support/player';
import { eventually } from '../support/waiting';

const read = (path) => readFileSync(path, 'utf8');

describe('saves', () => {
  let home, swaps, moves;
  before(() => {
    swaps = seededSwaps(3);
    moves = swaps.map(({ move }) => move);
  });
  beforeEach(() => (home = new Home()));

  const expectSaved = (count, path = home.list('saves')[0]) => {
    const { score, view } = home.json('replay', path);
    expect({ score, view }).to.deep.equal({ score: swaps[count - 1].state.score, view: swaps[count - 1].state.view });
  };

  it('brings back the exact game after kill -9, and appends to it', async () => {
    const terminal = home.spawn([...SEEDED, '--plain'], { bare: true });
    terminal.send(`${moves[0]}\r${moves[1]}\rnonsense\rhelp\r`);
    await eventually(() => terminal.output.includes('Type help again'));
    terminal.pty.kill('SIGKILL');
    await terminal.exited;
    const before = read(home.list('saves')[0]);
    expect(await home.play(SEEDED, [moves[2]])).to.include('Continuing your game');
    expect(read(home.list('saves')[0])).to.equal(`${before}[3,0,"${moves[2]}"]\n`);
    expectSaved(3);
  });

  it("continues from the menu's Continue", async () => {
    await home.play(SEEDED, moves);
    const terminal = home.start([]);
    await terminal.waitFor('after 3 moves');
    terminal.send(KEY.enter);
    await terminal.waitFor('BEJEWELED');
    await terminal.waitFor(swaps[2].state.score.toLocaleString('en'));
  });

  it('tells numbered games apart in Continue', async () => {
    for (const puzzle of ['2', '5']) await home.play(['bejeweled', '--puzzle', puzzle], ['hint']);
    const terminal = home.start([]);
    await terminal.waitFor(/Bejeweled puzzle 5, after 1 move +u 1 more/);
    terminal.send('u');
    await terminal.waitFor(/Bejeweled puzzle 5.*\n.*Bejeweled puzzle 2/);
  });

  it('brings a timed game back paused, with none of its time given back', async () => {
    const args = ['bejeweled', '--mode', 'lightning'];
    const first = home.start(args);
    await first.waitFor('1:00');
    first.send(KEY.right);
    await first.waitFor('0:58');
    first.send('q');
    await first.exitStatus();
    expect(JSON.parse(read(home.list('saves')[0]).trim().split('\n').at(-1))[1]).to.be.at.least(2000);
    await home.start(args).waitFor('Paused');
  });

  it('keeps a seeded game apart from the ordinary one, and --new gives that up with its score', async () => {
    await home.play(['bejeweled', '--mode', 'zen'], ['hint']);
    await home.play(SEEDED, [moves[0]]);
    expect(await home.play([...SEEDED, '--new'], [])).not.to.include('Continuing');
    expect(home.json('scores').map(({ score, marks }) => ({ score, marks }))).to.deep.equal([
      { score: swaps[0].state.score, marks: ['seeded'] },
    ]);
    expect(await home.play(['bejeweled', '--mode', 'zen'], [])).to.include('Continuing');
  });

  it('stores nothing from a pipe, JSON mode or sample data', async () => {
    arcade(SEEDED, { env: home.env, input: `${moves[0]}\nresign\n` });
    playJson(SEEDED, [moves[0], 'resign'], { env: home.env });
    expect(await home.play(['bejeweled'], ['hint', 'resign'], { env: { SAMPLE_DATA: 'true' } })).to.include(
      'sample data',
    );
    expect(readdirSync(home.path)).to.deep.equal([]);
  });

  it('gives two windows on one save a whole copy each', async () => {
    await home.play(SEEDED, [moves[0]]);
    const windows = [home.start([...SEEDED, '--plain']), home.start([...SEEDED, '--plain'])];
    await eventually(() => windows.every(({ output }) => output.includes('Continuing')));
    const others = swaps[0].state.moves.slice(0, 2);
    windows.forEach((window, index) => window.send(`${others[index]}\rquit\r`));
    await Promise.all(windows.map((window) => window.exitStatus()));
    const boards = (states) => states.map(({ view }) => view.board.join());
    expect(boards(home.list('saves').map((path) => home.json('replay', path)))).to.have.members(
      boards(others.map((move) => playJson(SEEDED, [moves[0], move]).at(-1))),
    );
    expect(windows.filter(({ output }) => output.includes('another window'))).to.have.length(1);
  });

  for (const [damage, tail] of [
    ['a torn last line', '[2,0,"swa'],
    ['zeros from a power cut', '\0'.repeat(40)],
  ]) {
    it(`loses nothing else to ${damage}`, async () => {
      await home.play(SEEDED, [moves[0]]);
      appendFileSync(home.list('saves')[0], tail);
      await home.play(SEEDED, moves.slice(1));
      expectSaved(3);
    });
  }

  it('sets an unreadable save aside, and says so', async () => {
    await home.play(SEEDED, [moves[0]]);
    writeFileSync(home.list('saves')[0], 'not a save');
    expect(await home.play(SEEDED, [])).to.include('set aside');
    expect(home.list('saves').map(read)).to.include('not a save');
  });

  it('leaves a save from a newer version untouched, and says so', async () => {
    await home.play(SEEDED, [moves[0]]);
    const [path] = home.list('saves');
    const newer = read(path).replace('"version":1', '"version":2');
    writeFileSync(path, newer);
    expect(await home.play([...SEEDED, '--new'], [moves[0], 'resign'])).to.include('newer version');
    expect(read(path)).to.equal(newer);
  });

  it('plays on when the folder cannot be written, and says so once', async () => {
    const output = await home.play(SEEDED, [...moves, 'resign'], { env: { ARCADE_HOME: scratchFile('a-file', '') } });
    expect(output.split('Cannot save')).to.have.length(2);
    expect(output).to.include('Game over');
  });

  it('keeps old data whole when the disk is full', async () => {
    await home.play(['bejeweled'], ['hint', 'resign']);
    await home.play(SEEDED, [moves[0]]);
    const results = read(home.file('results.jsonl'));
    // A limit of 0 on the size of files fails every write, as a full disk does.
    const command = ['sh', '-c', 'ulimit -f 0; exec "$@"', 'sh', ...ARCADE];
    expect((await home.play(SEEDED, [...moves.slice(1), 'resign'], { command })).split('Cannot save')).to.have.length(
      2,
    );
    expect(await home.play(SEEDED, [moves[1]], { command })).not.to.include('is saved');
    expect(read(home.file('results.jsonl'))).to.equal(results);
    expect(home.list('saves')).to.have.length(1);
    expectSaved(1);
  });

  it('keeps both games when one window idles on a torn save while another plays on', async () => {
    await home.play(SEEDED, [moves[0]]);
    appendFileSync(home.list('saves')[0], '[2,0,"swa');
    const idle = home.start([...SEEDED, '--plain']);
    await idle.waitFor('Score');
    await home.play(SEEDED, moves.slice(1));
    idle.send('hint\rquit\r');
    await idle.exitStatus();
    expect(idle.output).to.include('another window');
    expect(home.list('saves').map((path) => home.json('replay', path).view.swaps)).to.have.members([1, 3]);
  });

  it('tries once more on quitting, when the disk works again', async () => {
    writeFileSync(home.file('saves'), 'in the way');
    const terminal = home.start([...SEEDED, '--plain']);
    terminal.send(`${moves[0]}\r`);
    await eventually(() => terminal.output.includes('Plus '));
    rmSync(home.file('saves'));
    terminal.send('quit\r');
    await terminal.waitFor('The game is saved');
    expectSaved(1);
  });

  it('scores a finished game that waits behind a newer save', async () => {
    await home.play(SEEDED, [moves[0]]);
    const [path] = home.list('saves');
    const finished = path.replace('.jsonl', 'x.jsonl');
    writeFileSync(finished, `${read(path).replace('"id":"', '"id":"x')}[2,0,"resign"]\n`);
    utimesSync(finished, 1, 1);
    expect(await home.play(SEEDED, [])).to.include('Continuing');
    expect(home.json('scores')).to.have.length(1);
  });

  it('removes what a killed process left behind', async () => {
    for (const id of ['mjl3k2a91x7c0d', 'mjl3k2a91x7c0d-4194304'])
      writeFileSync(home.file(`summary.json.${id}.tmp`), '');
    await home.play(SEEDED, []);
    expect(readdirSync(home.path)).to.deep.equal(['saves']);
  });

  it('scores a game that ended just before a crash', async () => {
    await home.play(SEEDED, [moves[0]]);
    appendFileSync(home.list('saves')[0], '[2,0,"resign"]\n');
    expect(existsSync(home.file('results.jsonl'))).to.equal(false);
    expect(await home.play(SEEDED, [])).not.to.include('Continuing');
    expect(home.json('scores')).to.have.length(1);
  });
});
