/** The notes of an Anki package, which holds them in an SQLite database. */
import { Decompress } from 'fzstd';
import { setFlagsFromString } from 'node:v8';
import initSqlJs, { type Database } from 'sql.js';
import { checkRows, checkSize, type Sheet } from '../../../src/games/scramble/lists/unpack/unpacked';
import type { Zip } from './zip';

/** Newest first. Beside a newer one, the oldest is a stub that asks the user to update Anki. */
export const COLLECTIONS = ['collection.anki21b', 'collection.anki21', 'collection.anki2'];
const SEPARATOR = '\x1f';

/** By their ids: the name of each deck, and the fields of each kind of note. */
interface Names {
  readonly decks: ReadonlyMap<string, string>;
  readonly fields: ReadonlyMap<string, string[]>;
}

function decompress(bytes: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  new Decompress((chunk) => {
    checkSize((size += chunk.length));
    chunks.push(chunk);
  }).push(bytes, true);
  return Buffer.concat(chunks);
}

function select(database: Database, query: string): string[][] {
  return database.exec(query)[0]?.values.map((row) => row.map(String)) ?? [];
}

/** Each column comes as one array. Fetching rows one at a time, or joining tables in SQLite, takes several times as long. */
function columnsOf<Columns extends unknown[][]>(
  database: Database,
  table: string,
  columns: readonly string[],
): Columns {
  const arrays = columns.map((column) => `json_group_array(${column})`);
  const [row] = select(database, `select ${arrays.join(', ')} from ${table} not indexed`);
  return row.map((json) => JSON.parse(json) as unknown) as Columns;
}

/** A note is in the deck of its first card. A card that is lent to a filtered deck has its own in odid. */
function decksOfNotes(database: Database): Map<number, number> {
  const [notes, decks] = columnsOf<number[][]>(database, 'cards', ['nid', 'iif(odid, odid, did)']);
  const deckOf = new Map<number, number>();
  for (let at = notes.length - 1; at >= 0; at--) deckOf.set(notes[at], decks[at]);
  return deckOf;
}

/** The notes' fields, by their deck and then their kind. */
function groupedNotes(database: Database): Map<number | undefined, Map<number, string[][]>> {
  const deckOf = decksOfNotes(database);
  const [ids, kinds, texts] = columnsOf<[number[], number[], string[]]>(database, 'notes', ['id', 'mid', 'flds']);
  const groups = new Map<number | undefined, Map<number, string[][]>>();
  ids.forEach((id, at) => {
    const [deck, row] = [deckOf.get(id), String(texts[at]).split(SEPARATOR)];
    const byKind = groups.get(deck) ?? new Map<number, string[][]>();
    if (!byKind.get(kinds[at])?.push(row)) groups.set(deck, byKind.set(kinds[at], [row]));
  });
  return groups;
}

function namesInTables(database: Database): Names {
  // Anki sorts names by a collation of its own, without which SQLite will not read these tables. Only this copy changes.
  database.run(`pragma writable_schema = on;
    update sqlite_master set sql = replace(sql, 'COLLATE unicase', '');
    pragma writable_schema = reset`);
  const fields = new Map<string, string[]>();
  for (const [kind, name] of select(database, 'select ntid, name from fields order by ntid, ord'))
    fields.set(kind, [...(fields.get(kind) ?? []), name]);
  const decks = select(database, 'select id, name from decks');
  return { fields, decks: new Map(decks.map(([id, name]) => [id, name.replaceAll(SEPARATOR, '::')])) };
}

function namesInJson(database: Database): Names {
  type Stored = Record<string, { name: string; flds: { name: string }[] }>;
  const [row] = select(database, 'select decks, models from col');
  const [decks, kinds] = row.map((json) => Object.entries(JSON.parse(json) as Stored));
  return {
    decks: new Map(decks.map(([id, { name }]) => [id, name])),
    fields: new Map(kinds.map(([id, { flds }]) => [id, flds.map(({ name }) => name)])),
  };
}

export async function readDecks(zip: Zip, collection: string): Promise<Sheet[]> {
  // Optimising SQLite's WebAssembly takes longer than all of these queries do without it.
  setFlagsFromString('--wasm-tiering-budget=2000000000');
  const [{ [collection]: bytes }, sqlite] = await Promise.all([zip.read([collection]), initSqlJs()]);
  const database = new sqlite.Database(collection.endsWith('b') ? decompress(bytes) : bytes);
  checkRows(Number(select(database, 'select count(*) from notes')[0][0]));
  const hasTables = select(database, "select 1 from sqlite_master where name = 'fields'").length > 0;
  const { decks, fields } = hasTables ? namesInTables(database) : namesInJson(database);
  return [...groupedNotes(database)].flatMap(([deck, byKind]) =>
    [...byKind].map(([kind, rows]) => ({
      name: decks.get(String(deck)) ?? 'Default',
      fields: fields.get(String(kind)) ?? [],
      rows,
    })),
  );
}
