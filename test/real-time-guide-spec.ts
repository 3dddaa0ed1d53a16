import { expect } from 'chai';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { shapeOfArt } from '../class/pictures/art';
import { arcade, playJson, ROOT } from './support/command';
import { programInDocs } from './support/guide';
import { KEY } from './support/keys';
import { Home } from './support/player';
import { contentOf, notesIn, pathWith, until } from './support/sound-capture';

describe("the guide's real-time game", () => {
  let command;
  before('compiles against the published types alone', () => {
    const [node, source] = programInDocs('writing-a-game.md', 'catch.ts');
    const args = [require.resolve('typescript/bin/tsc'), '--strict', '--module', 'nodenext', '--skipLibCheck', source];
    const { status, stdout } = spawnSync(node, args, { cwd: dirname(source), encoding: 'utf8' });
    expect([status, stdout]).to.deep.equal([0, '']);
    command = [node, source.replace(/ts$/, 'js')];
  });

  it('falls as many rows as are due, and then moves', () => {
    const [, late] = playJson(['catch', '--seed', '1'], [{ move: 'left', at: 2100 }], { command });
    expect(late.events.map(({ type }) => type)).to.deep.equal([...Array(7).fill('fall'), 'catch']);
    expect([late.score, late.view.basket]).to.deep.equal([1, 3]);
  });

  it('takes its flag, and waits for a player in plain mode', () => {
    expect(playJson(['catch', '--speed', '3'], [], { command })[0].view.stepMs).to.equal(200);
    expect(arcade(['catch'], { command, input: 'stay\n'.repeat(7) }).stdout).to.include('lands at 5 in 1.\nCaught!');
  });

  it('is raced from a code, against the score of the same moment', () => {
    const record = new Home().file('game.jsonl');
    const moves = [
      { move: 'stay', at: 2200 },
      { move: 'wait', at: 60_000 },
    ];
    const { score } = playJson(['catch', '--seed', '1', '--record', record], moves, { command }).at(-1);
    const { code } = JSON.parse(arcade(['challenge', record, '--name', 'Ada', '--json'], { command }).stdout);
    const rivals = playJson(
      ['race', code],
      [
        { move: 'left', at: 2000 },
        { move: 'left', at: 2150 },
      ],
      { command },
    ).map(({ rival }) => rival);
    expect(rivals).to.deep.equal([0, 0, 1].map((now) => ({ name: 'Ada', score: now, finalScore: score })));
  });

  it('glides between its rows, and rings at a catch', async () => {
    const home = new Home();
    const env = { ARCADE_SOUND: 'on', PATH: pathWith({ aplay: `exec cat >> '${home.file('heard')}'` }) };
    const terminal = home.spawn(['catch', '--ascii'], { command, env });
    await terminal.waitFor('the clock waits');
    terminal.send(KEY.right, KEY.left);
    // A row of the game is three of the terminal.
    const places = new Set();
    await terminal.waitFor(() => places.add(terminal.lines.findLastIndex((line) => line.includes('()')) % 3).size >= 3);
    await until(() => notesIn(contentOf(home.file('heard'))).some(({ hz }) => Math.abs(hz - 880) < 10));
  });

  it('is paused, saved, continued, scored and replayed', async () => {
    const home = new Home();
    const start = (...args) => home.spawn([...args, '--ascii'], { command });
    const first = start('catch', '--seed', '1');
    await first.waitFor(/the clock waits[^]*\(\)[^]*====/);
    first.send(KEY.right, KEY.left);
    await first.waitFor('score 1');
    first.send('q');
    expect(await first.exitStatus()).to.equal(0);

    const second = start('catch', '--seed', '1');
    await second.waitFor(/score 1[^]*Give up/);
    second.click('Give up');
    await second.waitFor('play again');
    expect(JSON.parse(arcade(['scores', '--all', '--json'], { command, env: home.env }).stdout)[0]).to.include({
      game: 'catch',
      score: 1,
    });
    const replay = start('replay');
    await replay.waitFor('replay');
    replay.send('+', '+', '+');
    await replay.waitFor(/the end.*score 1/);
  });
});

describe('the art that the guide lists', () => {
  it('is all there', () => {
    const table = /^\| built-in art[^]*?\n\n/m.exec(readFileSync(join(ROOT, 'docs', 'reference', 'api.md'), 'utf8'))[0];
    const names = Array.from(table.matchAll(/`(.+?)`/g), ([, name]) => name);
    expect(names).to.have.length(29);
    expect(names.filter((name) => !shapeOfArt(name))).to.deep.equal([]);
  });
});
