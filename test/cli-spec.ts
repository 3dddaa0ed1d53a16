import { expect } from 'chai';
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadGames } from '../src/games';
import { arcade, ARCADE, playJson, ROOT, scratchFolder } from './support/command';
import { programInDocs } from './support/guide';
import { KEY } from './support/keys';
import { startArcade } from './support/memory-terminal';
import { PseudoTerminal } from './support/pseudo-terminal';
import { eventually } from './support/waiting';

const GAMES = loadGames();

describe('the command line', () => {
  it('answers the same through real pipes as in memory, where most specs run it', () => {
    for (const [args, input] of [
      [['bejeweled', '--seed', '1', '--json'], '{"move":"hint"}\nnonsense\n'],
      [['scramble', '--seed', '1'], 'pass\nquit\n'],
      [['simon', '--mode', 'none'], ''],
    ])
      expect(arcade(args, { input, command: ARCADE })).to.deep.equal(arcade(args, { input }));
  });

  it('has help with examples, and a version', () => {
    const help = arcade(['--help']).stdout;
    expect(help).to.match(/Play:[^]*daily[^]*Play with friends:[^]*host[^]*Bots: +arena, simulate[^]*Examples:/);
    expect(help.split('\n').length).to.be.at.most(24);
    expect(help).to.not.match(/.{81}/);
    expect(arcade(['simon', '--help']).stdout).to.match(/--skill[^]*Modes:[^]*knockout/);
    expect(arcade(['--version']).stdout).to.equal(
      `${JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version}\n`,
    );
  });

  const mistakes = {
    bejewelled: 'Did you mean bejeweled?',
    'simon --sead 1': 'Did you mean --seed?',
    '--loud': "unknown option '--loud'",
    'simon extra': 'too many arguments',
    'simon --mode hard': 'no mode "hard"',
    'simon --mode classic --skill 2': '--skill is for --mode toy',
    'simon --theme pink': 'default, contrast or colorblind',
    'simon --plain --json': 'Choose one',
    'simon --record /no/such/folder/x': 'no such file or folder',
    'bejeweled --fruits 11': 'from 5 to 10',
    'bejeweled --board missing.txt': 'Cannot read missing.txt',
    'bejeweled --mode lightning --plain': 'Try --mode classic',
    'scramble --count 1.5': 'whole number',
    'daily --date 2026-02-30': 'real date',
    'daily --seed 1': "unknown option '--seed'",
    'scores chess': 'not "chess"',
    'config volume 3': 'theme, sound, animation, ascii',
    'config sound loud': 'on or off',
  };
  for (const [line, cause] of Object.entries(mistakes)) {
    it(`answers "${line}" with its cause and status 2`, () => {
      const { status, stdout, stderr } = arcade(line.split(' '));
      expect([status, stdout]).to.deep.equal([2, '']);
      expect(stderr)
        .to.include(cause)
        .and.not.match(/\n +at /);
    });
  }

  it('takes flags before the command', () => {
    expect(JSON.parse(arcade(['--json', 'simon']).stdout).game).to.equal('simon');
  });

  it('has a doctor that measures the terminal', async () => {
    const terminal = startArcade(['doctor'], { rows: 40, env: { NO_COLOR: '1' } });
    terminal.emulator.onData((reply) => terminal.send(reply));
    expect(await terminal.exitStatus()).to.equal(0);
    expect(terminal.text).to.match(/Colours +none \(NO_COLOR[^]*Emoji width +2 cells[^]*Sound player[^]*Data folder/);
  });
});

describe('the menu', () => {
  it('starts a game with two keys, a mode with one click, and is there again after it', async () => {
    const terminal = startArcade([]);
    await terminal.waitFor('Bejeweled');
    terminal.send('3', KEY.enter);
    await terminal.waitFor(/SIMON +classic/);
    terminal.send(KEY.escape, KEY.up, KEY.up, KEY.enter);
    await terminal.waitFor('choose a mode');
    terminal.send(KEY.escape);
    await terminal.waitFor('Settings');
    terminal.send('2');
    await terminal.waitFor('sprint');
    terminal.click('sprint');
    await terminal.waitFor(/BEJEWELED +sprint/);
  });

  it("offers a mode's options", async () => {
    const terminal = startArcade([], { cols: 60, rows: 20 });
    await terminal.waitFor('Scramble');
    terminal.send('1', 'o', KEY.right, KEY.left, KEY.down, KEY.right, KEY.up, KEY.up, KEY.enter);
    await terminal.waitFor('word 1 of 11');
  });

  it('is sentences in plain mode', () => {
    const { status, stdout } = arcade([], { input: 'chess\nsimon reverse\n' });
    expect(status).to.equal(0);
    expect(stdout).to.match(/Welcome[^]*Type scramble, bejeweled, simon, daily or quit\.\nSimon, reverse mode/);
  });
});

describe('plain and JSON modes', () => {
  for (const { name } of GAMES) {
    it(`print no escape code from ${name} into a pipe`, () => {
      const { status, stdout } = arcade([name], { input: 'help\n\x1b[2J\nresign\nstart\n', env: { FORCE_COLOR: '1' } });
      expect(status).to.equal(0);
      expect(stdout).to.include('A new game begins.').and.not.include('\x1b');
    });

    it(`answer each line once in ${name}, and a bad one changes nothing`, () => {
      const junk = [
        '',
        'nonsense',
        '[]',
        '{"move": 7}',
        '{"move": "start"}',
        '{"move": "wait", "at": -1}',
        '{"move": "wait", "at": "5"}',
        'x'.repeat(50_000),
      ];
      const [opening, ...answers] = arcade([name, '--json'], { input: `${junk.join('\r\n')}\n` })
        .stdout.trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line));
      expect(answers).to.have.length(junk.length);
      for (const { refused, ...state } of answers) {
        expect(refused).to.be.a('string');
        expect(state).to.deep.equal({ ...opening, events: [] });
      }
    });

    it(`deal ${name} again from the seed that start reports`, () => {
      const [first, , next] = playJson([name, '--seed', '7'], ['resign', 'START']);
      expect(next.seed).not.to.equal(first.seed);
      expect(playJson([name, '--seed', next.seed])[0]).to.deep.equal(next);
    });
  }

  it('is plain by itself under TERM=dumb', async () => {
    const terminal = startArcade(['bejeweled'], { env: { TERM: 'dumb' } });
    terminal.send('quit\r');
    expect(await terminal.exitStatus()).to.equal(0);
    expect(terminal.output).to.include('The game is saved').and.not.include('\x1b');
  });

  it('runs the bot in the docs to the end of its game', () => {
    const command = programInDocs('bots.md', 'bot.js');
    const { status, stdout } = arcade([], { command });
    expect(status).to.equal(0);
    expect(stdout).to.match(/^over after 30 swaps, with [1-9]\d+ points\n$/);
  });
});

describe('debugging', () => {
  it('shows the console pane and the sample data at 80×24', async () => {
    const terminal = startArcade([], { env: { CONSOLE_VERBOSITY: 'debug', SAMPLE_DATA: 'true' } });
    await terminal.waitFor(/sample data[^]*console/);
    terminal.send('2', KEY.enter, KEY.down);
    await terminal.waitFor(/BEJEWELED +sample data[^]*\? help.*\n.*console[^]*key down/);
  });

  it('logs to stderr without a full screen', () => {
    const log = (CONSOLE_VERBOSITY) => arcade(['simon'], { input: 'resign\n', env: { CONSOLE_VERBOSITY } }).stderr;
    expect(log('debug')).to.include('move resign');
    expect(log('info')).to.include('new game').and.not.include('move resign');
    expect(log(undefined)).to.equal('');
  });

  it('names source files in a stack trace', () => {
    const breakOutput = `data:text/javascript,process.stdout.write=()=>{throw Error("boom")}`;
    const command = [process.execPath, '--import', breakOutput, join(ROOT, 'bin', 'arcade.js')];
    const { status, stderr } = arcade(['simon', '--json'], { command, env: { CONSOLE_VERBOSITY: 'debug' } });
    expect(status).to.equal(1);
    expect(stderr).to.match(/src.frontends.json.json\.ts:\d+/);
  });
});

describe('the start-up cache', () => {
  let folder, cache;
  beforeEach(() => {
    folder = scratchFolder();
    cache = join(folder, 'dist', 'cache', 'menu-first.bin');
    for (const file of ['bin/arcade.js', 'dist/arcade.js', 'dist/parts', 'package.json'])
      cpSync(join(ROOT, file), join(folder, file), { recursive: true });
  });

  async function openMenu(done = () => true, text = 'Settings') {
    const terminal = new PseudoTerminal([process.execPath, join(folder, 'bin', 'arcade.js')], {
      env: { XDG_CACHE_HOME: join(folder, 'own') },
    });
    await terminal.waitFor(text);
    await eventually(done);
    terminal.send('q');
    expect(await terminal.exitStatus()).to.equal(0);
  }

  it('is made again when damaged, cut short or from another Node', async () => {
    await openMenu(() => existsSync(cache));
    const sound = readFileSync(cache);
    const otherNode = Buffer.concat([Buffer.from('v99'), sound.subarray(3)]);
    for (const bad of [Buffer.from(sound).fill(7, sound.length - 9000), sound.subarray(0, 5001), otherNode]) {
      writeFileSync(cache, bad);
      await openMenu(() => !readFileSync(cache).equals(bad));
      expect(readFileSync(cache, 'latin1')).to.satisfy((text) => text.startsWith(process.version));
    }
  });

  it('is not used for another build, even of the same length', async () => {
    await openMenu(() => existsSync(cache));
    const bundle = join(folder, 'dist', 'parts', 'menu-first.js');
    writeFileSync(
      bundle,
      readFileSync(bundle, 'utf8')
        .replace(/^\/\/ \w{4}/, '// next')
        .replace('five good minutes', 'nine good minutes'),
    );
    await openMenu(undefined, 'nine good minutes');
  });

  it("goes to the user's cache folder, or nowhere, when it cannot be written", async () => {
    writeFileSync(join(folder, 'dist', 'cache'), '');
    await openMenu(() => existsSync(join(folder, 'own', 'terminal-arcade', 'menu-first.bin')));
    rmSync(join(folder, 'own'), { recursive: true });
    writeFileSync(join(folder, 'own'), '');
    await openMenu();
  });
});
