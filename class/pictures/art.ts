/** Reads the art that the build draws. Each piece is there at several sizes, each half the last. */
import { openSync, readFileSync, readSync } from 'node:fs';
import { dataPath } from '../package-info';
import type { Bitmap } from './bitmap';

/** The sizes of each piece, smallest first, and where in art.bin their pixels are. Those of large copies are deflated. */
export type ArtIndex = Record<string, [width: number, height: number, offset: number, length: number][]>;

let index: ArtIndex | undefined;
let pack: number | undefined;

function sizesOf(name: string): ArtIndex[string] | undefined {
  return (index ??= JSON.parse(readFileSync(dataPath('art/index.json'), 'utf8')) as ArtIndex)[name];
}

/** Its width over its height, if there is such art. */
export function shapeOfArt(name: string): number | undefined {
  const largest = sizesOf(name)?.at(-1);
  return largest && largest[0] / largest[1];
}

/** The smallest copy that is about as large as wanted. */
export function loadArt(name: string, wantedWidth: number, wantedHeight: number): Bitmap {
  const sizes = sizesOf(name);
  if (!sizes) throw new Error(`There is no art named "${name}".`);
  const isEnough = ([width, height]: number[]): boolean => width >= wantedWidth * 0.95 && height >= wantedHeight * 0.95;
  const [width, height, offset, length] = sizes.find(isEnough) ?? sizes[sizes.length - 1];
  const pixels = new Int32Array(width * height);
  const isPacked = length !== pixels.byteLength;
  const stored = isPacked ? Buffer.allocUnsafe(length) : new Uint8Array(pixels.buffer);
  readSync((pack ??= openSync(dataPath('art/art.bin'), 'r')), stored, 0, length, offset);
  if (isPacked) {
    const { inflateRawSync } = process.getBuiltinModule('node:zlib');
    new Uint8Array(pixels.buffer).set(inflateRawSync(stored, { chunkSize: pixels.byteLength + 64 }));
  }
  return { width, height, pixels };
}
