/** Every file is read through here, so that each has a limit. */
import { closeSync, constants, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { causeOf, errorCode, UserError } from '../user-error';

export const MEGABYTE = 1024 * 1024;
const CHUNK_BYTES = 64 * 1024;

export class TooLargeError extends UserError {
  constructor(path: string, megabytes: number) {
    super(`${path} is too large: the limit is ${megabytes} MB.`);
  }
}

export function isMissing(error: unknown): boolean {
  return ['ENOENT', 'ENOTDIR'].includes(errorCode(error) ?? errorCode((error as Error).cause) ?? '');
}

interface ReadOptions {
  /** Whether to wait for a pipe. Only a file named on the command line is worth that, since waiting blocks the keys. */
  readonly waits?: boolean;
  /** The byte to begin at. */
  readonly from?: number;
}

/** It counts as it reads, too, since pipes and devices have no size to ask for. */
export function readLimited(path: string, megabytes: number, { waits = false, from }: ReadOptions = {}): Buffer {
  const limit = megabytes * MEGABYTE;
  const chunks: Buffer[] = [];
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, constants.O_RDONLY | (waits ? 0 : constants.O_NONBLOCK));
    const { size } = fstatSync(descriptor);
    for (let at = from ?? 0; Math.max(at, size) <= limit;) {
      const chunk = Buffer.allocUnsafe(size > at ? size - at : CHUNK_BYTES);
      const count = readSync(descriptor, chunk, 0, chunk.length, from ? at : null);
      if (count === 0) return chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
      chunks.push(count === chunk.length ? chunk : Buffer.from(chunk.subarray(0, count)));
      at += count;
    }
  } catch (error) {
    throw new UserError(`Cannot read ${path}: ${causeOf(error)}.`, { cause: error });
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  throw new TooLargeError(path, megabytes);
}

/** Asking is much quicker than failing to open, and most starts find several files missing. */
function isAbsent(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false }) === undefined;
  } catch {
    return false;
  }
}

export function readIfPresent(path: string, megabytes: number, from?: number): Buffer | undefined {
  if (isAbsent(path)) return undefined;
  try {
    return readLimited(path, megabytes, { from });
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}
