/** Runs the arcade in this process, at a terminal in memory, on a clock that moves only while a spec waits. */
import { PassThrough, Writable } from 'node:stream';
import { Random } from '../../class/random';
import { arcadeFor, runCli } from '../../src/cli';
import { loadGames } from '../../src/games';
import { Player } from '../../src/player/player';
import { environment } from './command';
import { EmulatedTerminal } from './emulated-terminal';
import { FakeClock } from './fake-clock';

const CATALOG = { games: loadGames, library: () => require('../../src') };
/** No spec waits for longer than this, by the fake clock. */
const PATIENCE_MS = 300_000;
/** A program that is silent for this many turns of the event loop is waiting for a key or a timer. */
const QUIET_TURNS = 3;

const running = new Set();
let started = 0;

export class MemoryTerminal extends EmulatedTerminal {
  readonly env;
  readonly clock;
  readonly player;
  /** The exit status, once the player has left. */
  status;
  private readonly input = new PassThrough();
  private readonly exitTasks = [];
  private readonly resizeActions = [];
  private isRaw = false;
  private isExiting = false;
  private activity = 0;
  /** While the terminal is stalled, the write that it has not taken. */
  private stalled;

  constructor({
    cols = 80,
    rows = 24,
    env = {},
    answers = true,
    date = undefined,
    seed = `${process.pid} ${started++}`,
  } = {}) {
    super(cols, rows);
    this.env = environment(env);
    this.clock = new FakeClock(date);
    const soon = this.clock.soon;
    this.clock.soon = (action) => soon(() => (this.activity++, action()));
    this.emulator.onData((answer) => answers && this.input.write(answer));
    const output = new Writable({
      decodeStrings: false,
      write: (text, _encoding, done) => {
        const take = () => (this.show(text), done());
        if (this.stalled) this.stalled.push(take);
        else take();
      },
    });
    const { emulator, exitTasks } = this;
    const terminal = {
      env: this.env,
      input: this.input,
      output,
      errors: Object.assign(output, { isTTY: true }),
      hasKeyboard: true,
      hasScreen: true,
      get size() {
        return { width: emulator.cols, height: emulator.rows };
      },
      setRawMode: (on) => (this.isRaw = on),
      onResize: (action) => this.resizeActions.push(action),
      atExit(task) {
        exitTasks.push(task);
        return () => exitTasks.includes(task) && exitTasks.splice(exitTasks.indexOf(task), 1);
      },
      exit: (status) => this.exit(status),
    };
    const random = new Random(seed);
    const folders = { data: this.env.ARCADE_HOME, config: this.env.ARCADE_HOME };
    this.player = new Player({ terminal, clock: this.clock, folders, random: () => random.below(2 ** 30) / 2 ** 30 });
  }

  run(args, catalog = CATALOG) {
    running.add(this);
    runCli(this.player, catalog, args).then(() => this.player.display.front || this.exit(0));
    return this;
  }

  /** Outside raw mode it does what a terminal's driver would: it echoes, ends lines and interrupts. */
  send(...keys) {
    const text = keys.join('');
    this.activity++;
    if (this.isRaw) return void this.input.write(text);
    if (text === '\x03') return this.exit(130);
    if (text === '\x04') return void this.input.end();
    this.show(text.replaceAll('\r', '\n'));
    this.input.write(text.replaceAll('\r', '\n'));
  }

  resize(cols, rows) {
    this.emulator.resize(cols, rows);
    for (const action of this.resizeActions) action();
  }

  now() {
    return this.clock.now();
  }

  /** Stops taking output. Returns a way to take it again. */
  stall() {
    const held = (this.stalled = []);
    return () => {
      this.stalled = undefined;
      for (const take of held) take();
    };
  }

  async waitFor(wanted) {
    const end = this.clock.now() + PATIENCE_MS;
    do {
      await this.settle();
      const found = this.shows(wanted);
      if (found) return found;
    } while (this.status === undefined && this.clock.fireNext(end));
    throw new Error(`Never saw ${wanted} in:\n${this.text}`);
  }

  /** Lets time pass, with every frame of it painted. */
  async pass(ms) {
    const end = this.clock.now() + ms;
    do await this.settle();
    while (this.clock.fireNext(end));
    this.clock.pass(end - this.clock.now());
  }

  /** Waits for the player to leave, and gives the exit status. Fails unless the terminal is as it was found. */
  async exitStatus() {
    await this.waitFor(() => this.status !== undefined);
    this.checkRestored(this.isRaw);
    return this.status;
  }

  async close() {
    await this.settle();
    this.exit(129);
    running.delete(this);
  }

  private async settle() {
    for (let quiet = 0, seen = this.activity; quiet < QUIET_TURNS; seen = this.activity) {
      await new Promise(setImmediate);
      quiet = seen === this.activity ? quiet + 1 : 0;
    }
  }

  private show(text) {
    if (this.status !== undefined) return;
    const bytes = text.replaceAll('\n', '\r\n');
    this.activity++;
    this.output += bytes;
    // The emulator's public `write` waits for a real timer.
    this.emulator._core._writeBuffer.writeSync(bytes);
    for (const watch of this.watchers) watch();
  }

  private exit(status) {
    if (this.isExiting) return;
    this.isExiting = true;
    for (const task of this.exitTasks.splice(0).reverse()) task();
    this.status = status;
  }
}

/** Starts `arcade` with these arguments. Give `env: { ARCADE_HOME }` to share a data folder between runs. */
export function startArcade(args, options = {}) {
  return new MemoryTerminal(options).run(args);
}

/** An arcade with no command running, for specs that call its parts. Its player never leaves. */
export function testArcade(options = {}) {
  const { player } = new MemoryTerminal(options);
  player.frontEnd = 'screen';
  return arcadeFor(player, CATALOG);
}

export async function closeMemoryTerminals() {
  for (const terminal of running) await terminal.close();
}
