/** Runs the built `arcade` command through pipes. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { localDate } from '../../src/store/dates';
import { addDays } from '../../src/text/days';
import { throughPipes } from './piped';

export const ROOT = join(__dirname, '..', '..');
export const ARCADE = [process.execPath, join(ROOT, 'bin', 'arcade.js')];

const scratchFolders = [];

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-'));
  scratchFolders.push(folder);
  return folder;
}

export function removeScratchFolders() {
  for (const folder of scratchFolders.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

export function scratchFile(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** The player's own date, or one some days from it. */
export function today(days = 0) {
  return addDays(localDate(new Date()), days);
}

export function fixture(...parts) {
  return join(ROOT, 'test', 'fixtures', ...parts);
}

/** A known environment: none of the developer's settings, and no sound or pictures unless a spec asks for them. */
export function environment(env = {}) {
  const { PATH, HOME, SystemRoot } = process.env;
  const known = {
    PATH,
    HOME,
    SystemRoot,
    TERM: 'xterm-256color',
    LANG: 'C.UTF-8',
    ARCADE_SOUND: 'off',
    ARCADE_GRAPHICS: 'emoji',
    ARCADE_HOME: 'ARCADE_HOME' in env ? undefined : scratchFolder(),
    ...env,
  };
  return Object.fromEntries(Object.entries(known).filter(([, value]) => value !== undefined));
}

/** Only a process of its own would heed these. */
const OF_A_PROCESS = /^(PATH|HOME|TZ|NODE_|XDG_)/;

/** Runs it in memory where it can. Give `command`, such as ARCADE, for a process of its own. */
export function arcade(args, { input = '', env = {}, command = undefined } = {}) {
  const options = { input, env: environment(env), encoding: 'utf8', maxBuffer: Infinity, timeout: 50_000 };
  if (!command && !Object.keys(env).some((name) => OF_A_PROCESS.test(name))) return throughPipes(args, options);
  command ??= ARCADE;
  const { status, stdout, stderr } = spawnSync(command[0], [...command.slice(1), ...args], options);
  return { status, stdout, stderr };
}

/** Plays in JSON mode. A move is a string, or an object with `at`. Returns the opening state, then one for each move. */
export function playJson(args, moves = [], options = {}) {
  const input = moves.map((move) => `${JSON.stringify(typeof move === 'string' ? { move } : move)}\n`).join('');
  const { status, stdout, stderr } = arcade([...args, '--json'], { ...options, input });
  if (status !== 0) throw new Error(`exit ${status}: ${stderr}`);
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}
