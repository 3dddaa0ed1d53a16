/** Where things are kept, and the few careful ways of writing them. */
import envPaths from 'env-paths';
import { existsSync, mkdirSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { warn } from '../notices';
import { causeOf, errorCode } from '../user-error';
import { MEGABYTE } from './read-file';

/** Windows refuses a rename while another program, such as a virus scanner, has the file open. */
const RENAME_PATIENCE_MS = process.platform === 'win32' ? 2000 : 0;
const TEMPORARY = /\.jsonl?\.[a-z\d]{14}(?:-(\d+))?\.tmp$/;

export function folders(): { data: string; config: string } {
  const home = process.env.ARCADE_HOME;
  return home ? { data: resolve(home), config: resolve(home) } : envPaths('terminal-arcade', { suffix: '' });
}

/** A stored file that a later release wrote. It is left exactly as it is. */
export class NewerVersionError extends Error {
  constructor(path: string) {
    super(`${path} is from a newer version of the arcade, and is left untouched. Update the arcade to use it.`);
  }
}

let saidCannotSave = false;

/** Runs a write. If it fails, play goes on, and the player is told the first time. */
export function trySaving(write: () => void): boolean {
  try {
    write();
    return true;
  } catch (error) {
    if (!errorCode(error)) throw error;
    if (!saidCannotSave)
      warn(
        `Cannot save: ${causeOf(error)} (${(error as NodeJS.ErrnoException).path ?? folders().data}). You can still play.`,
      );
    saidCannotSave = true;
    return false;
  }
}

/** Fails as a full disk does, so that no file is written that would be too large to read. */
export function checkSize(path: string, bytes: number, megabytes: number): void {
  if (bytes > megabytes * MEGABYTE)
    throw Object.assign(new Error(`it would pass the limit of ${megabytes} MB`), { code: 'ELIMIT', path });
}

export function rename(from: string, to: string): void {
  const stubborn = (require('stubborn-fs') as typeof import('stubborn-fs')).default;
  stubborn.retry.renameSync({ timeout: RENAME_PATIENCE_MS })(from, to);
}

/** The names in a folder. One that cannot be listed has none that we could use. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

export function uniqueId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8).padEnd(6, '0');
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** Removes what processes that were killed in the middle of `replaceFile` left in a folder. */
export function removeLeftovers(folder: string): void {
  for (const name of namesIn(folder)) {
    const match = TEMPORARY.exec(name);
    if (match && !(match[1] && isRunning(Number(match[1])))) rmSync(join(folder, name), { force: true });
  }
}

/** Replaces a file in one step, so that a crash or a full disk leaves the old one whole. */
export function replaceFile(path: string, content: string, megabytes: number, tidies = true): void {
  checkSize(path, Buffer.byteLength(content), megabytes);
  mkdirSync(dirname(path), { recursive: true });
  // People link their settings into place, and a rename would replace the link.
  const target = existsSync(path) ? realpathSync(path) : path;
  const temporary = `${target}.${uniqueId()}-${process.pid}.tmp`;
  if (tidies) removeLeftovers(dirname(target));
  try {
    writeFileSync(temporary, content);
    rename(temporary, target);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

/** Moves an unreadable file out of the way, under a name of its own, and says so. */
export function setAside(path: string, problem: string): boolean {
  const aside = `${path}.unreadable-${uniqueId()}`;
  const moved = trySaving(() => rename(path, aside));
  warn(moved ? `${problem} It is set aside as ${aside}` : problem);
  return moved;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
