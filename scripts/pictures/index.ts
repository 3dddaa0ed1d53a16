/** Plays the real program in a pseudo-terminal, and draws docs/arcade.svg from its screens. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { playJson, removeScratchFolders, ROOT } from '../../test/support/command';
import { keysForSwap } from '../../test/support/keys';
import { closeTerminals, KEY, startArcade, type TestTerminal } from '../../test/support/terminal';
import { toSvg } from './svg';

const SEED = ['--seed', 'picture'];

async function menu(): Promise<TestTerminal> {
  const terminal = startArcade([]);
  await terminal.waitFor('q quit');
  terminal.send(KEY.down, KEY.down);
  await terminal.waitFor(/▸ 2 Bejeweled[^]*o options/);
  return terminal;
}

/** Follows the solver until the board has specials on it. */
async function bejeweled(): Promise<TestTerminal> {
  const moves: string[] = [];
  let state = playJson(['bejeweled', ...SEED])[0];
  while (moves.length < 12 || (Object.keys(state.view.specials).length < 3 && moves.length < 40)) {
    const [{ swap }] = playJson(['bejeweled', ...SEED], [...moves, 'hint']).at(-1).events;
    moves.push(`swap ${swap.join(' ')}`);
    state = playJson(['bejeweled', ...SEED], moves).at(-1);
  }
  const terminal = startArcade(['bejeweled', ...SEED, '--no-animation']);
  await terminal.waitFor('q quit');
  terminal.send(...moves.map(keysForSwap), ' ');
  await terminal.waitFor('Holding');
  return terminal;
}

async function scramble(): Promise<TestTerminal> {
  const args = ['scramble', ...SEED, '--difficulty', 'medium'];
  const states = playJson([...args, '--passes', '4'], new Array(4).fill('pass'));
  const [first, second, third, fourth] = states
    .slice(1)
    .map(({ events }) => events.find((event: { word?: string }) => event.word).word);
  const terminal = startArcade([...args, '--no-animation']);
  await terminal.waitFor('? help');
  terminal.send([first, second, third, `!${fourth.slice(0, 3)}`].join(KEY.enter));
  await terminal.waitFor(/word 4 of 10[^]*Hint \(2\)/);
  return terminal;
}

async function simon(): Promise<TestTerminal> {
  const terminal = startArcade(['simon'], { env: { SAMPLE_DATA: 'true' } });
  await terminal.waitFor('any key');
  terminal.send(' ');
  for (const keys of ['g', 'gr', 'gry', 'gry']) {
    await terminal.waitFor('Watch');
    await terminal.waitFor('Your turn');
    terminal.send(keys);
  }
  await terminal.waitFor(/▶ Y[^]*3 of 4/);
  return terminal;
}

async function main(): Promise<void> {
  const screens = [];
  // Simon is last, because its light goes out in a moment.
  for (const play of [menu, bejeweled, scramble, simon]) screens.push((await play()).emulator);
  writeFileSync(join(ROOT, 'docs', 'arcade.svg'), toSvg(screens));
}

main().finally(async () => {
  await closeTerminals();
  removeScratchFolders();
});
