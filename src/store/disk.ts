/** The few careful ways of writing a file. */
import { existsSync, mkdirSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { errorCode } from '../user-error';
import { MEGABYTE } from './read-file';

/** Windows refuses a rename while another program, such as a virus scanner, has the file open. */
const RENAME_PATIENCE_MS = process.platform === 'win32' ? 2000 : 0;
const TEMPORARY = /\.jsonl?\.[a-z\d]{14}(?:-(\d+))?\.tmp$/;

let replacements = 0;

/** A stored file that a later release wrote. It is left exactly as it is. */
export class NewerVersionError extends Error {
  constructor(path: string) {
    super(`${path} is from a newer version of the arcade, and is left untouched. Update the arcade to use it.`);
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
  const temporary = `${target}.${String(++replacements).padStart(14, '0')}-${process.pid}.tmp`;
  if (tidies) removeLeftovers(dirname(target));
  try {
    writeFileSync(temporary, content);
    rename(temporary, target);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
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
