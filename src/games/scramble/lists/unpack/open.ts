/** Opens a list that is a zip. The libraries are large and asynchronous, so they run in a process of their own. */
import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { dataPath } from '../../../../../class/package-info';
import type { TextFile } from '../../../../contract/flags';
import { UserError } from '../../../../user-error';
import { LIMITS, type Reply } from './unpacked';

const ZIP = '504b0304';
/** Office keeps a workbook that has a password in the container of its old formats. */
const OFFICE_CONTAINER = 'd0cf11e0';

/** A pipe has none, since looking would use up its first bytes. A file that cannot be read is left to the usual reader. */
function signatureOf(path: string): string | undefined {
  try {
    if (!statSync(path).isFile()) return undefined;
    const [start, descriptor] = [Buffer.alloc(4), openSync(path, 'r')];
    readSync(descriptor, start);
    closeSync(descriptor);
    return start.toString('hex');
  } catch {
    return undefined;
  }
}

/** Gives nothing for a file that may be text. */
export function openPacked(path: string): TextFile | undefined {
  const signature = signatureOf(path);
  if (signature === OFFICE_CONTAINER)
    throw new UserError(
      `${path} is locked with a password, or is in Office's old format. Save it as .xlsx with no password.`,
    );
  if (signature !== ZIP) return undefined;
  // Loaded late, since most lists are text.
  const { createHash } = process.getBuiltinModule('node:crypto');
  // A sheet with a cell in its far corner is small, but has billions of empty ones.
  const args = [`--max-old-space-size=${LIMITS.heapMegabytes}`, dataPath('unpack/unpack.js'), resolve(path)];
  const { stdout, status } = spawnSync(process.execPath, args, {
    timeout: LIMITS.seconds * 1000,
    maxBuffer: LIMITS.megabytes * 2 ** 20,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  if (status !== 0) throw new UserError(`${path} could not be unpacked: it is damaged or too large.`);
  const reply = JSON.parse(stdout.toString()) as Reply;
  if ('cause' in reply) throw new UserError(`${path} ${reply.cause}.`);
  return { name: path, text: '', content: reply, digest: createHash('sha256').update(stdout).digest('hex') };
}
