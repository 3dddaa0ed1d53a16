/** Makes Anki packages and Excel workbooks, for the specs and the benchmark. */
import { strToU8, zipSync } from 'fflate';
import initSqlJs from 'sql.js';

export const ANKI_FORMATS = ['anki2', 'anki21', 'anki21b'] as const;

export interface Note {
  readonly deck: string;
  /** By their names, which together are its kind. */
  readonly fields: Readonly<Record<string, string>>;
  /** Whether a filtered deck has borrowed its card. */
  readonly isLent?: boolean;
}

const ZSTD_BLOCK = 2 ** 17;

/** A zstd frame whose blocks are not compressed, since Node 20 has no compressor. */
function asZstd(bytes: Uint8Array): Uint8Array {
  const parts: Uint8Array[] = [Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x58])];
  for (let at = 0; at < bytes.length; at += ZSTD_BLOCK) {
    const [header, block] = [Buffer.alloc(3), bytes.subarray(at, at + ZSTD_BLOCK)];
    header.writeUIntLE(block.length * 8 + Number(at + ZSTD_BLOCK >= bytes.length), 0, 3);
    parts.push(header, block);
  }
  return Buffer.concat(parts);
}

async function collectionOf(notes: readonly Note[], hasTables: boolean): Promise<Uint8Array> {
  const database = new (await initSqlJs()).Database();
  database.run(`begin; create table col (decks, models);
    create table notes (id integer primary key, guid, mid int, mod int, usn, tags, flds, sfld, csum int, flags, data);
    create table cards (id integer primary key, nid int, did int, ord, mod int, usn, type, queue, due, odue, odid int, flags, data);
    create index ix_cards_nid on cards (nid)`);
  const kindOf = ({ fields }: Note): string => Object.keys(fields).join('\n');
  const [decks, kinds] = [[...new Set(notes.map(({ deck }) => deck))], [...new Set(notes.map(kindOf))]];
  const addNote = database.prepare(
    "insert into notes values (?1, printf('%x', ?1), ?2, ?1, -1, '', ?3, ?4, ?1, 0, '')",
  );
  const addCard = database.prepare("insert into cards values (?1, ?1, ?2, 0, ?1, -1, 0, 0, 1, 0, ?3, 0, '{}')");
  notes.forEach((note, index) => {
    const [id, deck, texts] = [1.7e12 + index, decks.indexOf(note.deck) + 1, Object.values(note.fields)];
    addNote.run([id, kinds.indexOf(kindOf(note)) + 1, texts.join('\x1f'), texts[0]]);
    addCard.run(note.isLent ? [id, 99, deck] : [id, deck, 0]);
  });
  if (hasTables) {
    database.run(`create table decks (id, name);
      create table fields (ntid, ord, name COLLATE nocase, primary key (ntid, ord)) without rowid`);
    decks.forEach((name, at) => database.run('insert into decks values (?, ?)', [at + 1, name.replace('::', '\x1f')]));
    kinds.forEach((kind, at) =>
      kind
        .split('\n')
        .forEach((name, place) => database.run('insert into fields values (?, ?, ?)', [at + 1, place, name])),
    );
    database.run("pragma writable_schema = on; update sqlite_master set sql = replace(sql, 'nocase', 'unicase')");
  } else {
    const byId = (items: readonly object[]): string =>
      JSON.stringify(Object.fromEntries(items.map((item, at) => [at + 1, item])));
    database.run('insert into col values (?, ?)', [
      byId(decks.map((name) => ({ name }))),
      byId(kinds.map((kind) => ({ flds: kind.split('\n').map((name) => ({ name })) }))),
    ]);
  }
  return database.run('commit').export();
}

export async function ankiPackage(format: (typeof ANKI_FORMATS)[number], notes: readonly Note[]): Promise<Uint8Array> {
  const collection = await collectionOf(notes, format === 'anki21b');
  return zipSync({
    'collection.anki2': strToU8('a stub'),
    [`collection.${format}`]: format === 'anki21b' ? asZstd(collection) : collection,
  });
}

/** Text goes into the table of shared strings, as Excel has it. Anything else is given as the XML of its `<c>`. */
export type Cell = string | number | { readonly attributes?: string; readonly xml: string };

const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SPREADSHEET = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** A sheet whose name begins with a dot is hidden. Style 1 is a date. */
export function workbook(sheets: Readonly<Record<string, readonly (readonly Cell[])[]>>): Uint8Array {
  const strings: string[] = [];
  const cellXml = (cell: Cell, place: string): string => {
    if (cell === '') return '';
    if (typeof cell === 'object') return `<c r="${place}" ${cell.attributes ?? ''}>${cell.xml}</c>`;
    if (typeof cell === 'number') return `<c r="${place}"><v>${cell}</v></c>`;
    const text = cell.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    return `<c r="${place}" t="s"><v>${strings.push(`<si><t>${text}</t></si>`) - 1}</v></c>`;
  };
  const rowXml = (cells: readonly Cell[], at: number): string =>
    `<row r="${at + 1}">${cells.map((cell, column) => cellXml(cell, String.fromCharCode(65 + column) + (at + 1))).join('')}</row>`;
  const names = Object.keys(sheets);
  const parts = names.map((name, at) => [
    `worksheets/sheet${at + 1}.xml`,
    `<worksheet ${SPREADSHEET}><sheetData>${sheets[name].map(rowXml).join('')}</sheetData></worksheet>`,
  ]);
  const relation = (id: string, kind: string, target: string): string =>
    `<Relationship Id="${id}" Type="${RELATIONS}/${kind}" Target="${target}"/>`;
  const relations = [
    ...parts.map(([path], at) => relation(`rId${at}`, 'worksheet', path)),
    ...['sharedStrings', 'styles'].map((kind) => relation(kind, kind, `${kind}.xml`)),
  ];
  const listed = names.map(
    (name, at) =>
      `<sheet name="${name}" sheetId="${at + 1}"${name.startsWith('.') ? ' state="hidden"' : ''} r:id="rId${at}"/>`,
  );
  parts.push(
    ['workbook.xml', `<workbook ${SPREADSHEET} xmlns:r="${RELATIONS}"><sheets>${listed.join('')}</sheets></workbook>`],
    ['_rels/workbook.xml.rels', `<Relationships>${relations.join('')}</Relationships>`],
    ['sharedStrings.xml', `<sst ${SPREADSHEET}>${strings.join('')}</sst>`],
    ['styles.xml', `<styleSheet ${SPREADSHEET}><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`],
  );
  return zipSync(Object.fromEntries(parts.map(([path, xml]) => [`xl/${path}`, strToU8(XML + xml)])));
}
