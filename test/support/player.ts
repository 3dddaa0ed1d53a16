/** A player at a terminal in plain mode: the simplest way to make games that are saved and scored. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Memory } from '../../src/store/memory';
import { arcade, ARCADE, playJson, scratchFolder } from './command';
import { startArcade, testArcade } from './memory-terminal';
import { PseudoTerminal } from './pseudo-terminal';

export const SEEDED = ['bejeweled', '--mode', 'zen', '--seed', 'saves'];

/** The first `count` swaps of the SEEDED game, each with the state that it leads to. */
export function seededSwaps(count) {
  const swaps = [];
  for (let states = playJson(SEEDED); swaps.length < count;) {
    const move = states.at(-1).moves[0];
    states = playJson(SEEDED, [...swaps.map((swap) => swap.move), move]);
    swaps.push({ move, state: states.at(-1) });
  }
  return swaps;
}

export class Home {
  readonly path = scratchFolder();
  readonly env = { ARCADE_HOME: this.path };

  get store() {
    return testArcade({ env: this.env }).player.store;
  }

  memory(game) {
    return new Memory(this.store, game, true);
  }

  file(...parts) {
    return join(this.path, ...parts);
  }

  /** The paths in one of its folders. */
  list(folder) {
    return readdirSync(this.file(folder)).map((name) => this.file(folder, name));
  }

  run(...args) {
    return arcade(args, { env: this.env });
  }

  json(...args) {
    return JSON.parse(this.run(...args, '--json').stdout);
  }

  start(args, { env = {}, ...options } = {}) {
    return startArcade(args, { ...options, env: { ...this.env, ...env } });
  }

  /** Starts the built program, in a real pseudo-terminal. */
  spawn(args, { command = ARCADE, env = {}, ...options } = {}) {
    return new PseudoTerminal([...command, ...args], { ...options, env: { ...this.env, ...env } });
  }

  /** Types the lines and `quit`, and returns all that was printed. */
  async play(args, lines, options = {}) {
    const terminal = this[options.command || options.env?.TZ ? 'spawn' : 'start']([...args, '--plain'], options);
    terminal.send([...lines, 'quit', ''].join('\r'));
    const status = await terminal.exitStatus();
    if (status !== 0) throw new Error(`exit ${status}: ${terminal.output}`);
    return terminal.output;
  }
}
