/** A fault in what the user gave us: shown as its message alone, with exit status 2. */
export class UserError extends Error {}

const SYSTEM_FAULTS: Record<string, string> = {
  ENOENT: 'no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is not a folder',
  EEXIST: 'part of its path is not a folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is too large',
  ENXIO: 'it is a pipe with nothing at its other end',
  EAGAIN: 'it is a pipe that is not ready',
  ENAMETOOLONG: 'the name is too long',
};

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** An error's cause in a few words. */
export function causeOf(error: unknown): string {
  return SYSTEM_FAULTS[errorCode(error) ?? ''] ?? (error instanceof Error ? error.message : String(error));
}
