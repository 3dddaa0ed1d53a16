import { expect } from 'chai';
import fc from 'fast-check';
import { readTextFile } from '../../src/session/setup';
import { decodeText } from '../../src/text/decode';
import { UserError } from '../../src/user-error';
import { scratchFile, scratchFolder } from '../support/command';

const TEXT = 'élève\ncœur\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe('reading a file that a person saved', () => {
  const forms = {
    'UTF-8': Buffer.from(TEXT),
    'UTF-8 with a mark': Buffer.from(`\ufeff${TEXT}`),
    'UTF-16': utf16(`\ufeff${TEXT}`),
    'UTF-16, big-endian': utf16(`\ufeff${TEXT}`).swap16(),
    'UTF-16 with no mark': utf16(TEXT),
    'Windows-1252': Buffer.from('\xe9l\xe8ve\r\nc\x9cur\r\n', 'latin1'),
    'old Mac line ends': Buffer.from('élève\rcœur\r'),
  };
  for (const [form, bytes] of Object.entries(forms))
    it(`reads ${form}`, () => expect(decodeText(bytes, 'f')).to.equal(TEXT));

  it('reads an accent that first comes after a megabyte', () => {
    for (const encoding of ['utf8', 'latin1'])
      expect(decodeText(Buffer.from(`${'garden\n'.repeat(150_000)}élève`, encoding), 'f').slice(-5)).to.equal('élève');
  });

  it('reads a long file in UTF-16, with or without its mark', () => {
    const long = TEXT.repeat(2000);
    for (const bytes of [utf16(long), utf16(long).swap16(), utf16(`\ufeff${long}`)])
      expect(decodeText(bytes, 'f') === long).to.equal(true);
  });

  it('names the cause when it cannot', () => {
    expect(() => readTextFile('nowhere.txt')).to.throw(UserError, 'nowhere.txt: no such file');
    expect(() => readTextFile(scratchFolder())).to.throw(UserError, 'it is a folder');
    expect(() => readTextFile(scratchFile('big.txt', 'a'.repeat(6e6)))).to.throw(UserError, 'limit is 5 MB');
    expect(() => readTextFile(scratchFile('a.xlsx', 'PK\x03\x04\x14\0\0\0\b\0'))).to.throw(UserError, 'binary');
  });

  it('does not take one stray zero for UTF-16', () => {
    expect(() => decodeText(Buffer.from('garden\0\nplanet\n\n'), 'f')).to.throw(UserError, 'binary');
    const table = 'die Gabel, -n\tfork\nLöffel\0\tspoon\nder Fluss\triver\ntrinken\tto drink\n';
    expect(() => decodeText(Buffer.from(table), 'f')).to.throw(UserError, 'binary');
  });

  it('gives text or a message for any bytes', () => {
    fc.assert(
      fc.property(fc.uint8Array(), (bytes) => {
        try {
          return !/[\r\0]/.test(decodeText(Buffer.from(bytes), 'f'));
        } catch (error) {
          return error instanceof UserError;
        }
      }),
    );
  });
});
