/** Bytes as people's editors save them, as text. */
import { isUtf8 } from 'node:buffer';
import { UserError } from '../user-error';

/** What Windows and Excel save text in. With every encoding to choose from, the detector misreads short files. */
const ENCODINGS = [
  ...['UTF-8', 'UTF-16', 'UTF-16LE', 'UTF-16BE'],
  ...['windows-1250', 'windows-1251', 'windows-1252', 'windows-1253', 'windows-1254'],
  ...['Shift_JIS', 'GB18030', 'Big5', 'EUC-KR'],
];

/** A few words of French can pass for Slovak. Western is by far the commonest code page, so it wins a close call. */
const CLOSE_CALL = 0.75;

function decodeByGuessing(bytes: Buffer): string {
  const { chardet } = require('jschardet') as typeof import('jschardet');
  const { decode } = require('iconv-lite') as typeof import('iconv-lite');
  const options = { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1, ignoreThreshold: true };
  const guesses = chardet.detectAll(bytes, options);
  const western = guesses.find(
    ({ encoding, confidence }) => encoding === 'Windows-1252' && confidence >= CLOSE_CALL * guesses[0].confidence,
  );
  return decode(bytes, (western ?? guesses[0])?.encoding ?? 'utf8');
}

/** Makes every line end `\n`. `name` is for the message if the bytes are not text. */
export function decodeText(bytes: Buffer, name: string): string {
  // The detector unpacks 50 MB of tables whatever it is given, and most files leave nothing to guess.
  const decoded =
    isUtf8(bytes) && !/[\0-\x08]/.test(bytes.toString('latin1', 0, 4096)) ? bytes.toString() : decodeByGuessing(bytes);
  // Old DOS editors end a file with Ctrl-Z.
  const text = decoded.replace(/\ufeff|\x1a$/g, '');
  const sample = text.slice(0, 4096);
  const controls = sample.match(/[\x01-\x06\x0e-\x1a\x1c-\x1f]/g)?.length ?? 0;
  if (text.includes('\0') || controls > 2 + sample.length / 50)
    throw new UserError(`${name} is a binary file, not text. Save it as plain text or CSV.`);
  return text.replace(/\r+\n?|[\x85\u2028\u2029]/g, (end) => '\n'.repeat(end.endsWith('\n') ? 1 : end.length));
}
