/** Calls the compiled loops/. They have a memory of their own, so pixels are copied in and out. */
import { readFileSync } from 'node:fs';
import { dataPath } from '../package-info';

/** Node has this, but its types come only with the browser's. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Loops & { FREE: { value: number } } };
};

type Loop = (...numbers: number[]) => number;
type Loops = Record<'resize' | 'tint' | 'straighten' | 'over' | 'fitCells' | 'encodeSixel' | 'forgetColors', Loop> & {
  readonly memory: { buffer: ArrayBuffer; grow(pages: number): void };
};

const PAGE_BYTES = 65_536;
let compiled: (Loops & { FREE: { value: number } }) | undefined;

export function loops(): Loops & { FREE: { value: number } } {
  return (compiled ??= new WebAssembly.Instance(new WebAssembly.Module(readFileSync(dataPath('art/loops.wasm'))))
    .exports);
}

/** Arrays of these lengths in the loops' memory, where `byteOffset` is each one's address. They last until the next call. */
export function borrow(...lengths: number[]): Int32Array[] {
  const { memory, FREE } = loops();
  const missing = lengths.reduce((sum, length) => sum + 4 * length, FREE.value) - memory.buffer.byteLength;
  if (missing > 0) memory.grow(Math.ceil(missing / PAGE_BYTES));
  let end = FREE.value;
  return lengths.map((length) => new Int32Array(memory.buffer, (end += 4 * length) - 4 * length, length));
}
