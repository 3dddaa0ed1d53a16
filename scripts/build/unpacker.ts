/** Bundles the reader of workbooks and Anki packages, which Scramble runs only for such a file. */
import { build } from 'esbuild';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { notices } from './notices';

export const UNPACKER = 'dist/data/unpack';

export async function bundleUnpacker(): Promise<void> {
  const { metafile } = await build({
    entryPoints: ['scripts/words/unpack/main.ts'],
    outfile: join(UNPACKER, 'unpack.js'),
    bundle: true,
    platform: 'node',
    target: 'node20',
    minify: true,
    legalComments: 'none',
    metafile: true,
  });
  copyFileSync(require.resolve('sql.js/dist/sql-wasm.wasm'), join(UNPACKER, 'sql-wasm.wasm'));
  writeFileSync(join(UNPACKER, 'NOTICE.txt'), notices(Object.keys(metafile.inputs)).join('\n\n'));
}
