import { expect } from 'chai';
import { rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { arcade, ARCADE, playJson, scratchFile } from '../support/command';
import { KEY } from '../support/keys';
import { Home } from '../support/player';

/** A game with every optional part. Nothing is installed beside it. `changes` are more members, which win. */
const source = (name, changes = '') => `
const { Screen } = require('terminal-arcade');
const Command = require('terminal-arcade/class/command');
class Engine {
  score = 0; status = 'playing';
  constructor(goal) { this.goal = goal; }
  start() { return []; }
  moves() { return ['add', 'stop']; }
  view() { return { left: this.goal - this.score }; }
  play(move) {
    if (move === 'boom') throw new Error('the engine broke');
    if (move === 'add') this.score++;
    else if (move !== 'stop') return { refused: 'Type add or stop.' };
    if (move === 'stop' || this.score === this.goal) this.status = 'won';
    return [{ type: move }];
  }
}
module.exports = {
  name: '${name}', title: '${name[0].toUpperCase()}${name.slice(1)}', summary: 'Count up.',
  modes: [{ name: 'short', summary: 'To three.' }],
  instructions: () => ['Type add.'],
  dealer: () => () => 3,
  engine: (goal) => new Engine(goal),
  narrator: { event: () => undefined, view: ({ left }) => left + ' to go.' },
  scene(stage) {
    Screen.addCommand('a', 'add', () => stage.play('add'));
    Screen.commands.x = new Command('x', 'explode', () => { throw new Error('the key broke'); });
    return { paint: (canvas) => canvas.centered(2, stage.view().left + ' left') };
  },
  paintCover: (canvas) => canvas.centered(1, '1 2 3'),
  daily: { on: () => ({ mode: 'short' }), share: (view, score) => score + ' up', stars: { steps: () => [1, 2, 3, 4, 5] } },
  badges: () => [{ id: 'streak', title: 'Counted', goals: [3], describe: () => 'Count to three.', measure: ({ score }) => score }],
  policies: { eager: () => 'add' },
  ${changes}
};`;

describe('arcade add', () => {
  let home;
  beforeEach(() => (home = new Home()));

  function add(name, changes) {
    const path = scratchFile(`${name}.js`, source(name, changes));
    return { path, ...home.run('add', path) };
  }

  it('says that it runs the code, and puts the game in the menu with its own cover and keys', async () => {
    const { stdout, path } = add('counter');
    expect(stdout).to.include('arcade counter').and.include(`runs the code in ${path}`);
    const terminal = home.spawn([]);
    await terminal.waitFor(/4 Counter[^]*1 2 3/);
    terminal.send('4', KEY.enter, 'a');
    await terminal.waitFor(/2 left[^]*a add/);
    terminal.send('a', 'a');
    await terminal.waitFor(/New badge: Counted/);
  });

  it("takes a package's folder, whose export may be a default one", () => {
    const folder = dirname(scratchFile('package.json', '{ "main": "game.js" }'));
    writeFileSync(join(folder, 'game.js'), source('counter').replace('module.exports', 'exports.default'));
    expect(home.run('add', folder).status).to.equal(0);
    expect(playJson(['counter'], ['add'], { env: home.env })[1].score).to.equal(1);
  });

  it('gives it a daily, badges, scores, codes and bots, and keeps its scores when it is removed', async () => {
    add('counter');
    expect(await home.play(['daily', 'counter'], ['add', 'add', 'add']))
      .to.include('3 of 5 stars')
      .and.include('New badge: Counted');
    expect(home.run('daily', '--share').stdout).to.match(/Counter +3 up/);
    expect(
      home
        .json('badges')
        .filter(({ id }) => id.endsWith('streak'))
        .map(({ tier }) => tier),
    ).to.deep.equal([null, 'gold']);
    expect(await home.play(['race', home.json('challenge').code], ['add', 'stop'])).to.include('wins by 2 points');
    expect(home.json('arena', 'counter', '--games', '2').players[0]).to.include({ name: 'eager' });

    expect(home.run('remove', 'Counter').status).to.equal(0);
    expect(home.run('counter').status).to.equal(2);
    expect(home.json('scores').map(({ game, score }) => `${game} ${score}`)).to.have.members([
      'counter 3',
      'counter 1',
    ]);
    expect(home.run('remove', 'simon').stderr).to.include('not an added game');
  });

  for (const [fault, text, cause] of [
    ['throws as it loads', 'throw new Error("no good\\nat all")', 'no good'],
    ['is not JavaScript', 'module.exports = {', 'Unexpected end of input'],
    ['needs a missing package', 'require("no-such-package")', "Cannot find module 'no-such-package'"],
    ['lacks a comma', 'module.exports = {\n  a: 1\n  b: 2 };', 'on line 3'],
    ['still calls runArcade', 'require("terminal-arcade").runArcade([])', 'module.exports = game'],
    ['has a list for a function', source('counter', 'badges: []'), 'badges must be a function'],
    [
      'has stars that are a list',
      source('counter', 'daily: { on() {}, share() {}, stars: { steps: [1] } }'),
      'daily.stars.steps must be',
    ],
    ['misspells a member', source('counter', 'paintcover() {}'), 'must be spelt paintCover'],
    ['exports nothing', '', 'exports no game'],
    ['lacks a part', source('counter', 'engine: undefined'), 'has no engine'],
    ...['scores', 'simon', 'review', 'help', 'continue', 'share'].map((name) => [
      `is named ${name}`,
      source(name),
      'already a command',
    ]),
    [
      'has a flag that the arcade has',
      source('counter', "options: [{ name: 'seed', kind: 'text', description: '' }]"),
      '--seed',
    ],
  ]) {
    it(`refuses in one line a game that ${fault}`, () => {
      const { status, stderr } = home.run('add', scratchFile('game.js', text));
      expect(status).to.equal(2);
      expect(stderr)
        .to.match(/^arcade: Cannot add .*\n$/)
        .and.include(cause);
    });
  }

  it('leaves out, in one line, a game that has since gone or broken, and the rest still play', async () => {
    rmSync(add('gone').path);
    writeFileSync(add('broken').path, 'throw new Error("no good")');
    add('counter');
    // A process that has loaded a module never sees it change.
    const { status, stdout, stderr } = arcade(['counter'], { command: ARCADE, env: home.env, input: 'add\n' });
    expect([status, stdout.includes('2 to go.')]).to.deep.equal([0, true]);
    expect(stderr).to.match(
      /^The game gone is left out: there is no such file.*\nThe game broken is left out: no good.*\n$/,
    );
  });

  it('names the game and the member that returned the wrong thing', () => {
    add('counter', 'policies: { odd: () => 1 }');
    expect(home.run('arena', 'counter').stderr).to.equal(
      'arcade: Counter stopped with an error: the policy odd must return a move, as text.\n',
    );
    add('counter', 'engine: (goal) => Object.assign(new Engine(goal), { play() {} })');
    expect(arcade(['counter'], { env: home.env, input: 'add\n' }).stderr).to.include(
      'play must return a list of events',
    );
  });

  it('goes back to the menu when a game throws, and shows a game whose cover throws by its initial', async () => {
    add('counter', "paintCover() { throw new Error('the cover broke'); }");
    const terminal = home.start([]);
    await terminal.waitFor('Counter stopped with an error: the cover broke.');
    await terminal.pass(5000);
    terminal.send('g');
    await terminal.waitFor('LEAGUE');
    terminal.send(KEY.escape);
    await terminal.waitFor('Settings');
    terminal.send('4', KEY.enter, 'a', 'x');
    await terminal.waitFor(/choose a mode[^]*Counter stopped with an error: the key broke\./);
    expect(await home.play([], ['counter', 'boom', 'simon'])).to.match(
      /Continuing your game[^]*the engine broke[^]*Simon, classic mode/,
    );
  });

  it('keeps the menu tidy with ten games, each a key or a few arrows away', async () => {
    for (const name of 'one two three four five six seven'.split(' ')) add(name);
    const terminal = home.start([]);
    await terminal.waitFor(/1 Scramble.*2 Bejeweled.*3 Simon[^]*One, Two, .*▸/);
    terminal.send(KEY.left);
    await terminal.waitFor(/8 Five.*9 Six.*▸0 Seven[^]*◂ Scramble, Bejeweled/);
    terminal.send('5');
    await terminal.waitFor(/TWO +choose a mode/);
  });
});
