/**
 * The people in a room on loopback. The arcade runs in this process, on fake clocks that keep step, so a countdown costs
 * nothing and no time limit runs out on a slow machine. OpenSSH is always the real program.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { runCli } from '../../src/cli';
import { loadGames } from '../../src/games';
import { environment } from '../support/command';
import { MemoryTerminal } from '../support/memory-terminal';

const PATIENCE_MS = 50_000;
/** Frames and the pause after a line come within this. Nothing that a rule depends on does. */
const MOMENT_MS = 40;
const programs = new Set();
const terminals = new Set();

export const ON_LOOPBACK = ['--listen', '127.0.0.1', '--port', '0'];

/** Lets time pass for everyone at once. */
export function pass(ms) {
  for (const { clock } of terminals) clock.pass(ms);
}

/** Waits for the network. Meanwhile, fake time passes only as far as a timer that is about to fire. */
export async function until(find, describe = () => `${find}`) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end;) {
    const found = find();
    if (found) return found;
    const waits = [...terminals].flatMap(({ clock }) => [...clock.timers].map(({ at }) => at - clock.now()));
    const soonest = Math.min(...waits);
    if (soonest <= MOMENT_MS) pass(soonest);
    await (soonest <= MOMENT_MS ? new Promise(setImmediate) : sleep(2));
  }
  throw new Error(`Never saw ${describe()}`);
}

abstract class Party {
  /** All that they have been told, errors included. */
  abstract readonly output;
  abstract readonly status;
  abstract say(line);

  /** The last line of JSON, other than the echo of a move. */
  get last() {
    const lines = this.output.split('\n').slice(0, -1);
    return JSON.parse(lines.findLast((line) => /^\{(?!"move")/.test(line)) ?? 'null');
  }

  move(move) {
    this.say(JSON.stringify({ move }));
  }

  /** Takes text or a pattern to wait for, or a test of the last JSON line. */
  until(wanted) {
    const find = () => {
      if (typeof wanted !== 'function')
        return typeof wanted === 'string' ? this.output.includes(wanted) : wanted.exec(this.output);
      const { last } = this;
      return last && wanted(last) && last;
    };
    return until(find, () => `${wanted} in:\n${this.output.slice(-2000)}`);
  }

  async exited() {
    await until(
      () => this.status !== undefined,
      () => `the end of:\n${this.output.slice(-2000)}`,
    );
    return this.status;
  }
}

export class Program extends Party {
  output = '';
  status;
  readonly child;
  readonly closed;

  constructor(command, env = {}) {
    super();
    this.child = spawn(command[0], command.slice(1), { env: environment(env) });
    for (const stream of [this.child.stdout, this.child.stderr])
      stream.setEncoding('utf8').on('data', (text) => (this.output += text));
    this.child.stdin.on('error', () => undefined);
    this.closed = once(this.child, 'close').then(([status, signal]) => (this.status = status ?? signal));
    programs.add(this);
  }

  say(line) {
    this.child.stdin.write(`${line}\n`);
  }
}

/** Someone who runs `arcade` with these arguments. */
export class Person extends Party {
  readonly terminal;

  constructor(args, { env = {}, games = loadGames, ...options } = {}) {
    super();
    this.terminal = new MemoryTerminal({
      env: { ARCADE_ANIMATION: 'off', ARCADE_LISTEN: '127.0.0.1', ...env },
      ...options,
    });
    terminals.add(this.terminal);
    void runCli(this.terminal.player, { games }, args);
  }

  get output() {
    return this.terminal.output;
  }

  get status() {
    return this.terminal.status;
  }

  say(line) {
    this.terminal.send(`${line}\r`);
  }

  /** Waits for what is on the screen now. */
  see(wanted) {
    return until(
      () => this.terminal.shows(wanted),
      () => `${wanted} in:\n${this.terminal.text}`,
    );
  }
}

export async function serve(args = [], env = {}) {
  const host = new Person(['serve', '--json', ...ON_LOOPBACK, ...args], { env });
  return Object.assign(host, await host.until(({ invitation }) => invitation));
}

export function join(invitation, args = [], env = {}) {
  return new Person(['join', invitation, '--json', ...args], { env });
}

export async function seat(invitation, name, env = {}) {
  const player = join(invitation, ['--name', name], env);
  await player.until(({ room }) => room);
  return player;
}

/** Waits until all these players of JSON have seen the countdown, and then its end. */
export async function countDown(...players) {
  for (const player of players) await player.until(({ room }) => room?.startsInMs);
  pass(3000);
  for (const player of players) await player.until(({ room }) => room.phase === 'playing');
}

/** It reads none of the developer's configuration, keys or known hosts. */
export function sshCommand({ port, secret }, flags = []) {
  const options = [
    'StrictHostKeyChecking=no',
    'UserKnownHostsFile=/dev/null',
    'IdentityFile=none',
    'IdentityAgent=none',
    'LogLevel=ERROR',
  ];
  return [
    'ssh',
    '-F',
    'none',
    ...options.flatMap((option) => ['-o', option]),
    ...flags,
    '-p',
    `${port}`,
    `${secret}@127.0.0.1`,
  ];
}

export async function sendAllHome() {
  for (const { child } of programs) child.kill('SIGKILL');
  await Promise.all([...programs].map(({ closed }) => closed));
  for (const terminal of [...terminals].reverse()) await terminal.close();
  programs.clear();
  terminals.clear();
}
