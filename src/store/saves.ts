/** Unfinished games, one record each. A slot names the command that continues one. */
import { closeSync, constants, existsSync, mkdirSync, openSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { checkSize, namesIn, removeLeftovers, rename, replaceFile } from './disk';
import { isMissing } from './read-file';
import {
  hashOfMoves,
  moveLine,
  peekRecord,
  RECORD_MEGABYTES,
  recordText,
  withoutPaths,
  type StoredRecord,
} from './record';
import type { Store } from './store';

const EXTENSION = '.jsonl';

export function savesFolder(data: string): string {
  return join(data, 'saves');
}

export function recordsFolder(data: string): string {
  return join(data, 'records');
}

export function slotOf(path: string): string {
  return basename(path).split('.')[0];
}

function newestFirst(paths: string[]): string[] {
  const times = new Map(paths.map((path) => [path, statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0]));
  return paths.sort((a, b) => (times.get(b) ?? 0) - (times.get(a) ?? 0));
}

export function recordsIn(folder: string): string[] {
  return namesIn(folder)
    .filter((name) => name.endsWith(EXTENSION))
    .map((name) => join(folder, name));
}

/** The saves in one slot, or in all, newest first. */
export function savePaths({ folders }: Store, slot?: string): string[] {
  return newestFirst(
    recordsIn(savesFolder(folders.data)).filter((path) => slot === undefined || slotOf(path) === slot),
  );
}

/** Finished games and, unless `onlyFinished`, the others too, newest first. */
export function recordPaths({ folders: { data } }: Store, onlyFinished = false): string[] {
  return newestFirst([...(onlyFinished ? [] : recordsIn(savesFolder(data))), ...recordsIn(recordsFolder(data))]);
}

/** The different lists of moves that the finished records hold under each `id`. */
export function finishedGames(data: string): Map<string, Set<string>> {
  const games = new Map<string, Set<string>>();
  for (const path of recordsIn(recordsFolder(data))) {
    const { header, log = [] } = peekRecord(path) ?? {};
    if (header) games.set(header.id, (games.get(header.id) ?? new Set<string>()).add(hashOfMoves(log)));
  }
  return games;
}

/** The file of a finished game, if it is still there. */
export function recordPathOf(
  store: Store,
  game: { id: string; movesHash?: string; game: string; mode: string },
): string | undefined {
  // A file's name and a game's id both begin with the time at which they were made, so the nearest are tried first.
  const timeOf = (id = ''): number => parseInt(id.slice(0, 8), 36) || 0;
  const distance = (path: string): number => Math.abs(timeOf(basename(path).split('.')[1]) - timeOf(game.id));
  return recordsIn(recordsFolder(store.folders.data))
    .filter((path) => basename(path).startsWith(`${game.game}_${game.mode}`))
    .map((path) => ({ path, distance: distance(path) }))
    .sort((a, b) => a.distance - b.distance)
    .find(({ path }) => {
      const record = peekRecord(path);
      return record?.header.id === game.id && (!game.movesHash || hashOfMoves(record.log) === game.movesHash);
    })?.path;
}

/** Says whether the file was still there: another window may have moved it first. */
function moveIfPresent(from: string, to: string): boolean {
  try {
    rename(from, to);
    return true;
  } catch (error) {
    if (isMissing(error)) return false;
    throw error;
  }
}

/** Gives nothing if another window has moved the file already. */
function openToAppend(path: string): number | undefined {
  try {
    return openSync(path, constants.O_WRONLY | constants.O_APPEND);
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

function freshPath(store: Store, slot: string): string {
  return join(savesFolder(store.folders.data), `${slot}.${store.newId()}${EXTENSION}`);
}

/** Removes each save, other than `except`, whose moves this game has all made and gone beyond. Returns their paths. */
export function removeOutgrown(store: Store, slot: string, { header, log }: StoredRecord, except?: string): string[] {
  const isOutgrown = (path: string): boolean => {
    const other = peekRecord(path);
    if (other?.header.id !== header.id || other.log.length >= log.length) return false;
    return other.log.every(({ at, move }, index) => at === log[index].at && move === log[index].move);
  };
  return savePaths(store, slot).filter((path) => {
    // It is renamed and read again first, in case another window has just added a move.
    const moved = freshPath(store, slot);
    if (path === except || !isOutgrown(path) || !moveIfPresent(path, moved) || !isOutgrown(moved)) return false;
    rmSync(moved, { force: true });
    return true;
  });
}

/**
 * Keeps a game on disk. No two windows ever write to one file, so there are no locks to go stale: a window's first move
 * goes into a copy of its own, and later ones are appended to that. docs/reference/files.md gives the whole argument.
 */
export class Save {
  private descriptor?: number;
  private size = 0;
  private movesStored: number;
  /** Whether `path` is this window's copy, and not the save that it continues. */
  private owned = false;

  /** `record` is live: its log grows as the game goes on. `path` is the save that it was read from, if any. */
  constructor(
    private readonly store: Store,
    private readonly slot: string,
    private readonly record: StoredRecord,
    private path?: string,
  ) {
    this.movesStored = path ? record.log.length : -1;
  }

  /** Whether the file is gone, as it is once another window has taken the game further. */
  get takenOver(): boolean {
    return this.path !== undefined && !existsSync(this.path);
  }

  /** Stores the moves that are not stored yet, and says whether all now are. */
  sync(): boolean {
    if (this.movesStored === this.record.log.length) return true;
    const stored = this.store.trySaving(() => this.append() || this.writeWhole());
    if (stored) this.movesStored = this.record.log.length;
    else this.close();
    return stored;
  }

  /** Takes a finished game out of the saves: among the records, or else away. Says whether it could. */
  finish(keep: boolean): boolean {
    const { path = '' } = this;
    this.close();
    return this.store.trySaving(() => {
      removeOutgrown(this.store, this.slot, this.record, this.path);
      if (!keep) return rmSync(path, { force: true });
      const filed = join(recordsFolder(this.store.folders.data), basename(path));
      const header = withoutPaths(this.record.header);
      mkdirSync(dirname(filed), { recursive: true });
      if (header === this.record.header) return void moveIfPresent(path, filed);
      replaceFile(filed, recordText({ ...this.record, header }), RECORD_MEGABYTES, false);
      rmSync(path, { force: true });
    });
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }

  /** Says whether the new moves are safe, which they are if the file is still in its place after they were written. */
  private append(): boolean {
    const { descriptor, movesStored, path = '' } = this;
    if (descriptor === undefined) return false;
    const lines = this.record.log.slice(movesStored).map((move, index) => moveLine(movesStored + index + 1, move));
    const bytes = Buffer.from(lines.join(''));
    checkSize(path, (this.size += bytes.length), RECORD_MEGABYTES);
    writeFileSync(descriptor, bytes);
    return !this.takenOver;
  }

  private writeWhole(): void {
    const { path: earlier, takenOver } = this;
    const path = this.owned && earlier && !takenOver ? earlier : freshPath(this.store, this.slot);
    const text = recordText(this.record);
    this.close();
    replaceFile(path, text, RECORD_MEGABYTES);
    removeLeftovers(this.store.folders.data);
    this.path = path;
    this.owned = true;
    this.size = Buffer.byteLength(text);
    this.descriptor = openToAppend(path);
    if (earlier && !removeOutgrown(this.store, this.slot, this.record, this.path).includes(earlier) && earlier !== path)
      this.store.warn('This game was also continued in another window. From here each window keeps its own copy.');
  }
}
