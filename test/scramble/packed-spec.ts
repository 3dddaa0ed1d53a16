/** Anki packages, made here in each of their formats. */
import { expect } from 'chai';
import { zipSync } from 'fflate';
import initSqlJs from 'sql.js';
import { openPacked } from '../../src/games/scramble/lists/unpack/open';
import { readList } from '../../src/games/scramble/lists/word-list';
import { UserError } from '../../src/user-error';
import { scratchFile } from '../support/command';

const NOTES = `create table notes (id integer primary key, mid, flds); create table cards (nid, did, odid);
  insert into notes values (1, 7, '<b>perro</b>\x1fdog'), (2, 7, 'pan\x1fbread[sound:a.mp3]'), (3, 8, 'El {{c1::gato}} duerme\x1f');
  insert into cards values (1, 1, 0), (2, 9, 2), (3, 1, 0);`;
const NAMES_IN_JSON = `create table col (decks, models); insert into col values (
  '{"1": {"name": "Es::Pets"}, "2": {"name": "Es::Food"}}',
  '{"7": {"flds": [{"name": "Front"}, {"name": "Back"}]}, "8": {"flds": [{"name": "Text"}, {"name": "Extra"}]}}');`;
const NAMES_IN_TABLES = `create table decks (id, name); insert into decks values (1, 'Es\x1fPets'), (2, 'Es\x1fFood');
  create table fields (ntid, ord, name COLLATE nocase, primary key (ntid, ord)) without rowid;
  insert into fields values (7, 0, 'Front'), (7, 1, 'Back'), (8, 0, 'Text'), (8, 1, 'Extra');
  pragma writable_schema = on; update sqlite_master set sql = replace(sql, 'nocase', 'unicase');`;

async function collection(names) {
  return new (await initSqlJs()).Database().run(NOTES + names).export();
}

/** A zstd frame of one block that is not compressed. */
function asZstd(bytes) {
  const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x38, 0, 0, 0]);
  header.writeUIntLE(bytes.length * 8 + 1, 6, 3);
  return Buffer.concat([header, bytes]);
}

const open = (bytes) => openPacked(scratchFile('deck.apkg', bytes));
const wordsOf = (file, choice?) => readList(file, choice).words.map(({ word }) => word);

describe('an Anki package', () => {
  const stub = Buffer.from('not a database');
  const formats = {
    anki2: async () => ({ 'collection.anki2': await collection(NAMES_IN_JSON) }),
    anki21: async () => ({ 'collection.anki2': stub, 'collection.anki21': await collection(NAMES_IN_JSON) }),
    anki21b: async () => ({
      'collection.anki2': stub,
      'collection.anki21b': asZstd(await collection(NAMES_IN_TABLES)),
    }),
  };
  for (const [format, files] of Object.entries(formats))
    it(`in ${format} gives every deck, or the one that is chosen`, async () => {
      const file = open(zipSync(await files()));
      expect(wordsOf(file)).to.deep.equal(['PERRO', 'PAN', 'GATO']);
      expect(wordsOf(file, { sheet: 'food', word: 'back' })).to.deep.equal(['BREAD']);
      expect(() => wordsOf(file, { sheet: 'verbs' })).to.throw(UserError, '"Es::Pets" or "Es::Food"');
    });

  it('is refused with its cause when it is too large, locked or damaged', () => {
    const altered = (change) => {
      const zip = Buffer.from(zipSync({ 'collection.anki2': stub }));
      change(zip.subarray(zip.indexOf('PK\x01\x02')));
      return zip;
    };
    const causes = {
      'too large': altered((entry) => entry.writeUInt32LE(2 ** 30, 24)),
      'locked with a password': altered((entry) => entry.writeUInt16LE(1, 8)),
      damaged: zipSync({ 'collection.anki2': stub }),
      'neither an Excel workbook nor an Anki package': zipSync({ 'notes.txt': stub }),
    };
    for (const [cause, bytes] of Object.entries(causes)) expect(() => open(bytes)).to.throw(UserError, cause);
  });
});
