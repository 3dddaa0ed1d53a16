/** The record format: a header line that holds the deal, then a line for each move. See docs/reference/files.md. */
import { win32 } from 'node:path';
import * as v from 'valibot';
import type { TimedMove } from '../../class/playthrough';
import { fingerprint } from '../../class/random';
import { decodeText } from '../text/decode';
import { UserError } from '../user-error';
import { isObject, NewerVersionError, parseJson } from './disk';
import { readLimited } from './read-file';
import type { HEADER } from './schemas';

const schemas = (): typeof import('./schemas') => require('./schemas');

const FORMAT = 'terminal-arcade-record';
const VERSION = 1;
export const RECORD_MEGABYTES = 20;

export type Header = v.InferOutput<typeof HEADER>;

export interface StoredRecord {
  readonly header: Header;
  readonly log: readonly TimedMove[];
}

/** A record may be sent to a friend, and a file's path tells the user's name. Only a save needs the whole of it. */
export function withoutPaths(header: Header): Header {
  const flags = Object.entries(header.flags).map(([name, value]) => {
    const isPath = typeof value === 'string' && win32.isAbsolute(value);
    return [name, isPath ? win32.basename(value) : value] as const;
  });
  return flags.some(([name, value]) => header.flags[name] !== value)
    ? { ...header, flags: Object.fromEntries(flags) }
    : header;
}

function headerLine(header: Header): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...header })}\n`;
}

/** `number` counts from 1. Released saves can hold two lines with one number, of which the first is the move. */
export function moveLine(number: number, { at, move }: TimedMove): string {
  return `${JSON.stringify([number, at, move])}\n`;
}

export function recordText({ header, log }: StoredRecord): string {
  return headerLine(header) + log.map((move, index) => moveLine(index + 1, move)).join('');
}

/** Names a game's moves. With the header's `id`, it tells one game from every other. */
export function hashOfMoves(log: readonly TimedMove[]): string {
  return fingerprint(log.map(({ at, move }) => `${at} ${move}`).join('\n'));
}

/** Words for what a schema found wrong. The value itself is left out: it could be anything. */
export function describeFault(error: unknown): string {
  if (!v.isValiError(error)) return error instanceof Error ? error.message : String(error);
  const path = v.getDotPath(error.issues[0]);
  return path ? `"${path.slice(0, 60)}" is missing or wrong` : 'it has the wrong shape';
}

function parseHeader(line: string, path: string): Header {
  const raw = parseJson(line);
  if (!isObject(raw) || raw.format !== FORMAT) {
    throw new UserError(
      line.includes(FORMAT) ? `${path} is damaged: line 1 is not whole.` : `${path} is not an arcade record.`,
    );
  }
  if (typeof raw.version === 'number' && raw.version > VERSION) throw new NewerVersionError(path);
  if (raw.version !== VERSION) throw new UserError(`${path} is damaged: it has no version.`);
  try {
    return v.parse(schemas().HEADER, raw);
  } catch (error) {
    throw new UserError(`${path} is damaged: in line 1, ${describeFault(error)}.`);
  }
}

function isMoveLine(value: unknown): value is [number, number, string] {
  return (
    Array.isArray(value) &&
    value.length === 3 &&
    Number.isInteger(value[0]) &&
    Number.isInteger(value[1]) &&
    typeof value[2] === 'string'
  );
}

/** `torn` says that the last line was cut short, as by a crash, and is left out. */
export function parseRecord(text: string, path: string): StoredRecord & { torn: boolean } {
  const lines = text.trim().split('\n');
  const header = parseHeader(lines[0], path);
  const log: TimedMove[] = [];
  for (let index = 1; index < lines.length; index++) {
    if (lines[index].trim() === '') continue;
    const entry = parseJson(lines[index]);
    if (entry === undefined && index === lines.length - 1) return { header, log, torn: true };
    if (!isMoveLine(entry)) throw new UserError(`${path} is damaged: line ${index + 1} is not a move.`);
    const [number, at, move] = entry;
    if (number > log.length + 1) throw new UserError(`${path} is damaged: a move is missing before line ${index + 1}.`);
    if (number > log.length) log.push({ at, move });
  }
  return { header, log, torn: false };
}

/** A power cut can leave zeros where the last write should be. */
function withoutZeros(bytes: Buffer): Buffer {
  return bytes[0] === 0x7b && bytes[1] !== 0 ? bytes.subarray(0, bytes.findLastIndex((byte) => byte !== 0) + 1) : bytes;
}

/** A record in the data folder, which the arcade wrote itself. */
export function readRecord(path: string): StoredRecord & { torn: boolean } {
  return parseRecord(withoutZeros(readLimited(path, RECORD_MEGABYTES)).toString(), path);
}

/** As `readRecord`, where one that cannot be read is passed over. Its player is told when its game is next opened. */
export function peekRecord(path: string): StoredRecord | undefined {
  try {
    return readRecord(path);
  } catch {
    return undefined;
  }
}

/** A record that the user has named, and that may have been through an editor or a shell's redirection. */
export function readNamedRecord(path: string): StoredRecord & { torn: boolean } {
  const bytes = withoutZeros(readLimited(path, RECORD_MEGABYTES, { waits: true }));
  try {
    return parseRecord(bytes.toString(), path);
  } catch {
    return parseRecord(decodeText(bytes, `${path} is not an arcade record: it`), path);
  }
}
