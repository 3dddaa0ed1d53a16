/** Real programs in a room on loopback: a host, joiners and OpenSSH. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ARCADE, environment } from '../support/command';

const PATIENCE_MS = 30_000;
const running = new Set();

export class Program {
  output = '';
  errors = '';
  readonly child;
  readonly exited;

  constructor(command, env = {}) {
    this.child = spawn(command[0], command.slice(1), { env: environment(env) });
    this.child.stdout.setEncoding('utf8').on('data', (text) => (this.output += text));
    this.child.stderr.setEncoding('utf8').on('data', (text) => (this.errors += text));
    this.child.stdin.on('error', () => undefined);
    this.exited = once(this.child, 'close').then(([status]) => status);
    running.add(this);
  }

  get lines() {
    return this.output
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  }

  get last() {
    return this.lines.at(-1);
  }

  say(line) {
    this.child.stdin.write(`${line}\n`);
  }

  move(move) {
    this.say(JSON.stringify({ move }));
  }

  /** Takes text to wait for, or a test of the last JSON line. */
  async until(wanted) {
    const find = () =>
      typeof wanted === 'string' ? this.output.includes(wanted) : this.last && wanted(this.last) && this.last;
    for (
      const end = Date.now() + PATIENCE_MS;
      Date.now() < end;
      await new Promise((resolve) => setTimeout(resolve, 5))
    ) {
      const found = find();
      if (found) return found;
    }
    throw new Error(`Never saw ${wanted} in:\n${this.output.slice(-2000)}\n${this.errors}`);
  }
}

export const ON_LOOPBACK = ['--listen', '127.0.0.1', '--port', '0'];

export async function serve(args = [], env = {}) {
  const host = new Program([...ARCADE, 'serve', '--json', ...ON_LOOPBACK, ...args], env);
  return Object.assign(host, await host.until(({ invitation }) => invitation));
}

export function join(invitation, args = [], env = {}) {
  return new Program([...ARCADE, 'join', invitation, '--json', ...args], env);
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

export async function stopPrograms() {
  for (const { child } of running) child.kill('SIGKILL');
  await Promise.all([...running].map(({ exited }) => exited));
  running.clear();
}
