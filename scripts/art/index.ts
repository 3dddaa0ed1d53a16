/** Draws every sheet in sheets/ into one pack, which class/pictures/art.ts reads. */
import { renderAsync } from '@resvg/resvg-js';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import type { ArtIndex } from '../../class/pictures/art';
import { FONT_FILE, FONT_FOLDER } from './sheets/letters';
import { EMOJI_CREDIT, type Art } from './svg';

const SMALLEST = 10;
/** Inflating a small copy would take longer than reading it. */
const MOST_RAW_PIXELS = 90 * 90;

interface Pixels {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha, with the colours multiplied by alpha. */
  readonly bytes: Uint8Array;
}

async function draw({ size, shape = 1, body }: Art): Promise<Pixels> {
  const width = Math.round(size * shape);
  const box = `width="${width}" height="${size}" viewBox="0 0 ${(100 * width) / size} 100"`;
  const font = { loadSystemFonts: false, fontFiles: body.includes('<text') ? [FONT_FILE] : [] };
  const { pixels } = await renderAsync(`<svg xmlns="http://www.w3.org/2000/svg" ${box}>${body}</svg>`, { font });
  return { width, height: size, bytes: pixels };
}

function halved({ width, height, bytes }: Pixels): Pixels {
  const half = { width: Math.ceil(width / 2), height: Math.ceil(height / 2) };
  const result = new Uint8Array(4 * half.width * half.height);
  const at = (x: number, y: number): number => 4 * (Math.min(y, height - 1) * width + Math.min(x, width - 1));
  for (let y = 0; y < half.height; y++) {
    for (let x = 0; x < half.width; x++) {
      const [a, b, c, d] = [at(2 * x, 2 * y), at(2 * x + 1, 2 * y), at(2 * x, 2 * y + 1), at(2 * x + 1, 2 * y + 1)];
      for (let channel = 0; channel < 4; channel++)
        result[4 * (y * half.width + x) + channel] =
          (bytes[a + channel] + bytes[b + channel] + bytes[c + channel] + bytes[d + channel] + 2) >> 2;
    }
  }
  return { ...half, bytes: result };
}

function notices(): string {
  const { name, author, license } = EMOJI_CREDIT;
  const mit = readFileSync('LICENSE', 'utf8').replace(/^Copyright.*/m, `Copyright (c) ${author.name}.`);
  return [
    `The fruit and some other pictures are ${name}, by ${author.name} (${author.url}), resized and in part recoloured. Licence: ${license.title}.`,
    mit.trim(),
    'The large letters are drawn from the font Nunito.',
    readFileSync(join(FONT_FOLDER, 'LICENSE_FONT'), 'utf8').trim(),
  ].join('\n\n');
}

async function main(folder: string): Promise<void> {
  const sheets = join(__dirname, 'sheets');
  // A new sheet needs no mention here.
  const pieces = readdirSync(sheets).flatMap((file) => (require(join(sheets, file)) as { ART: Art[] }).ART);
  const drawn = await Promise.all(pieces.map(draw));
  const index: ArtIndex = {};
  const chunks: Buffer[] = [];
  let offset = 0;
  pieces.forEach(({ name }, number) => {
    index[name] = [];
    for (let pixels = drawn[number]; pixels.height >= SMALLEST; pixels = halved(pixels)) {
      const { width, height, bytes } = pixels;
      const chunk = width * height > MOST_RAW_PIXELS ? deflateRawSync(bytes) : Buffer.from(bytes);
      index[name].unshift([width, height, offset, chunk.length]);
      chunks.push(chunk);
      offset += chunk.length;
    }
  });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'art.bin'), Buffer.concat(chunks));
  writeFileSync(join(folder, 'index.json'), JSON.stringify(index));
  writeFileSync(join(folder, 'NOTICE.txt'), `${notices()}\n`);
}

void main(process.argv[2]);
