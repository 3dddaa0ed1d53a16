/** Unfinished games, one record each. A slot names the command that continues one. */
import {
  closeSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { warn } from '../ui/notices';
import { folders, isMissing, namesIn, replaceFile, trySaving, uniqueId } from './disk';
import { moveLine, recordText, type StoredRecord } from './record';

const EXTENSION = '.jsonl';

function savesFolder(): string {
  return join(folders().data, 'saves');
}

function recordsFolder(): string {
  return join(folders().data, 'records');
}

export function slotOf(path: string): string {
  return basename(path).split('.')[0];
}

function newestFirst(paths: string[]): string[] {
  const times = new Map(paths.map((path) => [path, statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0]));
  return paths.sort((a, b) => (times.get(b) ?? 0) - (times.get(a) ?? 0));
}

function recordsIn(folder: string): string[] {
  return namesIn(folder)
    .filter((name) => name.endsWith(EXTENSION))
    .map((name) => join(folder, name));
}

/** The saves in one slot, or in all, newest first. */
export function savePaths(slot?: string): string[] {
  return newestFirst(recordsIn(savesFolder()).filter((path) => slot === undefined || slotOf(path) === slot));
}

/** Finished and unfinished games together, newest first. */
export function recordPaths(): string[] {
  return newestFirst([...recordsIn(savesFolder()), ...recordsIn(recordsFolder())]);
}

/**
 * Keeps a game on disk by appending each move. There are no locks, so none can go stale: a window that finds
 * that another has added to its file, or taken it away, carries on in a copy of its own.
 */
export class Save {
  private descriptor?: number;
  private size = 0;
  private movesStored = 0;
  private path: string;

  /** `record` is live: its log grows as the game goes on. */
  constructor(
    private readonly slot: string,
    private readonly record: StoredRecord,
  ) {
    this.path = this.freshPath();
  }

  /** Carries on in an existing file. One whose last line is torn is rewritten at the next move instead. */
  adopt(path: string, size: number, whole: boolean): void {
    this.path = path;
    if (whole) trySaving(() => this.open(size));
  }

  /** Stores the moves that are not stored yet. After a failure, the next call writes the whole record afresh. */
  sync(): void {
    if (!trySaving(() => this.write())) this.close();
  }

  /** Files the game among the finished ones. */
  archive(): void {
    this.close();
    trySaving(() => {
      const target = join(recordsFolder(), basename(this.path));
      mkdirSync(dirname(target), { recursive: true });
      try {
        renameSync(this.path, target);
      } catch (error) {
        // Another window has filed it already.
        if (!isMissing(error)) throw error;
      }
    });
  }

  discard(): void {
    this.close();
    trySaving(() => rmSync(this.path, { force: true }));
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }

  private freshPath(): string {
    return join(savesFolder(), `${this.slot}.${uniqueId()}${EXTENSION}`);
  }

  private open(size: number): void {
    this.descriptor = openSync(this.path, 'a+');
    this.size = size;
    this.movesStored = this.record.log.length;
  }

  private write(): void {
    if (this.descriptor !== undefined) {
      if (this.append(this.descriptor)) return;
      warn('This game was also continued in another window. From here each window keeps its own copy.');
      this.close();
      this.path = this.freshPath();
    }
    const text = recordText(this.record);
    replaceFile(this.path, text);
    this.open(Buffer.byteLength(text));
  }

  /** Says whether the new moves landed straight after the last ones of ours. */
  private append(descriptor: number): boolean {
    const { log } = this.record;
    const lines = Buffer.from(
      log
        .slice(this.movesStored)
        .map((move, index) => moveLine(this.movesStored + index + 1, move))
        .join(''),
    );
    const { size, nlink } = fstatSync(descriptor);
    if (size !== this.size || nlink === 0) return false;
    writeFileSync(descriptor, lines);
    const landed = Buffer.alloc(lines.length);
    readSync(descriptor, landed, 0, landed.length, this.size);
    this.size += lines.length;
    this.movesStored = log.length;
    return landed.equals(lines);
  }
}
