/**
 * The loops that touch every pixel, in AssemblyScript: TypeScript that the build compiles to WebAssembly. As JavaScript
 * they run slowly until V8 has optimised them, which made the first picture twice as late. ../run-loops.ts calls them.
 */
export { over, resize, straighten, tint } from './bitmaps';
export { fitCells } from './blocks';
export { encodeSixel, forgetColors } from './sixel';

/** Where the caller may put its data. */
export const FREE: usize = (__heap_base + 15) & ~15;
