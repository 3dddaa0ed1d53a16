import { expect } from 'chai';
import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadGames } from '../../src/games';
import { loadRecord, restore } from '../../src/session/loaded-game';
import { parseRecord } from '../../src/store/record';
import { UserError } from '../../src/user-error';
import { arcade, playJson, ROOT, scratchFile } from '../support/command';
import { KEY } from '../support/keys';
import { startArcade } from '../support/memory-terminal';
import { Home, SEEDED, seededSwaps } from '../support/player';

const GAMES = loadGames();

const GOLDEN = join(ROOT, 'test', 'golden');
const golden = (name) => readFileSync(join(GOLDEN, name), 'utf8');

describe('records', () => {
  let swaps, file, text;
  before(() => {
    swaps = seededSwaps(3);
    file = scratchFile('game.jsonl', '');
    playJson([...SEEDED, '--record', file], ['resign', 'start', 'resign']);
    playJson(
      [...SEEDED, '--record', file],
      swaps.map(({ move }) => move),
    );
    text = readFileSync(file, 'utf8');
  });

  it('replay to the state that was played, as JSON and in sentences', () => {
    expect(JSON.parse(arcade(['replay', file, '--json']).stdout)).to.deep.equal({ ...swaps[2].state, events: [] });
    expect(arcade(['replay', file]).stdout).to.include(`Move 3: ${swaps[2].move}.`);
  });

  it('replay the last game by default', async () => {
    const home = new Home();
    expect(home.run('replay')).to.include({ status: 2 });
    await home.play(SEEDED, [swaps[0].move, 'resign']);
    const untouched = home.start(['bejeweled', '--mode', 'lightning']);
    await untouched.waitFor('1:00');
    untouched.send(KEY.right);
    await untouched.waitFor('0:59');
    await untouched.close();
    expect(home.json('replay')).to.include({ status: 'over', score: swaps[0].state.score });
  });

  it('replay on the full screen, with pause, step and speed', async () => {
    const terminal = startArcade(['replay', file]);
    await terminal.waitFor('of 3');
    terminal.send(' ', '\x1b[H', KEY.right, KEY.right, KEY.left);
    await terminal.waitFor('move 1 of 3 · paused');
    terminal.send('++ ');
    await terminal.waitFor('4×');
    await terminal.waitFor('move 3 of 3 · the end');
    terminal.send('q');
    expect(await terminal.exitStatus()).to.equal(0);
  });

  const damage = {
    'is not an arcade record': () => '{"some": "thing"}',
    'binary file': () => Buffer.from([0x89, 0x50, 0, 0, 1, 2, 3]),
    'too large': () => text + ' '.repeat(21 * 1024 * 1024),
    'line 1 is not whole': () => text.slice(0, 60),
    'newer version': () => text.replace('"version":1', '"version":2'),
    'a record of "chess"': () => text.replace('"game":"bejeweled"', '"game":"chess"'),
    'in its deal': () => text.replace('"deal":{', '"deal":7,"was":{'),
    'line 3 is not a move': () => text.replace('[2,', '{2,'),
    'a move is missing': () => text.replace(/\[2,.*\n/, ''),
    'move 2 cannot be played': () => text.replace(/\[2,.*/, '[2,0,"swap \\u001b[2J"]'),
  };
  for (const [cause, damaged] of Object.entries(damage)) {
    it(`are refused with status 2: ${cause}`, () => {
      const { status, stdout, stderr } = arcade(['replay', scratchFile('bad.jsonl', damaged())]);
      expect([status, stdout]).to.deep.equal([2, '']);
      expect(stderr)
        .to.include(cause)
        .and.match(/^arcade: [ -~]+\n$/);
    });
  }

  it('never replace a file that is something else', () => {
    const notes = scratchFile('notes.txt', 'precious');
    expect(arcade(['simon', '--record', notes]).status).to.equal(2);
    expect(readFileSync(notes, 'utf8')).to.equal('precious');
  });

  // These files stand for what users have stored. Add to them, and never make them again.
  describe('from earlier releases', () => {
    const names = () => readdirSync(GOLDEN).filter((name) => name.endsWith('.jsonl'));

    it('exist for every mode', () => {
      const wanted = GAMES.flatMap((game) => game.modes.map((mode) => `${game.name}-${mode.name}.jsonl`));
      expect(
        wanted.filter((name) => !names().includes(name)),
        'missing from test/golden',
      ).to.deep.equal([]);
    });

    it('still give the states that they gave', () => {
      for (const name of names()) {
        const { playthrough } = loadRecord(new Home().store, GAMES, join(GOLDEN, name));
        const { status, score, view } = JSON.parse(golden(name.replace('.jsonl', '.json')));
        expect([playthrough.status, playthrough.score], name).to.deep.equal([status, score]);
        expect(JSON.parse(JSON.stringify(playthrough.view())), name).to.deep.include(view);
      }
    });

    it('are played or refused, whatever value in them is changed', () => {
      const hostile = fc.oneof(
        fc.constantFrom('-1', '0', '1e9', '1e400', '0.5', '""', 'null', '[]', '{}', '"\\u001b[2J"', '"__proto__"'),
        fc.json({ maxDepth: 1 }),
      );
      const property = fc.property(fc.constantFrom(...names()), fc.nat(), hostile, (name, which, value) => {
        const original = golden(name);
        const values = [...original.slice(0, 3000).matchAll(/(?<=[:,[])(-?\d+|"[^"]*"|true|false)(?=[,\]}])/g)];
        const { index, 0: old } = values[which % values.length];
        try {
          const { game, header, playthrough } = restore(
            GAMES,
            parseRecord(original.slice(0, index) + value + original.slice(index + old.length), name),
            name,
          );
          expect(game.instructions(header.deal, true)).not.to.be.empty;
          game.narrator.view(playthrough.view(), []);
        } catch (error) {
          if (!(error instanceof UserError) && !/newer version/.test(error.message)) throw error;
        }
      });
      fc.assert(property, { numRuns: Number(process.env.FUZZ_RUNS ?? 400) });
    });
  });
});
