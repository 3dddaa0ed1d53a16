/** The notes of an Anki package, which holds them in an SQLite database. */
import { Decompress } from 'fzstd';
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

/** Each column comes as one string. Fetching rows one at a time, or joining tables in SQLite, takes several times as long. */
function columnsOf(database: Database, table: string, columns: readonly string[]): string[][] {
  const lists = columns.map((column) => `ifnull(group_concat(${column}, char(30)), '')`);
  const [row] = select(database, `select ${lists.join(', ')} from ${table} not indexed`);
  return row.map((list) => (list === '' ? [] : list.split('\x1e')));
}

/** A note is in the deck of its first card. A card that is lent to a filtered deck has its own in odid. */
function decksOfNotes(database: Database): Map<string, string> {
  const [notes, decks] = columnsOf(database, 'cards', ['nid', 'iif(odid, odid, did)']);
  const deckOf = new Map<string, string>();
  for (let at = notes.length - 1; at >= 0; at--) deckOf.set(notes[at], decks[at]);
  return deckOf;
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
  const [{ [collection]: bytes }, sqlite] = await Promise.all([zip.read([collection]), initSqlJs()]);
  const database = new sqlite.Database(collection.endsWith('b') ? decompress(bytes) : bytes);
  checkRows(Number(select(database, 'select count(*) from notes')[0][0]));
  const hasTables = select(database, "select 1 from sqlite_master where name = 'fields'").length > 0;
  const { decks, fields } = hasTables ? namesInTables(database) : namesInJson(database);
  const sheets = new Map<string, Sheet & { rows: string[][] }>();
  const deckOf = decksOfNotes(database);
  const notes = columnsOf(database, 'notes', ['id', 'mid', "replace(flds, char(30), '')"]);
  notes[0].forEach((id, at) => {
    const [deck, kind] = [deckOf.get(id) ?? '', notes[1][at]];
    const key = `${deck} ${kind}`;
    if (!sheets.has(key))
      sheets.set(key, { name: decks.get(deck) ?? 'Default', fields: fields.get(kind) ?? [], rows: [] });
    sheets.get(key)?.rows.push(notes[2][at].split(SEPARATOR));
  });
  return [...sheets.values()];
}
