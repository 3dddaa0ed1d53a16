/** Merges another data folder into this one. The other is only read, and no move or score here is lost. */
import { existsSync, realpathSync, statSync, utimesSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { TimedMove } from '../../../class/playthrough';
import type { Game } from '../../contract/game';
import { isObject, namesIn, NewerVersionError, parseJson, removeLeftovers, replaceFile } from '../../store/disk';
import { appendLines, hasNewerLines, LINE_FILE_MEGABYTES, parseLineFile, readLineFile } from '../../store/line-file';
import { entriesIn, entriesInObject, Memory, type MemoryEntry } from '../../store/memory';
import { readIfPresent } from '../../store/read-file';
import { peekRecord, readNamedRecord, RECORD_MEGABYTES, recordText, type StoredRecord } from '../../store/record';
import { appendResults, countedResults, readResults, streakDate, type Result } from '../../store/results';
import { recordsFolder, recordsIn, removeOutgrown, savesFolder, slotOf } from '../../store/saves';
import type { Store } from '../../store/store';
import { decodeText } from '../../text/decode';
import { UserError } from '../../user-error';
import { progressIn, storeProgress } from '../badges/progress';
import { LEAGUE_FOLDER } from '../league/paths';
import { IDENTITY_FILE } from '../races/identity';
import { REPLIES_FILE } from '../races/rivalry';

const SMALL_FILE_MEGABYTES = 5;
const PARTS = ['results.jsonl', 'records', 'saves', 'memory', 'badges.json', LEAGUE_FOLDER];

export interface Imported {
  readonly results: number;
  readonly records: number;
  readonly saves: number;
}

function checkFolder(folder: string): void {
  if (!existsSync(folder)) throw new UserError(`There is no folder ${folder}.`);
  if (!statSync(folder).isDirectory())
    throw new UserError(`${folder} is a file. Name the folder that holds results.jsonl.`);
  if (!PARTS.some((part) => existsSync(join(folder, part))))
    throw new UserError(
      `${folder} is not the arcade's data folder. On the other machine, arcade doctor says where that is.`,
    );
}

function textOf(path: string, megabytes: number): string {
  const bytes = readIfPresent(path, megabytes) ?? Buffer.alloc(0);
  return bytes[0] === 0x7b && bytes[1] !== 0 ? bytes.toString() : decodeText(bytes, path);
}

function objectIn(store: Store, path: string): Record<string, unknown> {
  const content = parseJson(textOf(path, SMALL_FILE_MEGABYTES).trim() || '{}');
  if (isObject(content) && Number(content.version) > 1) throw new NewerVersionError(path);
  if (!isObject(content)) store.warn(`${path} is damaged, and is left out.`);
  return isObject(content) ? content : {};
}

function lineFileIn(path: string): string {
  const text = textOf(path, LINE_FILE_MEGABYTES);
  if (hasNewerLines(text)) throw new NewerVersionError(path);
  return text;
}

function memoryIn(store: Store, folder: string, { name }: Game): MemoryEntry[] {
  const [oldPath, path] = ['json', 'jsonl'].map((extension) => join(folder, 'memory', `${name}.${extension}`));
  const values = objectIn(store, oldPath);
  // A value may have a version of its own.
  if (Object.values(values).some((value) => isObject(value) && Number(value.version) > 1))
    throw new NewerVersionError(oldPath);
  return [...entriesInObject(values), ...entriesIn(store, lineFileIn(path), path)];
}

function resultsIn(store: Store, folder: string): Result[] {
  const path = join(folder, 'results.jsonl');
  const text = lineFileIn(path);
  const results = countedResults(store, text, folder);
  if (results.length === 0 && text.trim() !== '') store.warn(`${path} holds no scores that can be read.`);
  return results;
}

/** The lines of the files whose readers take them in any order, by path in the data folder. */
function friendLinesIn(store: Store, folder: string): [string, object[]][] {
  const league = namesIn(join(folder, LEAGUE_FOLDER)).filter((name) => name.endsWith('.jsonl'));
  return [IDENTITY_FILE, REPLIES_FILE, ...league.map((name) => join(LEAGUE_FOLDER, name))].map((name) => {
    const path = join(folder, name);
    return [name, parseLineFile(store, lineFileIn(path), path)];
  });
}

function addNewLines(store: Store, path: string, lines: readonly object[]): boolean {
  const ours = new Set(
    parseLineFile(store, readLineFile(store, path).toString(), path).map((line) => JSON.stringify(line)),
  );
  const added = lines.filter((line) => !ours.has(JSON.stringify(line)));
  return added.length === 0 || appendLines(store, path, added);
}

function stored(succeeded: boolean): void {
  if (!succeeded) throw new Error('the import stopped part of the way. Nothing is lost: run it again to finish it.');
}

/** Copies each game that goes further than any copy of it here. */
function copyGames(store: Store, from: string, to: string, known: Map<string, (readonly TimedMove[])[]>): number {
  stored(store.trySaving(() => removeLeftovers(to)));
  return recordsIn(from).filter((path) => {
    let record: StoredRecord;
    try {
      record = readNamedRecord(path);
    } catch (error) {
      if (!(error instanceof UserError || error instanceof NewerVersionError)) throw error;
      return store.warn(`${error.message} It is left out.`);
    }
    const { header, log } = record;
    const logs = known.get(header.id) ?? [];
    const isWithin = (ours: readonly TimedMove[]): boolean =>
      log.every(({ at, move }, index) => at === ours[index]?.at && move === ours[index].move);
    const goesFurther = logs.some((ours) => ours.length < log.length);
    const dropShorterSaves = (): void =>
      stored(store.trySaving(() => goesFurther && removeOutgrown(store, slotOf(path), record)));
    if (logs.some(isWithin)) return void dropShorterSaves();
    known.set(header.id, [...logs, log]);
    const sameName = join(to, basename(path));
    const copy = existsSync(sameName) ? join(to, `${slotOf(path)}.${store.newId()}.jsonl`) : sameName;
    const write = (): void => {
      // Tidying lists the whole folder, which is too slow to do for each of many files.
      replaceFile(copy, recordText({ header, log }), RECORD_MEGABYTES, false);
      // Its time is kept, since that is what orders games as the last played.
      const { atime, mtime } = statSync(path);
      utimesSync(copy, atime, mtime);
    };
    stored(store.trySaving(write));
    dropShorterSaves();
    return true;
  }).length;
}

function newResults(store: Store, theirs: readonly Result[]): Result[] {
  const keyOf = ({ id, movesHash, score, detail }: Result): string => [id, movesHash ?? [score, detail]].join();
  // Without a hash, two games can share a key, so it matters how many of each there are.
  const ours = new Map<string, number>();
  for (const key of readResults(store).map(keyOf)) ours.set(key, (ours.get(key) ?? 0) + 1);
  return theirs
    .filter((result) => {
      const left = ours.get(keyOf(result)) ?? 0;
      ours.set(keyOf(result), left - 1);
      return left <= 0;
    })
    .map((result) => (streakDate(result) ? { ...result, keptStreak: true } : result));
}

export function importFolder(store: Store, games: readonly Game[], folder: string): Imported {
  checkFolder(folder);
  const { data } = store.folders;
  if (existsSync(data) && realpathSync(data) === realpathSync(folder))
    throw new UserError(`${folder} is this machine's own data folder.`);
  // All that can refuse the import is read before anything is written.
  const theirResults = resultsIn(store, folder);
  const theirBadges = progressIn(objectIn(store, join(folder, 'badges.json')));
  const memories = games.map((game) => ({ game, entries: memoryIn(store, folder, game) }));
  const friendLines = friendLinesIn(store, folder);

  const known = new Map<string, (readonly TimedMove[])[]>();
  for (const path of [recordsFolder(data), savesFolder(data)].flatMap(recordsIn)) {
    const record = peekRecord(path);
    if (record) known.set(record.header.id, [...(known.get(record.header.id) ?? []), record.log]);
  }
  const records = copyGames(store, recordsFolder(folder), recordsFolder(data), known);
  const saves = copyGames(store, savesFolder(folder), savesFolder(data), known);
  const results = newResults(store, theirResults);
  if (results.length > 0) stored(appendResults(store, results));
  for (const { game, entries } of memories) stored(new Memory(store, game.name, true).add(entries));
  if (theirBadges.size > 0) stored(storeProgress(store, theirBadges));
  for (const [name, lines] of friendLines) stored(addNewLines(store, store.path(name), lines));
  return { results: results.length, records, saves };
}
