/** Where things are kept, and the few careful ways of writing them. */
import envPaths from 'env-paths';
import { mkdirSync, readdirSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { warn } from '../ui/notices';
import { causeOf, errorCode } from '../user-error';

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

export function isMissing(error: unknown): boolean {
  return ['ENOENT', 'ENOTDIR'].includes(errorCode(error) ?? '');
}

export function readIfPresent(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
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

/** Replaces a file in one step, so that a crash or a full disk leaves the old one whole. */
export function replaceFile(path: string, content: string): void {
  mkdirSync(dirname(path), { recursive: true });
  // People link their settings into place, and a rename would replace the link.
  const target = readIfPresent(path) ? realpathSync(path) : path;
  const temporary = `${target}.${uniqueId()}.tmp`;
  try {
    writeFileSync(temporary, content);
    renameSync(temporary, target);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

/** Moves an unreadable file out of the way, under a name of its own, and says so. */
export function setAside(path: string, problem: string): boolean {
  const aside = `${path}.unreadable-${uniqueId()}`;
  const moved = trySaving(() => renameSync(path, aside));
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
