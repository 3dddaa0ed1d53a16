/** Anki packages in each of their formats, and Excel workbooks. */
import { expect } from 'chai';
import { zipSync } from 'fflate';
import { openPacked } from '../../src/games/scramble/lists/unpack/open';
import { readList } from '../../src/games/scramble/lists/word-list';
import { UserError } from '../../src/user-error';
import { scratchFile } from '../support/command';
import { ANKI_FORMATS, ankiPackage, workbook } from './packed-files';

const NOTES = [
  { deck: 'Es::Pets', fields: { Front: '<b>perro</b>', Back: 'dog' } },
  { deck: 'Es::Food', fields: { Front: 'pan', Back: 'bread[sound:a.mp3]' }, isLent: true },
  { deck: 'Es::Pets', fields: { Text: 'El {{c1::gato}} duerme', Extra: '' } },
];

const open = (bytes) => openPacked(scratchFile('deck.apkg', bytes));
const wordsOf = (file, choice?) => readList(file, choice).words.map(({ word }) => word);

describe('an Anki package', () => {
  const stub = Buffer.from('not a database');
  for (const format of ANKI_FORMATS)
    it(`in ${format} gives every deck, or the one that is chosen`, async () => {
      const file = open(await ankiPackage(format, NOTES));
      expect(wordsOf(file)).to.deep.equal(['PERRO', 'PAN', 'GATO']);
      expect(wordsOf(file, { sheet: 'food', word: 'back' })).to.deep.equal(['BREAD']);
      expect(wordsOf(file, { sheet: 'es' })).to.have.length(3);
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

describe('an Excel workbook', () => {
  const pairs = [
    ['Hund', 'dog'],
    ['Katze', 'cat'],
  ];
  const formula = (value, type = 'n') => ({ attributes: `t="${type}"`, xml: `<f>A1</f><v>${value}</v>` });
  const cardsOf = (sheet?) =>
    readList(file, { sheet })
      .words.map(({ word, clue }) => `${word}=${clue}`)
      .join('|');
  let file;

  before(() => {
    file = open(
      workbook({
        '.choices': [['noun', 'verb']],
        About: [['How to use this workbook'], ['Learn ten words of the next sheet every day.']],
        Titled: [
          ['', 'German words'],
          [],
          ['', 'Pets'],
          ['', ...pairs[0]],
          [],
          ['', 'More'],
          ['', ...pairs[1]],
          ['', 'Maus', 'mouse'],
          ['', 'Kuh', 'cow'],
          ['', 'Wal', 'whale'],
        ],
        Sums: [
          ['No.', 'Spanish', 'English'],
          [1, 'gato', formula('cat', 'str')],
          [formula(2), 'tercio', formula(0.1 + 0.2)],
          [3, 'navidad', { attributes: 's="1"', xml: '<v>45651</v>' }],
          [4, 'mal', formula('#N/A', 'e')],
        ],
        Beside: [
          ['German', 'English', '', 'German', 'English'],
          [...pairs[0], '', ...pairs[1]],
        ],
        Weeks: [
          ['Week 1', 'Week 2', 'Week 3'],
          ['garden', 'planet', 'queen'],
        ],
      }),
    );
  });

  it('opens on its first sheet of cards, without the titles, and offers no hidden sheet', () => {
    expect(cardsOf()).to.equal('HUND=dog|KATZE=cat|MAUS=mouse|KUH=cow|WAL=whale');
    expect(readList(file).otherwise).to.include('for "About", "Sums", "Beside" or "Weeks"');
  });

  it('gives formulas, numbers and dates as they show', () =>
    expect(cardsOf('sums')).to.equal('GATO=cat|TERCIO=0.3|NAVIDAD=2024-12-25|MAL='));

  it('reads a table that goes on beside itself, and words under their weeks', () =>
    expect(['beside', 'weeks'].map(cardsOf)).to.deep.equal(['HUND=dog|KATZE=cat', 'GARDEN=|PLANET=|QUEEN=']));
});

describe('an odd workbook', () => {
  it('is refused unread if a cell lies far from the others', () => {
    for (const place of ['XFD1048576', 'B1048576', 'XFD5000']) {
      const stray = { xml: `<v>1</v></c><c r="${place}"><v>1</v>` };
      expect(() => open(workbook({ Words: [['Hund', 'dog', stray]] }))).to.throw(UserError, 'far from the others');
    }
  });

  it('gives a sheet that is named All by that name', () => {
    const file = open(workbook({ Pets: [['Hund', 'dog']], All: [['Brot', 'bread']] }));
    expect([wordsOf(file, { sheet: 'All' }), wordsOf(file, { sheet: 'all' })]).to.deep.equal([
      ['BROT'],
      ['HUND', 'BROT'],
    ]);
  });
});
