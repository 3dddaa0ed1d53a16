/** Reads files that people write, however their editor saved them. */
import { closeSync, openSync, readSync } from 'node:fs';
import { causeOf, UserError } from '../user-error';

const MEGABYTE = 1024 * 1024;
const CHUNK_BYTES = 64 * 1024;

// Windows-1252 differs from Latin-1 in bytes 0x80 to 0x9f, and some Node versions decode it as if it did not.
const WINDOWS_1252_HIGH = '€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ';

/** Reads at most `megabytes`. It counts as it goes, since pipes and devices have no size to ask for. */
export function readLimited(path: string, megabytes: number): Buffer {
  const chunks: Buffer[] = [];
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    for (let total = 0; total <= megabytes * MEGABYTE;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const count = readSync(descriptor, chunk);
      if (count === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, count));
      total += count;
    }
  } catch (error) {
    throw new UserError(`Cannot read ${path}: ${causeOf(error)}.`, { cause: error });
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  throw new UserError(`${path} is too large: the limit is ${megabytes} MB.`);
}

/** UTF-16 without its mark shows itself by zero bytes, which then fall mostly on one side of each pair. */
function utf16Order(bytes: Buffer): 'le' | 'be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'be';
  const zeros = [0, 0];
  bytes.subarray(0, 4096).forEach((byte, index) => byte === 0 && zeros[index % 2]++);
  if (bytes.length % 2 === 1) return undefined;
  // Line ends alone give more zeros than this, in any alphabet. A stray one is damage.
  const enough = Math.max(1, Math.min(bytes.length, 4096) / 64);
  return zeros[1] > 4 * zeros[0] + enough ? 'le' : zeros[0] > 4 * zeros[1] + enough ? 'be' : undefined;
}

function decodeWindows1252(bytes: Buffer): string {
  return bytes.toString('latin1').replace(/[\x80-\x9f]/g, (char) => WINDOWS_1252_HIGH[char.charCodeAt(0) - 0x80]);
}

function decodeLine(bytes: Buffer): string {
  const text = bytes.toString('utf8');
  return Buffer.from(text).equals(bytes) ? text : decodeWindows1252(bytes);
}

function decode(bytes: Buffer): string {
  const order = utf16Order(bytes);
  if (order) {
    const pairs = Buffer.from(bytes.subarray(0, bytes.length & ~1));
    return (order === 'le' ? pairs : pairs.swap16()).toString('utf16le');
  }
  const text = bytes.toString('utf8');
  if (!text.includes('\ufffd')) return text;
  // Line by line, because a file that two editors have saved can hold both encodings.
  const lines = bytes.toString('latin1').split(/(?<=[\r\n])/);
  return lines.map((line) => decodeLine(Buffer.from(line, 'latin1'))).join('');
}

/** Decodes UTF-8, UTF-16 or Windows-1252 and makes every line end `\n`. `name` is for the message if it is not text. */
export function decodeText(bytes: Buffer, name: string): string {
  // Old DOS editors end a file with Ctrl-Z.
  const text = decode(bytes).replace(/\ufeff|\x1a$/g, '');
  const sample = text.slice(0, 4096);
  const controls = sample.match(/[\x01-\x06\x0e-\x1a\x1c-\x1f]/g)?.length ?? 0;
  if (text.includes('\0') || controls > 2 + sample.length / 50) {
    throw new UserError(`${name} is a binary file, not text. Save it as plain text or CSV.`);
  }
  return text.replace(/\r+\n|[\r\x85\u2028\u2029]/g, '\n');
}

export function readTextFile(path: string): string {
  return decodeText(readLimited(path, 5), path);
}
