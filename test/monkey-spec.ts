/** Seeded random keys, clicks, pastes and resizes, at every screen. MONKEY_STEPS and FUZZ_SEED make a longer hunt. */
import { expect } from 'chai';
import { join } from 'node:path';
import { Random } from '../class/random';
import { loadGames } from '../src/games';
import { ROOT } from './support/command';
import { clickAt } from './support/emulated-terminal';
import { KEY } from './support/keys';
import { Home } from './support/player';
import { spawnArcade } from './support/pseudo-terminal';

const GAMES = loadGames();

const STEPS = Number(process.env.MONKEY_STEPS ?? 60);
// No `q`, Ctrl-C or Ctrl-Z: the run should last.
const KEYS = [
  ...[KEY.up, KEY.down, KEY.left, KEY.right, ' ', KEY.enter].flatMap((key) => [key, key, key, key]),
  ...[
    KEY.escape,
    KEY.tab,
    KEY.backspace,
    KEY.ctrlL,
    '\x1b[5~',
    '\x1b[6~',
    '\x1b[H',
    '\x1b[F',
    '\x1bOP',
    '\x1b[O',
    '\x1b[6;17;8t',
    '\x1b[?62;4c',
    '\x1b]11;rgb:ff/ff/ff\x07',
    '\x1b[<65;9;9M',
  ],
  ...'abcdefghiklmnoprstuvwyzAEG1234?!+-é漢🍓\0',
];

const LOOKS = ['kitty', 'sixel', 'blocks', 'emoji'];
const golden = (name) => join(ROOT, 'test', 'golden', `${name}.jsonl`);
const SCREENS = [
  [],
  ['daily'],
  ['race', golden('bejeweled-sprint')],
  ...GAMES.flatMap((game) => game.modes.map((mode) => [game.name, '--mode', mode.name])),
  ...GAMES.map((game) => ['replay', golden(`${game.name}-classic`)]),
  ['review', golden('bejeweled-classic')],
];

function act(terminal, random) {
  const cell = () => ({ x: random.below(terminal.emulator.cols), y: random.below(terminal.emulator.rows) });
  const roll = random.below(100);
  if (roll < 72) terminal.send(random.pick(KEYS));
  else if (roll < 90) terminal.send(clickAt(cell()));
  else if (roll < 94) terminal.send(`\x1b[<32;${cell().x + 1};${cell().y + 1}M`);
  else if (roll < 97)
    terminal.paste(Array.from({ length: random.below(40) }, () => random.pick([...KEYS, 'q', '\x03'])).join(''));
  else if (roll < 98) terminal.resize(2 + random.below(60), 1 + random.below(20));
  else terminal.resize(60 + random.below(120), 20 + random.below(40));
}

/** Gives all that the terminal was sent. */
async function letLoose(args, name) {
  let shown = '';
  const random = new Random(`${process.env.FUZZ_SEED} ${name}`);
  const home = new Home();
  // It may well find a way to quit, and then it starts again, with what it has saved.
  for (let step = 0; step < STEPS;) {
    const terminal = home.start(args, {
      date: new Date(2027, 0, 1, 12, step),
      seed: `${name} ${step}`,
      env: { CONSOLE_VERBOSITY: random.pick([undefined, undefined, 'debug']), ARCADE_GRAPHICS: random.pick(LOOKS) },
    });
    await terminal.waitFor((text) => text.includes('Esc') || text.includes('? help'));
    for (; step < STEPS && terminal.status === undefined; step++) {
      act(terminal, random);
      await terminal.pass(random.below(40) === 0 ? 600 : 5);
    }
    terminal.send(KEY.ctrlC);
    expect(await terminal.exitStatus(), terminal.output.slice(-1500)).to.be.oneOf([0, 130]);
    // The data of a picture may spell anything.
    expect(terminal.output.replace(/\x1b[_P][^\x1b]*/g, '')).not.to.match(/undefined|NaN|set aside/);
    shown += terminal.output;
  }
  return shown;
}

describe('a monkey at the keyboard', () => {
  for (const args of SCREENS) {
    const name = args.map((arg) => arg.replace(/.*[\\/]/, '')).join(' ') || 'the menu';
    it(`cannot break ${name}`, async function () {
      this.timeout(60_000 + STEPS * 20);
      await letLoose(args, name);
    });
  }

  // The other specs run the source. The built program is cut into parts, which only a process of its own joins.
  for (const args of [[], ...GAMES.map(({ name }) => [name])])
    it(`cannot break the built program's ${args[0] ?? 'menu'}`, async function () {
      this.timeout(60_000 + STEPS * 40);
      const random = new Random(`${process.env.FUZZ_SEED} built ${args}`);
      const terminal = spawnArcade(args, { env: { ARCADE_GRAPHICS: 'blocks' } });
      await terminal.waitFor('help');
      for (let step = 0; step < STEPS && !terminal.output.includes('[exit'); step++) {
        terminal.send(random.pick(KEYS));
        await terminal.pass(5);
      }
      terminal.send(KEY.ctrlC);
      expect(await terminal.exitStatus(), terminal.output.slice(-1500)).to.be.oneOf([0, 130]);
    });

  it('does the same again from the same seed, byte for byte', async () => {
    const args = ['bejeweled', '--mode', 'lightning'];
    expect(await letLoose(args, 'twice')).to.equal(await letLoose(args, 'twice'));
  });
});
