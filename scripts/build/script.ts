/** Writes one of the scripts that bin/arcade.js runs: a function of `require`, `__dirname` and `module`. */
import { build, type BuildOptions, type Metafile, type Plugin } from 'esbuild';
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';

/** Lets the file be both required and run as a script. Wrapping it at start-up would mean copying it. */
const WRAPPER =
  '((run) => (this === globalThis ? run : run(require, __dirname)))(function (require, __dirname, module) {';
const HASH_PLACEHOLDER = '#'.repeat(16);

/** blessed's screen loads these for features that class/terminal/text-output.ts does not use. */
const UNUSED_BY_US = /^(\.\.\/(colors|program|unicode|helpers)|\.\/(log|element|box)|child_process)$/;

/** A method of blessed's screen. Only `draw` is used. */
const BLESSED_METHOD = /^(?:Screen\.prototype\.\w+ =\s)+function\(.*\{\n(?:.*\n)*?\};$/gm;

/** Few runs need these, and even unrun code has to be read. */
const LOADED_LATE = ['papaparse', 'json5', 'jsonrepair', 'jschardet', 'iconv-lite', 'ts-fsrs', 'entities'];

const leaveOutUnused: Plugin = {
  name: 'leave out unused modules',
  setup(build) {
    build.onResolve({ filter: UNUSED_BY_US }, ({ importer }) =>
      /blessed[\\/]lib/.test(importer) ? { path: 'unused', namespace: 'stub' } : undefined,
    );
    build.onLoad({ filter: /blessed[\\/]lib[\\/]widgets[\\/]screen\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(BLESSED_METHOD, (method) =>
        method.startsWith('Screen.prototype.draw =') ? method : '',
      ),
    }));

    // commander needs this slow module only for subcommands that are separate programs.
    build.onResolve({ filter: /^node:child_process$/ }, ({ importer }) =>
      /commander[\\/]lib/.test(importer) ? { path: 'unused', namespace: 'stub' } : undefined,
    );
    // commander's own entry also makes a program, which goes unused.
    build.onLoad({ filter: /commander[\\/]esm\.mjs$/ }, () => ({
      contents: `export const { Command } = require('./lib/command.js'), { CommanderError } = require('./lib/error.js');`,
    }));
    // A default import of a Node module would wrap each of its many properties at start-up.
    build.onResolve({ filter: /^node:(process|os|tty)$/ }, ({ path, importer, kind }) =>
      kind === 'import-statement' && importer.includes('node_modules') ? { path, namespace: 'whole' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'whole' }, ({ path }) => ({
      contents: `export default require('${path}');`,
    }));
    build.onLoad({ filter: /./, namespace: 'stub' }, () => ({ contents: 'module.exports = {};' }));
  },
};

export const EXPORTS_ITS_CLASS = /class[\\/](screen|cursor|command)\.ts$/;

/** `export =` is for those who `require` the library. In a bundle, each importer would copy the class's members. */
const exportAsDefault: Plugin = {
  name: 'export as default',
  setup(build) {
    build.onLoad({ filter: EXPORTS_ITS_CLASS, namespace: 'file' }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/^export =/m, 'export default'),
      loader: 'ts',
    }));
  },
};

export async function writeScript(outfile: string, options: BuildOptions): Promise<Metafile> {
  const { metafile } = await build({
    outfile,
    bundle: true,
    platform: 'node',
    target: 'node20',
    external: LOADED_LATE,
    // Node 20 makes new hidden classes each time that `{ ...a, b }` runs, and those pile up in the old heap.
    supported: { 'object-rest-spread': false },
    minify: true,
    legalComments: 'none',
    banner: { js: `// ${HASH_PLACEHOLDER} Licences: dist/arcade.licenses.txt\n${WRAPPER}` },
    footer: { js: '});' },
    ...options,
    metafile: true,
    plugins: [leaveOutUnused, exportAsDefault, ...(options.plugins ?? [])],
  });
  // Pure ASCII is read fastest, and esbuild leaves regular expressions unescaped.
  const escape = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const code = readFileSync(outfile, 'utf8').replace(/[\x80-\uffff]/g, escape);
  const hash = createHash('sha256').update(code).digest('hex').slice(0, HASH_PLACEHOLDER.length);
  writeFileSync(outfile, code.replace(HASH_PLACEHOLDER, hash));
  return metafile;
}
