// Bundles the reader of workbooks and Anki packages, which Scramble runs only for such a file.
const { copyFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const esbuild = require('esbuild');
const { notices } = require('./bundle');

const UNPACKER = 'dist/data/unpack';

async function bundleUnpacker() {
  const { metafile } = await esbuild.build({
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

module.exports = { bundleUnpacker, UNPACKER };
