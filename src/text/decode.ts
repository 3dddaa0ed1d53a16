/** Bytes as people's editors save them, as text. */
import { isUtf8 } from 'node:buffer';
import { UserError } from '../user-error';

/** What Windows and Excel save text in. With every encoding to choose from, the detector misreads short files. */
const ENCODINGS = [
  ...['UTF-8', 'UTF-16', 'UTF-16LE', 'UTF-16BE'],
  ...['windows-1250', 'windows-1251', 'windows-1252', 'windows-1253', 'windows-1254'],
  ...['Shift_JIS', 'GB18030', 'Big5', 'EUC-KR'],
];

/** From a few words the detector cannot tell French from Slovak, or Turkish from Icelandic, so close calls are checked. */
const CLOSE_CALL = 0.6;
/** The letters beyond A to Z that go together. A wrong code page mixes them, or puts signs among them. */
const ALPHABETS = [
  ...['à-ïñ-öø-üÿßœ', 'çğıİöşüâîû', 'ąćęłńóśźż', 'áäčďéěíľňóôřšťúůýž', 'áéíóöőúüű', 'čćđšž', 'ăâîşţ'],
  ...['а-яёіїєґў', 'а-шђјљњћџѓќѕ', 'ά-ώΐ', '\u3000-鿿！-～', '가-힣'],
];
const SIGNS = /[\0-~\xa0«»°§€–-…]|(?<![a-z])[¿¡]/gi;
/** With fewer words that are not ASCII, the detector may leave the right code page out. */
const FEWEST_TELLING_WORDS = 3;
const SAMPLE_BYTES = 8192;
const DOUBT = 'The file does not say its code page, so that was guessed. If its letters look wrong, save it as UTF-8.';

interface Decoded {
  readonly text: string;
  readonly doubt?: string;
}

function isInOneAlphabet(text: string): boolean {
  const letters = text.replace(SIGNS, '');
  return ALPHABETS.some((alphabet) => new RegExp(`^[${alphabet}]*$`, 'i').test(letters));
}

/** The detector takes seconds over a megabyte. This gives the lines round the first that is not plain ASCII. */
function sampleOf(bytes: Buffer): Buffer {
  if (bytes.length <= SAMPLE_BYTES) return bytes;
  const first = bytes.findIndex((byte) => byte > 0x7f || byte < 9);
  const start = first < SAMPLE_BYTES ? 0 : bytes.lastIndexOf('\n', first - SAMPLE_BYTES) + 1;
  const end = bytes.indexOf('\n', first + SAMPLE_BYTES);
  // UTF-16 must keep its pairs.
  return bytes.subarray(start, end < 0 ? undefined : end + ((end - start) % 2));
}

function decodeByGuessing(bytes: Buffer): Decoded {
  const { chardet } = require('jschardet') as typeof import('jschardet');
  const { decode } = require('iconv-lite') as typeof import('iconv-lite');
  const sample = sampleOf(bytes);
  const close = chardet
    .detectAll(sample, { includeEncodings: ENCODINGS, ignoreThreshold: true })
    .filter(({ confidence }, _, [best]) => confidence >= CLOSE_CALL * best.confidence)
    .map(({ encoding }) => encoding ?? 'UTF-8');
  // Western is by far the commonest code page.
  const ranked = close.includes('Windows-1252') ? ['Windows-1252', ...close] : close;
  const texts = ranked.map((encoding) => decode(sample, encoding));
  const likely = ranked.filter((_, at) => texts.indexOf(texts[at]) === at && isInOneAlphabet(texts[at]));
  const isUnicode = close[0]?.startsWith('UTF');
  const text = decode(bytes, (isUnicode ? close[0] : (likely[0] ?? ranked[0])) ?? 'UTF-8');
  const telling = sample
    .toString('latin1')
    .split(/[\t\n\r ,;]/)
    .filter((word) => /[\x80-\xff]/.test(word));
  const isSure = isUnicode ? !text.includes('\ufffd') : likely.length === 1 && telling.length >= FEWEST_TELLING_WORDS;
  return isSure ? { text } : { text, doubt: DOUBT };
}

/** Makes every line end `\n`. `name` is for the message if the bytes are not text. */
export function decodeFile(bytes: Buffer, name: string): Decoded {
  // The detector unpacks 50 MB of tables whatever it is given, and most files leave nothing to guess.
  // In UTF-16, every other byte of most alphabets is one of these, where a stray one proves nothing.
  const start = bytes.toString('latin1', 0, 4096);
  const isPlain = isUtf8(bytes) && (start.match(/[\0-\x08]/g)?.length ?? 0) <= start.length / 10;
  const decoded = isPlain ? { text: bytes.toString() } : decodeByGuessing(bytes);
  // Old DOS editors end a file with Ctrl-Z.
  const text = decoded.text.replace(/\ufeff|\x1a$/g, '');
  const sample = text.slice(0, 4096);
  const controls = sample.match(/[\x01-\x06\x0e-\x1a\x1c-\x1f]/g)?.length ?? 0;
  if (text.includes('\0') || controls > 2 + sample.length / 50)
    throw new UserError(`${name} is a binary file, not text. Save it as plain text or CSV.`);
  const asLineFeeds = (end: string): string => '\n'.repeat(end.endsWith('\n') ? 1 : end.length);
  return { ...decoded, text: text.replace(/\r+\n?|[\x85\u2028\u2029]/g, asLineFeeds) };
}

export function decodeText(bytes: Buffer, name: string): string {
  return decodeFile(bytes, name).text;
}
